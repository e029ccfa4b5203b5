"""This module paints the marks for right and wrong answers, which differ in shape and colour."""

from pygame import Surface

from sprites.paint import theme
from sprites.paint.canvas import Canvas
from sprites.paint.pictures import PictureCache, Point, picture
from sprites.paint.shapes import chamfered, circle, moved, path


@picture
def mark(cache: PictureCache, right: bool | None) -> Surface:
    """Paint a tick for True, a cross for False or an empty ring for None, 26 table units wide."""
    if right is None:
        body = moved(13, 13, path(circle(12), "#0A2419", theme.BRASS, 1.3))
    elif right:
        tick = path("M6.5,13.5 L11,18 L19.5,8.5", stroke="#0B2015", pen=3)
        body = moved(13, 13, path(circle(13), theme.GAIN)) + tick
    else:
        cross = path("M8,8 L18,18 M18,8 L8,18", stroke=theme.IVORY, pen=3)
        body = path(chamfered(26, 26, 5, 1), "#8A1B29", theme.LOSS, 1.4) + cross
    return cache.svg(body, 26, 26)


@picture
def counter(cache: PictureCache, size: float, face: str, edge: str, ringed: bool) -> Surface:
    """Paint a flat disc of diameter `size`, on which a number can be drawn.

    `face` and `edge` are its colours. If it is `ringed`, an ivory ring goes round it.
    """
    body = path(circle(size / 2 - 0.6), face, edge, 1.2)
    if ringed:
        body += path(circle(size / 2 + 3.5), stroke=theme.IVORY, pen=1.5)
    return cache.svg(moved(size / 2 + 5, size / 2 + 5, body), size + 10, size + 10)


def draw_present_mark(canvas: Canvas, number: int, at: Point) -> None:
    """Draw a ringed disc with `number` on it, for the current question in a row of marks."""
    canvas.put(counter(26, theme.IVORY, theme.IVORY, ringed=True), at)
    with canvas.transcript.set_aside():
        canvas.text(str(number), theme.Style(theme.Face.SANS_BOLD, 17, theme.INK), at)
