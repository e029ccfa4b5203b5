"""This module says where things lie on the table, in table units, and fans out a hand of cards."""

from enum import Enum, auto
from math import ceil
from typing import NamedTuple

from pygame import FRect

from game import Card, cards

MENU_HEIGHT = 34
BANNER_HEIGHT = 98
CARD_WIDTH = 180
CARD_HEIGHT = 252
#: The level of the "Player" and "Dealer" headings.
HEADING_Y = 170
#: The level of the tags that give each hand's total.
TAG_Y = 508

#: The areas for the player's cards and for the dealer's.
PLAYER = FRect(60, 222, 840, CARD_HEIGHT)
DEALER = FRect(960, 222, 580, CARD_HEIGHT)
#: The centre of the ring in which a bet is stacked.
BETTING_CIRCLE = (215.0, 352.0)
#: The field in which a bet is typed.
BET_FIELD = FRect(60, 580, 356, 60)
#: The coach's panel.
COACH = FRect(390, 652, 694, 124)
#: The space to the right of the move buttons, for the insurance stake or a Next button.
BESIDE_MOVES = FRect(918, 562, 166, 76)

#: The dealer's tray of chips.
TRAY = FRect(1100, 566, 212, 172)
#: The centres of the deck and of the discard pile.
DECK = (1376.0, 636.0)
DISCARD = (1490.0, 636.0)
#: The size of a card in those piles, as a multiple of its full size.
PILE_SIZE = 0.47

#: The sizes that a hand's cards may have. There are few, so that their pictures can be reused.
_SIZES = (1.0, 0.86, 0.74, 0.62, 0.52, 0.44, 0.36)
#: The shares of a covered card's width and height that must show for its corner to be read.
_INDEX_WIDTH = 0.23
_INDEX_HEIGHT = 0.31
#: The slight angles at which dealt cards come to rest, in degrees.
TILTS = (1.1, -0.9, 0.6, -1.3, 0.9, -0.5, 1.4)
#: The angle of the card that is dealt to a doubled hand.
SIDEWAYS = 90.0


class Printing(Enum):
    """A card's face is printed in one of these ways, according to the room that it has."""

    FULL = auto()
    #: The rank and the suit stand side by side in a strip at the top, for a column of cards.
    COLUMN = auto()
    #: Only the rank is shown, on a small tile.
    TILE = auto()


class Pose(NamedTuple):
    """A pose says where a card lies: its centre in table units, its size and its angle."""

    x: float
    y: float
    #: A multiple of the card's full size.
    size: float = 1
    #: Degrees anticlockwise.
    angle: float = 0
    printing: Printing = Printing.FULL


#: The pose of the deck's top card, from which every card is dealt.
ON_DECK = Pose(DECK[0] - 2, DECK[1] - 4, PILE_SIZE)


class DealerPlaces(NamedTuple):
    """These are the places on a table where cards come from, go to, and are shuffled."""

    on_deck: Pose
    discards: tuple[float, float]
    shuffle: tuple[float, float]


LONE_PLACES = DealerPlaces(ON_DECK, DISCARD, ((DECK[0] + DISCARD[0]) / 2, DECK[1]))


def row(box: FRect, count: int, gap: float) -> list[FRect]:
    """Split `box` into `count` equal boxes side by side, with `gap` table units between them."""
    width = (box.width - gap * (count - 1)) / count
    return [FRect(box.x + n * (width + gap), box.y, width, box.height) for n in range(count)]


def tilt(card: Card | None) -> float:
    """Return the slight angle in degrees at which a card, or a face-down card for None, settles.

    A card always has the same angle, so that its picture can be painted ahead.
    """
    return TILTS[cards.DECK.index(card) % len(TILTS)] if card else -0.9


def fan(box: FRect, count: int, *, doubled: bool = False, largest: float = 1) -> list[Pose]:
    """Return poses for `count` overlapping cards in `box`, as large as leaves each rank in sight.

    If the hand is `doubled`, it has three cards, and the third lies sideways. No card is of a
    size above `largest`.
    """
    size, rows = _size_and_rows(box, count, largest)
    width, height = CARD_WIDTH * size, CARD_HEIGHT * size
    if doubled:
        return _doubled_poses(box, size)
    across = max(1, ceil(count / rows))
    gaps = max(across, 2) - 1
    step = min(width + 12 if count <= 2 else width * 0.74, (box.width - width) / gaps)
    drop = height * _INDEX_HEIGHT
    left, top = box.centerx - step * gaps / 2, box.centery - drop * (rows - 1) / 2
    return [
        Pose(left + step * (n % across), top + drop * (n // across), size) for n in range(count)
    ]


def _doubled_poses(box: FRect, size: float) -> list[Pose]:
    """Return poses for two cards and a sideways third: beside them, or else across their feet."""
    width, height = CARD_WIDTH * size, CARD_HEIGHT * size
    if box.width >= height + width:
        step = min(width * 0.74, (box.width - height) / 2)
        left = box.centerx - height / 2 - step + width / 2
        third = Pose(left + 2 * step + (height - width) / 2, box.centery, size, SIDEWAYS)
        return [Pose(left, box.centery, size), Pose(left + step, box.centery, size), third]
    low = box.centery + (height - width) / 2 + 8
    return [*fan(box, 2), Pose(box.centerx, low, size, SIDEWAYS)]


def _size_and_rows(box: FRect, count: int, largest: float) -> tuple[float, int]:
    """Return the largest card size at which `count` cards fit in `box`, and the rows they need."""
    rows = 1
    for size in (largest, *(each for each in _SIZES if each < largest - 0.1)):
        width, height = CARD_WIDTH * size, CARD_HEIGHT * size
        across = 1 + int((box.width - width) / (width * _INDEX_WIDTH))
        # At least three across, so that a hand does not shrink at its first hit.
        if across >= 3:
            rows = ceil(max(count, 1) / across)
            if height * (1 + _INDEX_HEIGHT * (rows - 1)) <= box.height:
                break
    return size, rows
