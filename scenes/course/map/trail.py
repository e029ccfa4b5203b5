"""This module places the steps on the map, and draws the trail that joins them."""

from collections.abc import Sequence
from itertools import pairwise
from math import cos, pi, sin

from pygame import FRect, Surface

from sprites.paint import theme
from sprites.paint.canvas import LEFT, Canvas
from sprites.paint.pictures import PictureCache, Point, picture
from sprites.paint.shapes import circle, moved, path

#: Each part's discs are spread along one of these lines.
FIRST_ROW = FRect(180, 290, 1240, 0)
SECOND_ROW = FRect(280, 578, 1040, 0)
#: The trail runs back at this level, through the second part's heading.
RETURN_Y = 464
_HEADING_HALF_WIDTH = 180
_DOT_PITCH = 12
#: The trail stops this far from a disc's centre.
_CLEARANCE = 58


def places_along(line: FRect, count: int) -> list[Point]:
    """Return the centres of `count` discs, spread evenly from one end of `line` to the other."""
    return [(line.left + line.width * place / (count - 1), line.top) for place in range(count)]


@picture
def _dots(cache: PictureCache, length: int) -> Surface:
    """Paint a level run of dots."""
    dots = (moved(x + 3, 3, path(circle(2), theme.BRASS)) for x in range(0, length - 3, _DOT_PITCH))
    return cache.svg("".join(dots), length, 6)


@picture
def _bend(cache: PictureCache, radius: int, side: int) -> Surface:
    """Paint half a circle of dots, which bulges right for a `side` of 1, and left for -1."""
    count, middle = round(pi * radius / _DOT_PITCH), radius + 3
    turns = (pi * n / count for n in range(count + 1))
    places = ((middle + side * radius * sin(turn), middle - radius * cos(turn)) for turn in turns)
    dots = (moved(round(x, 1), round(y, 1), path(circle(2), theme.BRASS)) for x, y in places)
    return cache.svg("".join(dots), 2 * middle, 2 * middle)


def _draw_dots(canvas: Canvas, left: float, right: float, y: float) -> None:
    canvas.put(_dots(round(right - left)), (left, y), LEFT, opacity=0.8)


def draw_row(canvas: Canvas, places: Sequence[Point], passed: Sequence[bool]) -> None:
    """Join a row of discs. The line is solid where it leaves a step that has been passed."""
    for ((left, y), (right, _)), is_passed in zip(pairwise(places), passed, strict=False):
        if is_passed:
            canvas.fill(theme.BRASS_LIGHT, FRect(left, y - 1.5, right - left, 3))
        else:
            _draw_dots(canvas, left + _CLEARANCE, right - _CLEARANCE + 6, y)


def draw_return(canvas: Canvas) -> None:
    """Draw the trail from the end of the first row back to the start of the second."""
    right, left = FIRST_ROW.right + _CLEARANCE + 4, SECOND_ROW.left - _CLEARANCE - 24
    for x, top, bottom, side in (
        (right, FIRST_ROW.top, RETURN_Y, 1),
        (left, RETURN_Y, SECOND_ROW.top, -1),
    ):
        canvas.put(_bend(round((bottom - top) / 2), side), (x, (top + bottom) / 2), opacity=0.8)
    _draw_dots(canvas, left + 9, 800 - _HEADING_HALF_WIDTH, RETURN_Y)
    _draw_dots(canvas, 800 + _HEADING_HALF_WIDTH, right - 4, RETURN_Y)
    _draw_dots(canvas, left + 9, SECOND_ROW.left - _CLEARANCE + 8, SECOND_ROW.top)
