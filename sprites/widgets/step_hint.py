"""This module shows which of a controller's buttons change a value."""

from pygame import FRect

from sprites.paint import plates, theme
from sprites.paint.canvas import Canvas
from sprites.widgets.actions import Action, cap_of

_CAP = theme.Style(theme.Face.SANS_BOLD, 17, theme.INK)
_TAG = FRect(0, 0, 36, 22)


def draw_step_hint(canvas: Canvas, box: FRect) -> None:
    """Draw the caps for less and for more on the lower corners of the value's `box`."""
    for action, x in ((Action.LESS, box.left + 4), (Action.MORE, box.right - 4)):
        tag = _TAG.move_to(center=(x, box.bottom))
        plates.draw_plate(canvas, tag, plates.IVORY_TAG)
        canvas.text(cap_of(action), _CAP, tag.center)
