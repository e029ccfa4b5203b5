"""Chips on their way somewhere."""

from bisect import bisect
from collections.abc import Sequence
from itertools import accumulate, pairwise

from pygame import Surface, Vector2

from sprites.paint import theme
from sprites.paint.canvas import Canvas
from sprites.paint.pictures import PictureCache, Point, picture
from sprites.paint.shapes import circle, moved, path
from sprites.paint.tween import Tween, between, ease
from sprites.table.chip import Stack, draw_stack

_CORNER = 44
_STEPS = 8


def curve(*points: Point) -> list[Point]:
    """Points along the Bézier curve that these control."""

    def at(share: float) -> Point:
        row = [Vector2(point) for point in points]
        while len(row) > 1:
            row = [first.lerp(second, share) for first, second in pairwise(row)]
        return row[0].x, row[0].y

    return [at(step / _STEPS) for step in range(_STEPS + 1)]


def rounded_off(*points: Point) -> list[Point]:
    """The way from point to point, with its corners rounded."""
    way = [points[0]]
    for before, corner, after in zip(points, points[1:], points[2:], strict=False):
        here = Vector2(corner)
        into, out = (
            here.move_towards(end, min(_CORNER, here.distance_to(end) / 2))
            for end in (before, after)
        )
        way += curve((into.x, into.y), corner, (out.x, out.y))
    return [*way, points[-1]]


@picture
def _spark(cache: PictureCache) -> Surface:
    return cache.svg(moved(3, 3, path(circle(1.8), theme.BRASS_LIGHT)), 6, 6)


class Flight:
    """A stack that goes along `way`, passing evenly through `widths`. It stays where it ends."""

    def __init__(
        self,
        stack: Stack,
        way: Sequence[Point],
        widths: Sequence[float],
        tween: Tween,
        sparkles: bool = False,
    ) -> None:
        self._stack, self._widths, self.tween, self._sparkles = stack, widths, tween, sparkles
        self._way = [Vector2(point) for point in way]
        steps = (first.distance_to(second) for first, second in pairwise(self._way))
        self._marks = list(accumulate(steps, initial=0.0))

    def _point(self, distance: float) -> Point:
        leg = min(bisect(self._marks, distance), len(self._marks) - 1)
        start, end = self._marks[leg - 1 : leg + 1]
        point = self._way[leg - 1].lerp(
            self._way[leg], min(1, (distance - start) / (end - start or 1))
        )
        return point.x, point.y

    @property
    def place(self) -> tuple[Point, float]:
        """Where it is now, and how wide."""
        along, legs = ease(self.tween.share), len(self._widths) - 1
        leg = min(int(along * legs), legs - 1)
        width = between(self._widths[leg], self._widths[leg + 1], along * legs - leg)
        return self._point(along * self._marks[-1]), width

    def draw(self, canvas: Canvas) -> None:
        if not self.tween.share:
            return
        gone = ease(self.tween.share) * self._marks[-1]
        for step in range(2, 8) if self._sparkles and not self.tween.done else ():
            if (behind := gone - 20 * step) > 0:
                canvas.put(_spark(), self._point(behind), opacity=1 - step / 9)
        draw_stack(canvas, self._stack, *self.place)
