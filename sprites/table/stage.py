"""This module has the stage, which holds, moves and draws everything on the table."""

from collections.abc import Callable, Iterator

from pygame import FRect

from game import Card, Phase, Status, View, cards
from game.narration import ShownTable
from game.occasions import Occasion
from game.tables.words import felt_lettering
from sprites.paint.canvas import HEIGHT, WIDTH, Canvas
from sprites.paint.pictures import Picture
from sprites.paint.plates import draw_heading
from sprites.table import layout
from sprites.table.banner import Banner
from sprites.table.card import CardSprite, card_picture, deck_for
from sprites.table.celebration import Celebration, celebration_pictures
from sprites.table.chip import chip_pictures, in_chips
from sprites.table.emblems import emblem_of, watermark
from sprites.table.faces import Deck
from sprites.table.felt import card_place, draw_dusk, draw_felt, dusk
from sprites.table.flight import Flight
from sprites.table.layout import PILE_SIZE, TRAY, Pose, fan
from sprites.table.piles import draw_piles, pile_pictures
from sprites.table.seating import Seating
from sprites.table.shuffle import SPLAY
from sprites.table.tags import draw_insurance, draw_live_frame, draw_tags
from sprites.table.tray import tray

_WATERMARK_CENTRE = 865, 348
#: How far a dealt card's path bows upwards, in table units.
_DEAL_ARC = 46


class Stage:
    """A stage holds the cards, chips and banner on one table, and moves and draws them.

    It outlives the scenes, so that cards stay put when the scene changes. Methods that take
    `seconds` start an animation of that length and return at once; `advance` then plays it. `name`
    is the player's name, and `view` is what the table shows at first. This class lays out a
    player who is alone, and `FullStage` lays out several seats.
    """

    places = layout.LONE_PLACES
    #: Where a practice table's Back button is clear of the cards.
    back_box = FRect(60, 149, 140, 42)
    #: Where the card count is shown.
    count_box = FRect(1100, 746, 440, 32)
    #: Where the insurance stake is shown.
    insurance_box = layout.BESIDE_MOVES
    #: Whether hands show their totals, which a test leaves out.
    has_tags = True

    def __init__(self, name: str, view: View) -> None:
        self.banner = Banner(name, view.rules.name, view.cash)
        #: The whole window, in table units.
        self.bounds = FRect(0, 0, WIDTH, HEIGHT)
        #: Whether the chip tray, the deck and the discards are shown.
        self.has_piles = True
        #: The chips that are moving.
        self.flights: list[Flight] = []
        #: The cards that are on their way to the discard pile.
        self.swept: list[CardSprite] = []
        #: The cards that are being shuffled.
        self.shuffled: list[CardSprite] = []
        self.celebration: Celebration | None = None
        #: This returns the key of the table whose prize back is on the cards, or "" for none.
        self.prize_back: Callable[[], str] = lambda: ""
        self.lay(view)

    @property
    def names(self) -> list[str]:
        """These are the names of the people at the table."""
        return [self.banner.name]

    def _deck(self, four_colour: bool) -> Deck:
        return deck_for(self.view.rules, four_colour, self.prize_back())

    def seating(self, view: View) -> Seating:
        """Return where the cards of `view` would lie in this window, allowing for a celebration."""
        return Seating(view, -self.bounds.left, self.celebration is not None)

    def _card_places(self, view: View) -> list[tuple[Pose, Card | None]]:
        """Return each card's pose and the card: every seat's in order, and then the dealer's."""
        return list(self.seating(view).places())

    @property
    def betting_circle(self) -> FRect:
        """Return the box of the ring in which the player stacks a bet."""
        return FRect(0, 0, 276, 276).move_to(center=layout.BETTING_CIRCLE)

    def follow(self, view: View) -> View:
        """Return `view` about the seat that the stage is to show. Call it for each view in turn."""
        return view

    def settle(self, view: View) -> None:
        """Make room for whoever is to move in `view`, in which no card has been dealt or turned."""

    def pictures(self, canvas: Canvas, four_colour: bool) -> Iterator[Picture]:
        """Yield the large pictures that a round at this table will need, to be painted ahead."""
        deck = self._deck(four_colour)
        yield from (card_picture(None, deck, PILE_SIZE, angle) for angle in (-SPLAY, SPLAY, 0))
        yield from (*chip_pictures(), dusk(canvas.size), *celebration_pictures())
        yield from pile_pictures(deck)
        for angle in layout.TILTS:
            yield from (card_picture(None, deck, size, angle) for size in (1, PILE_SIZE))
        yield from (card_picture(card, deck, 1, layout.tilt(card)) for card in cards.DECK)

    def cards_for(self, views: list[View], four_colour: bool) -> Iterator[Picture]:
        """Yield the card pictures that these coming views will need, in the order of need."""
        deck = self._deck(four_colour)
        seatings = [Seating(view, -self.bounds.left) for view in views]
        if views[-1].has_blackjack:
            seatings.append(seatings[-1]._replace(celebrated=True))
        for seating in seatings:
            for pose, card in seating.places():  # a card shows its back as it is dealt and swept
                yield from (card_picture(side, deck, *pose[2:]) for side in (None, card))

    def fit(self, bounds: FRect) -> None:
        """Rearrange the table at once for a window that covers `bounds`, in table units."""
        if bounds != self.bounds:
            self.bounds = bounds
            if self._cards:
                self.arrange(self._arranged_view, 0)
            if self.celebration:
                self.celebrate(self.celebration.occasion, 0)

    def lay(self, view: View) -> None:
        """Show the cards, stakes and cash of `view` at once, with no motion."""
        #: The view that the totals and counts are read from. It follows the cards, and never runs
        #: ahead of them.
        self.view = view
        #: The view whose places the cards are at, or are moving to.
        self._arranged_view = view
        self._laying = object()
        self._cards = [CardSprite(pose, card) for pose, card in self._card_places(view)]
        stakes = (*(hand.bet for hand in view.hands), view.insurance) if view.stake else ()
        self.banner.stake = view.stake
        self.banner.stacks = [in_chips(cents) for cents in stakes if cents]
        self.banner.count_to(view.cash, 0)

    def arrange(self, view: View, seconds: float, delay: float = 0) -> None:
        """Slide and turn the cards to where `view` has them, after waiting `delay` seconds.

        The view must have as many cards as the stage has.
        """
        self._arranged_view = view
        for sprite, (pose, card) in zip(self._cards, self._card_places(view), strict=True):
            if (pose, card) != (sprite.pose, sprite.card):
                arc = _DEAL_ARC if sprite.pose == self.places.on_deck else 0
                sprite.glide(pose, card, seconds, arc, delay)

    def deal(self, view: View, seat: int | None, hand: int | None, seconds: float) -> None:
        """Fly one card from the deck to a seat's hand, both given by index, or for None the dealer.

        `view` is the table with that card already dealt.
        """
        place = len(self._cards) if seat is None else _span(view, seat, hand or 0).stop - 1
        self._cards.insert(place, CardSprite(self.places.on_deck))
        self.arrange(view, seconds)

    def deal_at_once(self, view: View, seconds: float) -> None:
        """Replace the table's cards with those of `view`, all flying from the deck together."""
        self.view, self._laying = view, object()
        self._cards = [CardSprite(self.places.on_deck) for _ in self._card_places(view)]
        self.arrange(view, seconds)

    def peek(self, seconds: float) -> None:
        """Lift the edge of the dealer's face-down card, as the dealer checks for blackjack."""
        next(sprite for sprite in self._cards if sprite.card is None).lift(seconds)

    def jolt(self, seat: int, hand: int, seconds: float) -> None:
        """Shake the cards of a seat's hand, both given by index, as when it busts."""
        for sprite in self._cards[_span(self._arranged_view, seat, hand)]:
            sprite.jolt(seconds)

    def celebrate(self, occasion: Occasion, seconds: float) -> None:
        """Start a celebration, and move the player's cards aside for its words."""
        seating = self.seating(self.view)._replace(celebrated=True)
        self.celebration = Celebration(occasion, seating, seconds)
        self.arrange(self.view, seconds / 6, delay=seconds / 25)  # the light has the first frames

    def sweep(self, seconds: float) -> None:
        """Send the cards face down to the discard pile one by one, and end any celebration."""
        self.swept = self._cards
        self._cards = []
        self.celebration = None
        for place, sprite in enumerate(self.swept):
            wait = seconds * 0.55 * place / len(self.swept)
            pile = Pose(*self.places.discards, PILE_SIZE, layout.tilt(sprite.card))
            sprite.glide(pile, None, seconds * 0.45, delay=wait)

    @property
    def moving(self) -> bool:
        """Return whether a hand's cards, the cash figure or a celebration is still being animated.

        Chips in flight, and swept or shuffled cards, are not counted.
        """
        return (
            any(sprite.moving for sprite in self._cards)
            or not self.banner.count.done
            or (self.celebration is not None and not self.celebration.tween.done)
        )

    def advance(self, seconds: float) -> None:
        """Move every animation on the table on by `seconds`."""
        for sprite in (*self._cards, *self.swept, *self.shuffled):
            sprite.advance(seconds)
        for flight in self.flights:
            flight.tween.advance(seconds)
        if self.celebration:
            self.celebration.tween.advance(seconds)
        self.banner.count.advance(seconds)

    def draw(self, canvas: Canvas, four_colour: bool, numbered: bool = True) -> None:
        """Draw the whole table, from the felt up to the banner and the chips in flight.

        `four_colour` gives each suit its own colour. `numbered` is whether the deck and the
        discards say how many cards they have.
        """
        with canvas.transcript.set_aside():
            self._draw_table(canvas, self._deck(four_colour), numbered=numbered)
        canvas.transcript.table = self._as_shown(numbered=numbered)
        self.banner.draw(canvas)
        for flight in self.flights:
            flight.draw(canvas)

    def _as_shown(self, *, numbered: bool) -> ShownTable:
        """Return what a screen reader may tell of the table."""
        return ShownTable(
            self.view,
            to_move=0,
            has_totals=self.has_tags,
            has_shoe=self.has_piles,
            is_numbered=numbered,
            laying=self._laying,
        )

    def _draw_table(self, canvas: Canvas, deck: Deck, *, numbered: bool) -> None:
        """Draw all that lies below the banner."""
        seating = self.seating(self.view)
        self._draw_cloth(canvas, seating)
        # The game-over window would cover the piles.
        if self.has_piles and self.view.phase is not Phase.GAME_OVER:
            canvas.put(tray(), TRAY.center)
            draw_piles(canvas, self.view, deck, shuffling=bool(self.shuffled), numbered=numbered)
        self._draw_hands(canvas, seating, deck)
        if self.celebration:
            self.celebration.draw(canvas)

    def _draw_cloth(self, canvas: Canvas, seating: Seating) -> None:
        """Draw what lies under the cards: the felt, its printing, and the insurance stake."""
        view, celebration = self.view, self.celebration
        if view.phase in (Phase.RESULT, Phase.GAME_OVER):
            draw_felt(canvas)  # with no rules on it, since a window would cut the words
            draw_dusk(canvas)
        else:
            draw_felt(canvas, felt_lettering(view.rules))
            if view.insurance or view.insurance_net:
                draw_insurance(canvas, view, self.insurance_box)
        opacity = 1.0
        if celebration:
            celebration.draw_light(canvas)
            opacity -= 6 * celebration.tween.share
        if opacity > 0:
            canvas.put(watermark(emblem_of(view.rules)), _WATERMARK_CENTRE, opacity=opacity)
        player_side, dealer_side = seating.sides
        if not (celebration and celebration.is_crowded):
            _draw_side_heading(canvas, "Player", player_side)
        _draw_side_heading(canvas, "Dealer", dealer_side)
        for place in range(len(view.dealer.cards), 2):
            canvas.put(card_place("SH"[place]), fan(dealer_side, 2)[place][:2])

    def _draw_hands(self, canvas: Canvas, seating: Seating, deck: Deck) -> None:
        """Draw the cards and their tags.

        Of split hands, the live are framed and the rest dimmed.
        """
        view, boxes = self.view, seating.boxes
        dimmed_boxes = []
        if len(boxes) > 1 and view.phase is Phase.PLAYER_TURN:
            for hand, box in zip(view.hands, boxes, strict=True):
                if hand.status is Status.LIVE:
                    draw_live_frame(canvas, box)
                else:
                    dimmed_boxes.append(box)
        for sprite in self._cards:
            if not sprite.airborne:
                dim = any(box.collidepoint(sprite.pose[:2]) for box in dimmed_boxes)
                sprite.draw(canvas, deck, dim=dim)
        if self._cards and self.has_tags:
            draw_tags(canvas, view, boxes, seating.sides[1])
        airborne = [sprite for sprite in self._cards if sprite.airborne]
        for sprite in (*self.swept, *self.shuffled, *airborne):
            sprite.draw(canvas, deck)


def _span(view: View, seat: int, hand: int) -> slice:
    """Return where the cards of one seat's hand lie among all of the stage's cards."""
    *earlier, own = (
        *(each for other in view.seats[:seat] for each in other.hands),
        *view.seats[seat].hands[: hand + 1],
    )
    start = sum(len(each.cards) for each in earlier)
    return slice(start, start + len(own.cards))


def _draw_side_heading(canvas: Canvas, title: str, side: FRect) -> None:
    """Draw a heading above the player's or the dealer's area, as wide as that area."""
    draw_heading(canvas, title, (side.centerx, layout.HEADING_Y), side.width)
