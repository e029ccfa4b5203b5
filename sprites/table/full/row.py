"""This module works out where each seat, hand and card lies at a table with several seats.

Seats stand side by side. One person's may be large, with ordinary cards. In the others each hand
is a column of cards, or, where even that does not fit, rows of tiles.
"""

from collections.abc import Iterator, Sequence
from functools import lru_cache
from itertools import accumulate
from math import ceil
from typing import NamedTuple

from pygame import FRect

from game import Card, HandView, Status, View
from sprites.paint.pictures import Point
from sprites.table import layout
from sprites.table.layout import CARD_WIDTH, Pose, Printing, fan
from sprites.table.small_card import TILE_SIZE

ROW = FRect(60, 172, 1140, 336)
#: The area for the dealer's cards.
DEALER = FRect(1240, 296, 300, 182)
#: The level of the totals under the columns.
TOTAL_Y = 460

_LARGE_WIDTH = 404
_WIDTH_PER_EXTRA_HAND = 26
#: A small seat has one share of the row, and half a share for each extra hand.
_WIDEST_SHARE = 230
_NARROWEST_SHARE = 90
#: The level at which columns end, and the height that they have.
_COLUMN_FOOT = 452
_COLUMN_HEIGHT = 214
#: The widths that a column's cards may have. There are few, so that pictures can be reused.
_CARD_WIDTHS = (82, 70, 60, 52, 47, 42)
#: The strip that shows of a covered card, as a share of its width.
_STRIP = 0.43
#: The width of a column beside the hand in play in the large seat.
_SIDE_COLUMN = 70
_TILES_ACROSS = 4


class HandPlace(NamedTuple):
    """This says where one hand lies."""

    poses: Sequence[Pose]
    #: The part of the seat that the hand has.
    box: FRect
    printing: Printing
    total_at: Point


class SeatPlace(NamedTuple):
    """This says where one seat lies, with its hands."""

    box: FRect
    hands: Sequence[HandPlace]


class _SeatShape(NamedTuple):
    """This is all that a seat's layout depends on."""

    #: The number of cards in each hand.
    cards: tuple[int, ...]
    #: The index of the hand that has ordinary cards, or None if the seat is small.
    large_hand: int | None

    @property
    def extra_hands(self) -> int:
        return max(0, len(self.cards) - 1)


def seat_places(view: View, large: int | None) -> Sequence[SeatPlace]:
    """Return the place of each seat in `view`. `large` is the index of the large one, if any."""
    return _seat_places(
        tuple(
            _SeatShape(
                tuple(len(hand.cards) for hand in seat.hands),
                _hand_in_play(seat.hands) if index == large else None,
            )
            for index, seat in enumerate(view.seats)
        )
    )


def card_places(view: View, large: int | None) -> Iterator[tuple[Pose, Card | None]]:
    """Yield each card's pose and the card: every seat's in order, and then the dealer's."""
    for seat, place in zip(view.seats, seat_places(view, large), strict=True):
        for hand, hand_place in zip(seat.hands, place.hands, strict=True):
            for pose, card in zip(hand_place.poses, hand.cards, strict=True):
                is_full = pose.printing is Printing.FULL
                yield (pose._replace(angle=layout.tilt(card)) if is_full else pose), card
    dealt = view.dealer.cards
    for pose, face in zip(fan(DEALER, len(dealt), largest=0.7), dealt, strict=True):
        yield pose._replace(angle=layout.tilt(face)), face


def _hand_in_play(hands: Sequence[HandView]) -> int:
    """Return the index of the hand that is being played, or of the last one that was."""
    begun = [index for index, hand in enumerate(hands) if hand.status is not Status.WAITING]
    return begun[-1] if begun else 0


@lru_cache(maxsize=64)
def _seat_places(shapes: tuple[_SeatShape, ...]) -> Sequence[SeatPlace]:
    widths, folded = _widths(shapes)
    lefts = accumulate(widths, initial=ROW.centerx - sum(widths) / 2)
    places = []
    for index, (shape, left, width) in enumerate(zip(shapes, lefts, widths, strict=False)):
        box = FRect(left + 4, ROW.top, width - 8, ROW.height)
        if shape.large_hand is not None:
            hands = _large_seat(box, shape.cards, shape.large_hand)
        else:
            columns = None if index in folded else _columns(box, shape.cards)
            hands = _tiles(box, shape.cards) if columns is None else columns
        places.append(SeatPlace(box, hands))
    return places


def _widths(shapes: Sequence[_SeatShape]) -> tuple[list[float], set[int]]:
    """Return each seat's width, and the indexes of the seats that must fold to one share."""
    large = {
        index: _LARGE_WIDTH + _WIDTH_PER_EXTRA_HAND * shape.extra_hands
        for index, shape in enumerate(shapes)
        if shape.large_hand is not None
    }
    shares = {
        index: 1 + shape.extra_hands / 2 for index, shape in enumerate(shapes) if index not in large
    }
    room, folded = ROW.width - sum(large.values()), set()
    while room < _NARROWEST_SHARE * sum(shares.values()):
        fullest = max(shares, key=shares.__getitem__)
        shares[fullest] = 1
        folded.add(fullest)
    share = min(_WIDEST_SHARE, room / max(1, sum(shares.values())))
    return [large.get(index) or share * shares[index] for index in range(len(shapes))], folded


def _large_seat(box: FRect, cards: Sequence[int], in_play: int) -> list[HandPlace]:
    inner = FRect(box.left + 14, 238, box.width - 28, 238)
    widths = [float(_SIDE_COLUMN + 4)] * len(cards)
    if cards:
        widths[in_play] += inner.width - sum(widths)
    hands = []
    for index, left in enumerate(list(accumulate(widths, initial=inner.left))[:-1]):
        area = inner.move_to(left=left, width=widths[index])
        if index == in_play:
            poses = fan(area, cards[index], largest=0.88 if len(cards) > 1 else 0.94)
            hands.append(HandPlace(poses, area, Printing.FULL, (area.centerx, layout.TAG_Y)))
        else:
            hands += _columns(area.inflate(8, 0), [cards[index]]) or _tiles(area, [cards[index]])
    return hands


def _columns(box: FRect, cards: Sequence[int]) -> list[HandPlace] | None:
    """Return the places of hands that stand as columns in `box`, or None if they do not fit."""
    hands = []
    for count, area in zip(
        cards, layout.row(box.inflate(-8, 0), max(1, len(cards)), 0), strict=False
    ):
        covered = max(0, count - 1)
        widest = min(area.width - 3, _COLUMN_HEIGHT / (1.4 + _STRIP * covered))
        if not (width := next((each for each in _CARD_WIDTHS if each <= widest), 0)):
            return None
        # Where there is room, each card lies a little to the right of the one below.
        shift = min(12, max(0, area.width - 14 - width) / max(1, covered)) * (len(cards) == 1)
        poses = [
            Pose(
                area.centerx + shift * (place - covered / 2),
                _COLUMN_FOOT - 0.7 * width - _STRIP * width * (covered - place),
                width / CARD_WIDTH,
                printing=Printing.COLUMN,
            )
            for place in range(count)
        ]
        hands.append(HandPlace(poses, area, Printing.COLUMN, (area.centerx, TOTAL_Y)))
    return hands


def _tiles(box: FRect, cards: Sequence[int]) -> list[HandPlace]:
    """Return the places of hands as tiles. Each hand starts a row, and ends with its total."""
    width, height = TILE_SIZE
    across = min(_TILES_ACROSS, int((box.width + 8) // width))
    rows = [ceil((count + 1) / across) for count in cards]
    pitch = min(height + 3, (_COLUMN_HEIGHT + 24) / sum(rows))
    tops = accumulate((pitch * each for each in rows), initial=TOTAL_Y + 14 - pitch * sum(rows))
    hands = []
    for count, top in zip(cards, tops, strict=False):
        *spots, total_at = (
            (box.centerx + width * (column - (across - 1) / 2), top + pitch * (row + 0.5))
            for row, column in (divmod(place, across) for place in range(count + 1))
        )
        poses = [Pose(*spot, width / CARD_WIDTH, printing=Printing.TILE) for spot in spots]
        hands.append(HandPlace(poses, box, Printing.TILE, total_at))
    return hands
