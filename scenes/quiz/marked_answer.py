"""This module draws an answer once it has been marked, in a way that no button looks."""

from pygame import FRect

from sprites.paint import plates, theme
from sprites.paint.canvas import Canvas
from sprites.table.marks import mark


def draw_marked_plate(canvas: Canvas, box: FRect, *, is_right: bool) -> str:
    """Draw an ivory plate with a tick or a red one with a cross, and return the ink for it."""
    plates.draw_plate(canvas, box, plates.IVORY_TAG if is_right else plates.RED_TAG)
    canvas.put(mark(right=is_right), (box.right - 26, box.centery))
    return theme.INK if is_right else theme.IVORY


def draw_marked_answer(canvas: Canvas, box: FRect, answer: str, *, is_right: bool) -> None:
    """Draw a short answer on its marked plate."""
    ink = draw_marked_plate(canvas, box, is_right=is_right)
    style = theme.HEADING.sized(round(11 + box.height * 0.28)).tinted(ink)
    with canvas.transcript.set_aside():  # the verdict says as much
        canvas.text(answer, style, (box.centerx - 16, box.centery), width=box.width - 56)
