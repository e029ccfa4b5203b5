"""This module finds what lies to the left of a box on the screen, to its right, above or below."""

from collections.abc import Mapping
from typing import TypeVar

from pygame import Event, FRect

from sprites.widgets.actions import Action, means

Target = TypeVar("Target")

#: The way across and down that each arrow moves the focus.
DIRECTIONS = {
    Action.LEFT: (-1, 0),
    Action.RIGHT: (1, 0),
    Action.UP: (0, -1),
    Action.DOWN: (0, 1),
}
#: The arrow that each way of the D-pad points like.
PAD_ARROWS = {
    Action.PAD_LEFT: Action.LEFT,
    Action.PAD_RIGHT: Action.RIGHT,
    Action.PAD_UP: Action.UP,
    Action.PAD_DOWN: Action.DOWN,
}


def arrow_of(event: Event) -> Action | None:
    """Return the arrow that a key or the D-pad points like, or None for any other event."""
    return next((arrow for pad, arrow in PAD_ARROWS.items() if means(event, pad, arrow)), None)


def are_level(one: FRect, other: FRect) -> bool:
    """Return whether two boxes are in the same row."""
    return one.top < other.centery < one.bottom or other.top < one.centery < other.bottom


def nearest(start: FRect, boxes: Mapping[Target, FRect], arrow: Action) -> Target | None:
    """Return whose box an arrow key leads to from `start`, or None if there is none that way."""
    across, down = DIRECTIONS[arrow]

    def gap_ahead(box: FRect) -> float:
        if across:
            return box.left - start.right if across > 0 else start.left - box.right
        return box.top - start.bottom if down > 0 else start.top - box.bottom

    def distance(target: Target) -> float:
        # Left and Right keep to the row. Up and Down may go far to one side.
        box = boxes[target]
        if across:
            return gap_ahead(box) + 4 * abs(box.centery - start.centery)
        return gap_ahead(box) + 0.2 * abs(box.centerx - start.centerx)

    return min((each for each in boxes if gap_ahead(boxes[each]) > -1), key=distance, default=None)
