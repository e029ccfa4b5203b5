"""The table and all that lies on it. It outlives the scenes, and knows how to move its cards."""

from collections.abc import Iterator

from pygame import FRect

from game import Phase, Rules, Status, View, cards
from game.occasions import Occasion
from game.tables.words import felt_lettering
from sprites.paint.canvas import WIDTH, Canvas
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
from sprites.table.layout import DISCARD, ON_DECK, PILE_SIZE, TRAY, Pose, fan
from sprites.table.piles import draw_piles, pile_pictures
from sprites.table.seating import Seating
from sprites.table.shuffle import SPLAY
from sprites.table.tags import draw_insurance, draw_live_frame, draw_tags
from sprites.table.tray import tray

_WATERMARK = 865, 348


def preload(canvas: Canvas, rules: Rules, four_colour: bool) -> Iterator[Picture]:
    """The large pictures that a round will need, to be painted before it does."""
    deck = deck_for(rules, four_colour)
    yield from (card_picture(None, deck, PILE_SIZE, angle) for angle in (-SPLAY, SPLAY, 0))
    yield from (*chip_pictures(), dusk(canvas.size), *celebration_pictures(), *pile_pictures(deck))
    for angle in layout.TILTS:
        yield from (card_picture(None, deck, size, angle) for size in (1, PILE_SIZE))
    yield from (card_picture(card, deck, 1, layout.tilt(card)) for card in cards.DECK)


class Stage:
    def __init__(self, name: str, view: View) -> None:
        self.banner = Banner(name, view.rules.name, view.cash)
        #: The whole window, in table units.
        self.bounds = FRect(0, 0, WIDTH, 900)
        #: Whether the tray, the deck and the discards are shown.
        self.has_piles = True
        self.flights: list[Flight] = []
        #: Cards that belong to no hand: those being swept, and those being shuffled.
        self.swept: list[CardSprite] = []
        self.shuffled: list[CardSprite] = []
        self.celebration: Celebration | None = None
        self.lay(view)

    def seating(self, view: View) -> Seating:
        return Seating(view, -self.bounds.left, self.celebration is not None)

    def cards_for(self, views: list[View], four_colour: bool) -> Iterator[Picture]:
        """The pictures that these views will need, in the order that they will."""
        deck = deck_for(self.view.rules, four_colour)
        seatings = [Seating(view, -self.bounds.left) for view in views]
        if views[-1].has_blackjack:
            seatings.append(seatings[-1]._replace(celebrated=True))
        for seating in seatings:
            for pose, card in seating.places():  # a card shows its back as it is dealt and swept
                yield from (card_picture(side, deck, *pose[2:]) for side in (None, card))

    def fit(self, bounds: FRect) -> None:
        """Use the felt that the window has."""
        if bounds != self.bounds:
            self.bounds = bounds
            if self._cards:
                self.arrange(self._arranged, 0)
            if self.celebration:
                self.celebrate(self.celebration.occasion, 0)

    def lay(self, view: View) -> None:
        """Show a view at once, with no motion."""
        #: What the totals and counts say. It follows the cards, and never runs ahead of them.
        self.view = self._arranged = view
        self._cards = [CardSprite(pose, card) for pose, card in self.seating(view).places()]
        stakes = (*(hand.bet for hand in view.hands), view.insurance) if view.stake else ()
        self.banner.stake, self.banner.stacks = view.stake, [in_chips(n) for n in stakes if n]
        self.banner.count_to(view.cash, 0)

    def arrange(self, view: View, seconds: float, delay: float = 0) -> None:
        """Slide and turn the cards on the table to where `view` has them."""
        self._arranged = view
        for sprite, (pose, card) in zip(self._cards, self.seating(view).places(), strict=True):
            if (pose, card) != (sprite.pose, sprite.card):
                sprite.glide(pose, card, seconds, 46 if sprite.pose == ON_DECK else 0, delay)

    def deal(self, view: View, hand: int | None, seconds: float) -> None:
        """Fly the newest card of a hand, or of the dealer, from the deck."""
        hands = view.hands if hand is None else view.hands[: hand + 1]
        place = sum(len(each.cards) for each in hands)
        place += len(view.dealer.cards) if hand is None else 0
        self._cards.insert(place - 1, CardSprite(ON_DECK))
        self.arrange(view, seconds)

    def deal_at_once(self, view: View, seconds: float) -> None:
        """Fly all of a view's cards from the deck at once."""
        self.view = view
        self._cards = [CardSprite(ON_DECK) for _ in self.seating(view).places()]
        self.arrange(view, seconds)

    def peek(self, seconds: float) -> None:
        """The dealer lifts the hole card, to look."""
        next(sprite for sprite in self._cards if sprite.card is None).lift(seconds)

    def jolt(self, hand: int, seconds: float) -> None:
        first = sum(len(each.cards) for each in self._arranged.hands[:hand])
        for sprite in self._cards[first : first + len(self._arranged.hands[hand].cards)]:
            sprite.jolt(seconds)

    def celebrate(self, occasion: Occasion, seconds: float) -> None:
        seating = self.seating(self.view)._replace(celebrated=True)
        self.celebration = Celebration(occasion, seating, seconds)
        self.arrange(self.view, seconds / 6, delay=seconds / 25)  # the light has the first frames

    def sweep(self, seconds: float) -> None:
        self.swept, self._cards, self.celebration = self._cards, [], None
        for place, sprite in enumerate(self.swept):
            wait = seconds * 0.55 * place / len(self.swept)
            pile = Pose(*DISCARD, PILE_SIZE, layout.tilt(sprite.card))
            sprite.glide(pile, None, seconds * 0.45, delay=wait)

    @property
    def moving(self) -> bool:
        tweens = [self.banner.count, *([self.celebration.tween] if self.celebration else [])]
        return any(sprite.moving for sprite in self._cards) or not all(t.done for t in tweens)

    def advance(self, seconds: float) -> None:
        for sprite in (*self._cards, *self.swept, *self.shuffled):
            sprite.advance(seconds)
        for flight in self.flights:
            flight.tween.advance(seconds)
        if self.celebration:
            self.celebration.tween.advance(seconds)
        self.banner.count.advance(seconds)

    def draw(self, canvas: Canvas, four_colour: bool, numbered: bool = True) -> None:
        """`numbered` is whether the deck and the discards say how many cards they have."""
        seating, deck = self.seating(self.view), deck_for(self.view.rules, four_colour)
        self._draw_cloth(canvas, seating)
        if self.has_piles and self.view.phase is not Phase.GAME_OVER:  # whose window covers them
            canvas.put(tray(), TRAY.center)
            draw_piles(canvas, self.view, deck, bool(self.shuffled), numbered)
        self._draw_hands(canvas, seating, deck)
        if self.celebration:
            self.celebration.draw(canvas)
        self.banner.draw(canvas)
        for flight in self.flights:
            flight.draw(canvas)

    def _draw_cloth(self, canvas: Canvas, seating: Seating) -> None:
        view, party = self.view, self.celebration
        over = view.phase in (Phase.RESULT, Phase.GAME_OVER)
        draw_felt(
            canvas, "" if over else felt_lettering(view.rules)
        )  # a window would cut the words
        if over:
            draw_dusk(canvas)
        elif view.insurance or view.insurance_net:
            draw_insurance(canvas, view)
        if party:
            party.draw_light(canvas)
        if (fade := 1 - 6 * party.tween.share if party else 1) > 0:
            canvas.put(watermark(emblem_of(view.rules)), _WATERMARK, opacity=fade)
        for title, side in zip(("Player", "Dealer"), seating.sides, strict=True):
            if not (title == "Player" and party and party.is_crowded):
                draw_heading(canvas, title, (side.centerx, layout.HEADING_Y), side.width)
        for place in range(len(view.dealer.cards), 2):
            canvas.put(card_place("SH"[place]), fan(seating.sides[1], 2)[place][:2])

    def _draw_hands(self, canvas: Canvas, seating: Seating, deck: Deck) -> None:
        view, boxes = self.view, seating.boxes
        choosing = len(boxes) > 1 and view.phase is Phase.PLAYER_TURN
        resting = []
        for hand, box in zip(view.hands, boxes, strict=True) if choosing else ():
            if hand.status is Status.LIVE:
                draw_live_frame(canvas, box)
            else:
                resting.append(box)
        for sprite in self._cards:
            if not sprite.airborne:
                sprite.draw(canvas, deck, any(box.collidepoint(sprite.pose[:2]) for box in resting))
        if self._cards:
            draw_tags(canvas, view, boxes, seating.sides[1])
        for sprite in (
            *self.swept,
            *self.shuffled,
            *(each for each in self._cards if each.airborne),
        ):
            sprite.draw(canvas, deck)
