"""This module moves a stack of chips along a path across the table."""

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

#: A rounded corner starts at most this many table units before the point that it cuts.
_CORNER_SIZE = 44
_SEGMENTS_PER_CURVE = 8


def curve(*points: Point) -> list[Point]:
    """Return points along the Bézier curve that has these control points."""

    def at(share: float) -> Point:
        row = [Vector2(point) for point in points]
        while len(row) > 1:
            row = [first.lerp(second, share) for first, second in pairwise(row)]
        return row[0].x, row[0].y

    return [at(step / _SEGMENTS_PER_CURVE) for step in range(_SEGMENTS_PER_CURVE + 1)]


def rounded_off(*points: Point) -> list[Point]:
    """Return points along the straight lines that join `points`, with the corners rounded."""
    way = [points[0]]
    for before, corner, after in zip(points, points[1:], points[2:], strict=False):
        here = Vector2(corner)
        into, out = (
            here.move_towards(end, min(_CORNER_SIZE, here.distance_to(end) / 2))
            for end in (before, after)
        )
        way += curve((into.x, into.y), corner, (out.x, out.y))
    return [*way, points[-1]]


@picture
def _spark(cache: PictureCache) -> Surface:
    """Paint one dot of the trail behind sparkling chips."""
    return cache.svg(moved(3, 3, path(circle(1.8), theme.BRASS_LIGHT)), 6, 6)


class Flight:
    """A flight is a stack of chips that travels through the points of `way`, timed by `tween`.

    The chips' width in table units passes evenly through `widths`, of which there are two or more.
    With `sparkles` they leave a trail. They are hidden until the tween starts, and stay where they
    end.
    """

    def __init__(
        self,
        stack: Stack,
        way: Sequence[Point],
        widths: Sequence[float],
        tween: Tween,
        sparkles: bool = False,
    ) -> None:
        self.tween = tween
        self._stack = stack
        self._widths = widths
        self._sparkles = sparkles
        self._way = [Vector2(point) for point in way]
        steps = (first.distance_to(second) for first, second in pairwise(self._way))
        #: The distance along the way to each of its points.
        self._distances = list(accumulate(steps, initial=0.0))

    def _point_at(self, distance: float) -> Point:
        """Return the point that lies `distance` table units along the way."""
        leg = min(bisect(self._distances, distance), len(self._distances) - 1)
        start, end = self._distances[leg - 1 : leg + 1]
        share = min(1, (distance - start) / (end - start or 1))
        point = self._way[leg - 1].lerp(self._way[leg], share)
        return point.x, point.y

    @property
    def place(self) -> tuple[Point, float]:
        """Return the stack's centre and width at this moment, in table units."""
        along = ease(self.tween.share)
        legs = len(self._widths) - 1
        leg = min(int(along * legs), legs - 1)
        width = between(self._widths[leg], self._widths[leg + 1], along * legs - leg)
        return self._point_at(along * self._distances[-1]), width

    def draw(self, canvas: Canvas) -> None:
        """Draw the stack and its trail, or nothing if it has not set off."""
        if not self.tween.share:
            return
        if self._sparkles and not self.tween.done:
            travelled = ease(self.tween.share) * self._distances[-1]
            for step in range(2, 8):
                if (behind := travelled - 20 * step) > 0:
                    canvas.put(_spark(), self._point_at(behind), opacity=1 - step / 9)
        draw_stack(canvas, self._stack, *self.place)
