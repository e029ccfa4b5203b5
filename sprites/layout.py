"""Where things lie on the table."""

from math import ceil
from typing import NamedTuple

from pygame import FRect

MENU_HEIGHT, BANNER_HEIGHT = 34, 98
CARD_WIDTH, CARD_HEIGHT = 180, 252
HEADING_Y, TAG_Y = 170, 508

PLAYER = FRect(60, 222, 840, CARD_HEIGHT)
DEALER = FRect(960, 222, 580, CARD_HEIGHT)
#: Cards that are dealt before the bet lie here, clear of the betting circle.
BEFORE_THE_BET = FRect(420, 222, 480, CARD_HEIGHT)
ACTIONS = FRect(60, 562, 840, 70)
COACH = FRect(60, 646, 840, 126)

DECK, DISCARD = (1166.0, 654.0), (1334.0, 654.0)
PILE_SIZE = 0.58
INSURANCE = (1020.0, 650.0)
DEALER_CHIPS = (1250.0, 340.0)

_SIZES = (1.0, 0.86, 0.74, 0.62, 0.52, 0.44, 0.36)
# How much of a covered card must show for its index to be read, across and down.
_INDEX_WIDTH, _INDEX_HEIGHT = 0.23, 0.31
_TILTS = (1.1, -0.9, 0.6, -1.3, 0.9, -0.5)


class Pose(NamedTuple):
    x: float
    y: float
    size: float = 1
    angle: float = 0


def row(box: FRect, count: int, gap: float) -> list[FRect]:
    """`count` equal boxes side by side."""
    width = (box.width - gap * (count - 1)) / count
    return [FRect(box.x + n * (width + gap), box.y, width, box.height) for n in range(count)]


def hand_boxes(count: int, has_bet: bool = True) -> list[FRect]:
    if count <= 1:
        return [PLAYER if has_bet else BEFORE_THE_BET][:count]
    return row(PLAYER.inflate(20, 0), count, 30 if count == 2 else 22)


def fan(box: FRect, count: int, doubled: bool = False) -> list[Pose]:
    """Poses for a hand in `box`, as large as they can be with every index in sight."""
    size, rows = _fit(box, count - doubled, doubled)
    width, height = CARD_WIDTH * size, CARD_HEIGHT * size
    across = max(1, ceil((count - doubled) / rows))
    # A doubled card lies sideways, so it sticks out further than its place in the fan.
    last = height if doubled else width
    gaps = max(across + doubled, 2) - 1
    step = max(0, min(width + 12 if count <= 2 else width * 0.74, (box.width - last) / gaps))
    drop = height * _INDEX_HEIGHT
    left = box.centerx - (last + step * gaps) / 2
    top = box.centery - (height + drop * (rows - 1)) / 2
    poses = [
        Pose(
            left + width / 2 + step * (place % across),
            top + height / 2 + drop * (place // across),
            size,
            _TILTS[place % len(_TILTS)],
        )
        for place in range(count - doubled)
    ]
    if doubled:
        poses.append(Pose(left + step * gaps + height / 2, top + height - width / 2 + 4, size, 90))
    return poses


def _fit(box: FRect, count: int, doubled: bool) -> tuple[float, int]:
    """The largest card size, and then the fewest rows, at which `count` cards fit."""
    for size in _SIZES:
        width, height = CARD_WIDTH * size, CARD_HEIGHT * size
        # Room for three, so that a hand does not shrink at its first hit.
        spare = box.width - width * (1 + 2 * _INDEX_WIDTH)
        if spare < 0 or (doubled and height > box.width):
            continue
        rows = ceil(max(count, 1) / (3 + int(spare / (width * _INDEX_WIDTH))))
        if height * (1 + _INDEX_HEIGHT * (rows - 1)) <= box.height:
            break
    return size, rows
