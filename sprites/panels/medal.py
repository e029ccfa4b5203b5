"""This module draws the medal that shows a score, such as 8 / 10 or 96%."""

from collections.abc import Sequence

from pygame import Surface

from sprites.paint import theme
from sprites.paint.canvas import LEFT, Canvas
from sprites.paint.pictures import PictureCache, Point, picture
from sprites.paint.shapes import circle, faint, moved, path, rays


@picture
def blank_medal(cache: PictureCache) -> Surface:
    """Paint the blank medal: a dark disc in a ring of brass rays, 280 table units wide."""
    parts = (
        faint(0.8, path(f"{rays(96, 121, 129)} {rays(12, 121, 138)}", stroke=theme.BRASS, pen=1.1)),
        path(circle(114), "#0A131F", theme.BRASS, 2.6),
        path(circle(106), stroke=theme.BRASS_DARK, pen=1.1),
    )
    return cache.svg(moved(140, 140, *parts), 280, 280)


def draw_medal(canvas: Canvas, marks: Sequence[bool | None], at: Point) -> None:
    """Draw a medal centred on `at` that says how many of `marks` are True, out of all of them."""
    x, y = at
    score, large = str(marks.count(True)), theme.HEADLINE.sized(104)
    out_of, small = f"/ {len(marks)}", theme.FIGURE.sized(42)
    canvas.put(blank_medal(), at)
    left = x - (canvas.measure(score, large) + 8 + canvas.measure(out_of, small)) / 2
    with canvas.transcript.read_as(f"{score} of {len(marks)} right"):
        left += canvas.text(score, large, (left, y - 12), LEFT)
        canvas.text(out_of, small, (left + 8, y + 8), LEFT)
        canvas.text("Right", theme.LABEL, (x, y + 56))


def draw_percent_medal(canvas: Canvas, right: int, total: int, at: Point) -> None:
    """Draw a medal with the share that was right. It rounds down, so that 100% means all."""
    x, y = at
    canvas.put(blank_medal(), at)
    share = f"{100 * right // total}%"
    with canvas.transcript.read_as(f"{share} right"):
        canvas.text(share, theme.HEADLINE.sized(76), (x, y - 12), width=180)
        canvas.text("Right", theme.LABEL, (x, y + 50))
