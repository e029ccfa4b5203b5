"""The table and all that lies on it. It outlives the scenes, and knows how to move its cards."""

from collections.abc import Iterator, Sequence

from pygame import FRect

from game import Card, Phase, Status, View, cards
from game.words.rules import felt_lettering
from sprites.paint.canvas import Canvas
from sprites.paint.pictures import Picture
from sprites.paint.plates import draw_heading
from sprites.table import layout
from sprites.table.banner import Banner
from sprites.table.card import CardSprite, card_picture
from sprites.table.chip import ChipFlight
from sprites.table.felt import card_place, draw_felt, dusk
from sprites.table.layout import DEALER, DECK, DISCARD, PILE_SIZE, PLAYER, Pose, fan
from sprites.table.piles import draw_piles, pile_pictures
from sprites.table.tags import draw_insurance, draw_live_frame, draw_tags

_ON_DECK = Pose(DECK[0] - 2, DECK[1] - 4, PILE_SIZE)
_ON_DISCARD = Pose(*DISCARD, PILE_SIZE)
_RIFFLED = 12
# Shuffled cards keep this angle throughout: turning a dozen at once would cost a frame at 4K.
_SPLAY = 6


def _boxes(view: View) -> list[FRect]:
    return layout.hand_boxes(len(view.hands), has_bet=any(hand.bet for hand in view.hands))


def places(view: View) -> Iterator[tuple[Pose, Card | None]]:
    """Where each card of a view belongs: the player's hands in order, then the dealer's."""
    fans: list[tuple[list[Pose], Sequence[Card | None]]] = [
        (fan(box, len(hand.cards), hand.doubled and len(hand.cards) == 3), hand.cards)
        for hand, box in zip(view.hands, _boxes(view), strict=True)
    ]
    for poses, held in (*fans, (fan(DEALER, len(view.dealer.cards)), view.dealer.cards)):
        for pose, card in zip(poses, held, strict=True):
            yield pose._replace(angle=pose.angle or layout.tilt(card)), card


def preload(canvas: Canvas, four_colour: bool) -> Iterator[Picture]:
    """The large pictures that a round will need, to be painted before it does."""
    for card in (None, *cards.DECK):
        yield card_picture(card, four_colour, 1, layout.tilt(card))
    for angle in layout.TILTS:
        yield from (card_picture(None, False, size, angle) for size in (1, PILE_SIZE))
    yield from (card_picture(None, False, PILE_SIZE, angle) for angle in (-_SPLAY, _SPLAY))
    yield from pile_pictures()
    yield dusk(canvas.size)


class Stage:
    def __init__(self, name: str, view: View) -> None:
        self.banner = Banner(name, view.rules.name, view.cash)
        self.chips: list[ChipFlight] = []
        self.shuffling = False
        self._loose: list[CardSprite] = []
        self.lay(view)

    def lay(self, view: View) -> None:
        """Show a view at once, with no motion."""
        #: What the totals and counts say. It follows the cards, and never runs ahead of them.
        self.view = view
        self._cards = [CardSprite(pose, card) for pose, card in places(view)]
        self.banner.stake = view.stake
        self.banner.count_to(view.cash, 0)

    def arrange(self, view: View, seconds: float) -> None:
        """Slide and turn the cards on the table to where `view` has them."""
        for sprite, (pose, card) in zip(self._cards, places(view), strict=True):
            if (pose, card) != (sprite.pose, sprite.card):
                flying = sprite.pose == _ON_DECK
                sprite.glide(pose, card, seconds, arc=46 if flying else 0)

    def deal(self, view: View, hand: int | None, seconds: float) -> None:
        """Fly the newest card of a hand, or of the dealer, from the deck."""
        hands = view.hands if hand is None else view.hands[: hand + 1]
        place = sum(len(each.cards) for each in hands)
        place += len(view.dealer.cards) if hand is None else 0
        self._cards.insert(place - 1, CardSprite(_ON_DECK))
        self.arrange(view, seconds)

    def spread(self, view: View, seconds: float) -> None:
        """Fly all of a view's cards from the deck at once."""
        self.view = view
        self._cards = [CardSprite(_ON_DECK) for _ in places(view)]
        self.arrange(view, seconds)

    def sweep(self, seconds: float) -> None:
        self._loose, self._cards = self._cards, []
        for place, sprite in enumerate(self._loose):
            wait = seconds * 0.55 * place / len(self._loose)
            pile = _ON_DISCARD._replace(angle=sprite.pose.angle)
            sprite.glide(pile, None, seconds * 0.45, delay=wait)

    def cut(self, seconds: float) -> None:
        """Take up the piles, as two packets."""
        self.shuffling = True
        piles = DECK if self.view.shoe_size else DISCARD, DISCARD
        self._loose = []
        for place in range(_RIFFLED):
            pile, side = piles[place % 2], (-1, 1)[place % 2]
            packet = Pose(1250 + side * 112, DECK[1] - 1.2 * place, PILE_SIZE, -side * _SPLAY)
            self._loose.append(CardSprite(packet._replace(x=pile[0])))
            self._loose[-1].glide(packet, None, seconds)

    def riffle(self, seconds: float) -> None:
        """Let the two packets fall together, a card from each in turn."""
        for place, sprite in enumerate(self._loose):
            wait = seconds * 0.7 * place / _RIFFLED
            sprite.glide(sprite.pose._replace(x=1250), None, seconds * 0.3, delay=wait)

    def square_up(self, seconds: float) -> None:
        for sprite in self._loose:
            sprite.glide(_ON_DECK._replace(angle=sprite.pose.angle), None, seconds)

    def settle(self, view: View) -> None:
        """All that was moving has landed, and the figures may now say so."""
        self.view = view
        self.shuffling = False
        self._loose, self.chips = [], []

    @property
    def moving(self) -> bool:
        return any(sprite.moving for sprite in self._cards)

    def advance(self, seconds: float) -> None:
        for sprite in (*self._cards, *self._loose):
            sprite.advance(seconds)
        for tween in (self.banner.count, *(flight.tween for flight in self.chips)):
            tween.advance(seconds)

    def draw(self, canvas: Canvas, four_colour: bool) -> None:
        view, boxes = self.view, _boxes(self.view)
        over = view.phase in (Phase.RESULT, Phase.GAME_OVER)  # its window would cut the words
        draw_felt(canvas, "" if over else felt_lettering(view.rules))
        for title, side in (("Player", PLAYER), ("Dealer", DEALER)):
            draw_heading(canvas, title, (side.centerx, layout.HEADING_Y), side.width)
        for place in range(len(view.dealer.cards), 2):
            canvas.put(card_place("SH"[place]), fan(DEALER, 2)[place][:2])
        draw_piles(canvas, view, self.shuffling)
        if view.insurance or (view.insurance_net and not over):
            draw_insurance(canvas, view)

        choosing = len(boxes) > 1 and view.phase is Phase.PLAYER_TURN
        resting = []
        for hand, box in zip(view.hands, boxes, strict=True) if choosing else ():
            if hand.status is Status.LIVE:
                draw_live_frame(canvas, box)
            else:
                resting.append(box)
        for sprite in self._cards:
            if not sprite.airborne:
                dim = any(box.collidepoint(sprite.pose[:2]) for box in resting)
                sprite.draw(canvas, four_colour, dim)
        if self._cards:
            draw_tags(canvas, view, boxes)
        for sprite in (*self._loose, *(each for each in self._cards if each.airborne)):
            sprite.draw(canvas, four_colour)
        self.banner.draw(canvas)
        for flight in self.chips:
            flight.draw(canvas)
