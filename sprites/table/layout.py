"""Where things lie on the table."""

from math import ceil
from typing import NamedTuple

from pygame import FRect

from game import Card, cards

MENU_HEIGHT = 34
BANNER_HEIGHT = 98
CARD_WIDTH = 180
CARD_HEIGHT = 252
HEADING_Y = 170
TAG_Y = 508

PLAYER = FRect(60, 222, 840, CARD_HEIGHT)
DEALER = FRect(960, 222, 580, CARD_HEIGHT)
BETTING_CIRCLE = (215.0, 352.0)
BET_FIELD = FRect(60, 580, 356, 60)
COACH = FRect(272, 652, 812, 124)
BESIDE_MOVES = FRect(918, 562, 166, 76)

TRAY = FRect(1100, 566, 212, 172)
DECK = (1376.0, 636.0)
DISCARD = (1490.0, 636.0)
PILE_SIZE = 0.47

_SIZES = (1.0, 0.86, 0.74, 0.62, 0.52, 0.44, 0.36)
# How much of a covered card must show for its index to be read, across and down.
_INDEX_WIDTH = 0.23
_INDEX_HEIGHT = 0.31
TILTS = (1.1, -0.9, 0.6, -1.3, 0.9, -0.5, 1.4)
SIDEWAYS = 90.0


class Pose(NamedTuple):
    x: float
    y: float
    size: float = 1
    angle: float = 0


ON_DECK = Pose(DECK[0] - 2, DECK[1] - 4, PILE_SIZE)


def row(box: FRect, count: int, gap: float) -> list[FRect]:
    """`count` equal boxes side by side."""
    width = (box.width - gap * (count - 1)) / count
    return [FRect(box.x + n * (width + gap), box.y, width, box.height) for n in range(count)]


def tilt(card: Card | None) -> float:
    """How a card settles. Each has its own way, so its picture can be painted ahead."""
    return TILTS[cards.DECK.index(card) % len(TILTS)] if card else -0.9


def fan(box: FRect, count: int, doubled: bool = False) -> list[Pose]:
    """Poses for a hand in `box`, as large as they can be with every index in sight."""
    size, rows = _fit(box, count)
    width, height = CARD_WIDTH * size, CARD_HEIGHT * size
    if doubled:
        return _doubled(box, size)
    across = max(1, ceil(count / rows))
    gaps = max(across, 2) - 1
    step = min(width + 12 if count <= 2 else width * 0.74, (box.width - width) / gaps)
    drop = height * _INDEX_HEIGHT
    left, top = box.centerx - step * gaps / 2, box.centery - drop * (rows - 1) / 2
    return [
        Pose(left + step * (n % across), top + drop * (n // across), size) for n in range(count)
    ]


def _doubled(box: FRect, size: float) -> list[Pose]:
    """Two cards, and a third sideways: beside them if there is room, or else across their feet."""
    width, height = CARD_WIDTH * size, CARD_HEIGHT * size
    if box.width >= height + width:
        step = min(width * 0.74, (box.width - height) / 2)
        left = box.centerx - height / 2 - step + width / 2
        third = Pose(left + 2 * step + (height - width) / 2, box.centery, size, SIDEWAYS)
        return [Pose(left, box.centery, size), Pose(left + step, box.centery, size), third]
    low = box.centery + (height - width) / 2 + 8
    return [*fan(box, 2), Pose(box.centerx, low, size, SIDEWAYS)]


def _fit(box: FRect, count: int) -> tuple[float, int]:
    """The largest card size, and then the fewest rows, at which `count` cards fit."""
    rows = 1
    for size in _SIZES:
        width, height = CARD_WIDTH * size, CARD_HEIGHT * size
        across = 1 + int((box.width - width) / (width * _INDEX_WIDTH))
        # At least three across, so that a hand does not shrink at its first hit.
        if across >= 3:
            rows = ceil(max(count, 1) / across)
            if height * (1 + _INDEX_HEIGHT * (rows - 1)) <= box.height:
                break
    return size, rows
