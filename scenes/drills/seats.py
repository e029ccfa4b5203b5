"""This module draws the count drill's table: seats on an arc, the dealer, and no totals."""

from collections.abc import Iterator, Sequence
from itertools import pairwise
from math import cos, radians, sin

from pygame import FRect, Surface

from game import Card, Event, Happened, View
from sprites.paint import theme
from sprites.paint.canvas import Canvas
from sprites.paint.effects import halved
from sprites.paint.lettering import lettering
from sprites.paint.pictures import Picture, PictureCache, Point, picture
from sprites.paint.plates import draw_heading
from sprites.paint.shapes import faint, path
from sprites.table.card import CardSprite, card_picture
from sprites.table.faces import Deck
from sprites.table.layout import CARD_HEIGHT, CARD_WIDTH, HEADING_Y, Pose, tilt

PLAYERS = FRect(60, 196, 1020, 330)
DEALER = FRect(1140, 212, 400, 152)
TRAY_AT = 1340.0, 546.0

_CENTRE = (570, -548)
_RADIUS = 950
_LABEL_RADIUS = 1056
#: Degrees: between two seats with room to spare, and between the end seats of a full table.
_APART = 12.4
_SPAN = 54
#: A seat's cards are turned by this share of its angle.
_TURNED = 0.8
_DEALER_SIZE = 0.6
#: A row holds so many cards. This much of each shows across it, and this much of a row below.
_ACROSS = 4
_STEP = 0.25
_DROP = 0.32
_DEALT_FROM = Pose(1110, 250, 0.44)
_LABEL = theme.ENGRAVED.sized(18)._replace(tracking=2.5)
_LABEL_ARC = 2.7  # degrees to each side of a label that the line leaves free
_ARC = FRect(20, 350, 1100, 170)


def _angles(seats: int) -> list[float]:
    apart = min(_APART, _SPAN / max(1, seats - 1))
    return [apart * (seat - (seats - 1) / 2) for seat in range(seats)]


def _on_arc(angle: float, radius: float) -> Point:
    return _CENTRE[0] + radius * sin(radians(angle)), _CENTRE[1] + radius * cos(radians(angle))


def _seat_poses(hands: Sequence[Sequence[Card]], angle: float, size: float) -> Iterator[Pose]:
    """Each hand starts a row. Rows go up the felt while there is room, and then down."""
    rows = [hand[n : n + _ACROSS] for hand in hands for n in range(0, len(hand), _ACROSS)]
    (x, y), turn, height = _on_arc(angle, _RADIUS), _TURNED * angle, CARD_HEIGHT * size
    drop = min(_DROP * height, (PLAYERS.height - height) / max(1, len(rows) - 1))
    rise = min(drop * (len(rows) - 1), y - height / 2 - PLAYERS.top)
    right, up = cos(radians(turn)), sin(radians(turn))
    for number, row in enumerate(rows):
        step = CARD_WIDTH * size * (_STEP if len(row) == _ACROSS else 1.18 * _STEP)
        for place in range(len(row)):
            across, down = step * (place - (len(row) - 1) / 2), drop * number - rise
            yield Pose(x + across * right + down * up, y - across * up + down * right, size, turn)


def _cards(view: View) -> list[Card | None]:
    hands = (hand for seat in view.seats for hand in seat.hands)
    return [*(card for hand in hands for card in hand.cards), *view.dealer.cards]


def _poses(view: View) -> list[Pose]:
    size = {6: 0.53, 7: 0.45}.get(len(view.seats), 0.6)
    seats = zip(
        ([hand.cards for hand in seat.hands] for seat in view.seats),
        _angles(len(view.seats)),
        strict=True,
    )
    width = CARD_WIDTH * _DEALER_SIZE
    gaps = max(2, len(view.dealer.cards)) - 1
    step = min(width + 12, (DEALER.width - width) / gaps)
    return [
        *(pose for hands, angle in seats for pose in _seat_poses(hands, angle, size)),
        *(
            Pose(DEALER.centerx + step * (n - gaps / 2), DEALER.centery, _DEALER_SIZE, tilt(card))
            for n, card in enumerate(view.dealer.cards)
        ),
    ]


def felt_pictures(steps: Sequence[Event], deck: Deck) -> Iterator[Picture]:
    """What these moments will need, in the order that they will."""
    for step in steps:
        for pose, card in zip(_poses(step.view), _cards(step.view), strict=True):
            yield from (card_picture(side, deck, *pose[2:]) for side in (None, card))


@picture
def _seat_marks(cache: PictureCache, seats: int) -> Surface:
    def place(angle: float) -> Point:
        x, y = _on_arc(angle, _LABEL_RADIUS)
        return x - _ARC.left, y - _ARC.top

    angles = _angles(seats)
    ends = (
        (place(left + _LABEL_ARC), place(right - _LABEL_ARC)) for left, right in pairwise(angles)
    )
    bow = f"A{_LABEL_RADIUS},{_LABEL_RADIUS} 0 0 0"
    line = " ".join(f"M{start[0]},{start[1]} {bow} {end[0]},{end[1]}" for start, end in ends)
    sheet = cache.svg(faint(0.8, path(line, stroke=theme.BRASS, pen=1.2)), *_ARC.size)
    fine = PictureCache(2 * cache.scale)
    for seat, angle in enumerate(angles, start=1):
        label = halved(fine.get(lettering(f"Seat {seat}", _LABEL)), angle)
        x, y = place(angle)
        sheet.blit(label, label.get_rect(center=(cache.px(x), cache.px(y))))
    return sheet


class Seats:
    def __init__(self) -> None:
        self._cards: list[CardSprite] = []
        self._swept: list[CardSprite] = []

    @property
    def moving(self) -> bool:
        return bool(self._swept) or any(sprite.moving for sprite in self._cards)

    def show(self, event: Event, seconds: float) -> None:
        """Move the cards as the event that follows the last one shown moves them."""
        view = event.view
        if event.what is Happened.DEALT:
            hands = [hand for seat in view.seats[: view.seat] for hand in seat.hands]
            upto = sum(len(hand.cards) for hand in (*hands, *view.hands[: (event.hand or 0) + 1]))
            place = len(self._cards) if event.hand is None else upto - 1
            self._cards.insert(place, CardSprite(_DEALT_FROM))
        for sprite, pose, card in zip(self._cards, _poses(view), _cards(view), strict=True):
            if (pose, card) != (sprite.pose, sprite.card):
                sprite.glide(pose, card, seconds, 20 if sprite.pose == _DEALT_FROM else 0)

    def sweep(self, seconds: float) -> None:
        self._swept, self._cards = self._cards, []
        for place, sprite in enumerate(self._swept):
            wait = seconds / 2 * place / len(self._swept)
            sprite.glide(
                _DEALT_FROM._replace(x=TRAY_AT[0], y=TRAY_AT[1]), None, seconds / 2, 0, wait
            )

    def advance(self, seconds: float) -> None:
        for sprite in (*self._cards, *self._swept):
            sprite.advance(seconds)
        self._swept = [sprite for sprite in self._swept if sprite.moving]

    def draw(self, canvas: Canvas, deck: Deck, seats: int) -> None:
        for title, side in (("Players" if seats > 1 else "Player", PLAYERS), ("Dealer", DEALER)):
            draw_heading(canvas, title, (side.centerx, HEADING_Y), side.width)
        canvas.put(_seat_marks(seats), _ARC.center)
        for sprite in sorted((*self._cards, *self._swept), key=lambda each: each.airborne):
            sprite.draw(canvas, deck)
