"""This module draws line graphs of amounts of money."""

from collections.abc import Sequence

from pygame import FRect, Surface

from game.money import DOLLAR, dollars
from sprites.paint import plates, theme
from sprites.paint.canvas import LEFT, RIGHT, Canvas
from sprites.paint.pictures import PictureCache, picture
from sprites.paint.shapes import circle, faint, gradient, moved, path

#: A long series is cut into this many runs of values, and two of each run are drawn.
_BUCKETS = 120
#: A graph that spans this many cents or more is labelled in whole dollars.
_WHOLE_DOLLARS_FROM = 10 * DOLLAR
_LABEL_STYLE = theme.NOTE.sized(17)


def thinned(values: Sequence[float]) -> tuple[float, ...]:
    """Return a series cut down to at most 242 points for drawing, without losing its extremes.

    The first and last values are kept, and so are the lowest and highest of each of 120 runs, in
    their order. A series of 240 values or fewer is returned whole.
    """
    if len(values) <= 2 * _BUCKETS:
        return tuple(values)
    points = [values[0]]
    for n in range(_BUCKETS):
        bucket = values[n * len(values) // _BUCKETS : (n + 1) * len(values) // _BUCKETS]
        points += sorted((min(bucket), max(bucket)), key=bucket.index)
    return (*points, values[-1])


@picture
def _line(
    cache: PictureCache, heights: tuple[float, ...], base: float, width: int, height: int, dot: str
) -> Surface:
    """Paint a line through evenly spaced `heights`, with a dot at its peak and one at its end.

    The area between the line and the level `base` is shaded. Heights and `base` are shares of the
    picture's height, from 0 at the bottom to 1 at the top. `dot` is the last dot's colour.
    """
    pad = 6
    ys = [height - pad - share * (height - 2 * pad) for share in (base, *heights)]
    xs = [pad + (width - 2 * pad) * n / (len(heights) - 1) for n in range(len(heights))]
    points = " L".join(f"{x:.1f},{y:.1f}" for x, y in zip(xs, ys[1:], strict=True))
    peak = heights.index(max(heights))
    shapes = (
        gradient("wash", height, theme.BRASS, "#3A3A34"),
        faint(0.3, path(f"M{xs[0]},{ys[0]} L{points} V{ys[0]} Z", "url(#wash)")),
        path(f"M0,{ys[0]} H{width}", stroke="#5A6B80", pen=1),
        f'<g stroke-linejoin="round">{path(f"M{points}", stroke=theme.BRASS_LIGHT, pen=2.2)}</g>',
        moved(xs[peak], ys[peak + 1], path(circle(4.5), theme.IVORY)),
        moved(xs[-1], ys[-1], path(circle(4.5), dot)),
    )
    return cache.svg("".join(shapes), width, height)


def draw_graph(
    canvas: Canvas,
    box: FRect,
    cents: tuple[float, ...],
    base: float,
    ends: tuple[str, str],
    *,
    is_cost: bool = False,
) -> None:
    """Draw a line graph of `cents` from left to right in `box`, over a level line at `base` cents.

    `ends` are the captions under its left and right ends. With fewer than two points there is no
    graph, and `ends[0]` is shown in its place to say why. With `is_cost`, a fall is good news.
    """
    plates.draw_plate(canvas, box, plates.WELL)
    if len(cents) < 2:
        canvas.text(ends[0], theme.ASIDE.sized(22), box.center, width=box.width - 40)
        return
    with canvas.transcript.read_as(f"A graph from {ends[0]} to {ends[1]}. {course_of(cents)}"):
        _draw_plot(canvas, box, cents, base, ends, is_cost=is_cost)


def course_of(cents: Sequence[float]) -> str:
    """Return the sentence that says what a line of a graph does.

    >>> course_of([500, 900, 0, 250])
    'It starts at $5 and ends at $2.50, with a high of $9 and a low of $0.'
    """
    points = cents[0], cents[-1], max(cents), min(cents)
    first, last, high, low = (dollars(round(each)) for each in points)
    return f"It starts at {first} and ends at {last}, with a high of {high} and a low of {low}."


def _draw_plot(
    canvas: Canvas,
    box: FRect,
    cents: tuple[float, ...],
    base: float,
    ends: tuple[str, str],
    *,
    is_cost: bool,
) -> None:
    low, high = min(base, *cents), max(base, *cents)
    span = high - low or 1
    step = DOLLAR if span >= _WHOLE_DOLLARS_FROM else 1
    labels = {round(each / step) * step: each for each in (base, low, high)}
    margin = 22 + max(canvas.measure(dollars(amount), _LABEL_STYLE) for amount in labels)
    plot = FRect(box.left + margin, box.top + 14, box.width - margin - 14, box.height - 46)
    heights = tuple(round((each - low) / span, 3) for each in cents)
    dot = theme.gain_or_loss(cents[0] - cents[-1] if is_cost else cents[-1] - cents[0])
    width, height = map(round, plot.size)
    canvas.put(_line(heights, (base - low) / span, width, height, dot), plot.center)
    label_levels: list[float] = []
    for amount, exact in reversed(labels.items()):
        y = plot.bottom - 6 - (exact - low) / span * (plot.height - 12)
        if all(abs(y - other) > 18 for other in label_levels):
            label_levels.append(y)
            canvas.text(dollars(amount), _LABEL_STYLE, (plot.left - 6, y), RIGHT)
    canvas.text(ends[0], _LABEL_STYLE, (plot.left + 6, box.bottom - 17), LEFT)
    canvas.text(ends[1], _LABEL_STYLE, (plot.right - 6, box.bottom - 17), RIGHT)


@picture
def dashes(cache: PictureCache, width: int) -> Surface:
    """Paint a horizontal dashed line, `width` table units long."""
    strokes = " ".join(f"M{x},1 h5" for x in range(0, width - 5, 10))
    return cache.svg(path(strokes, stroke="#9AA6B2", pen=1.1), width, 2)


def draw_cash_graph(canvas: Canvas, box: FRect, cents: tuple[float, ...], best: int) -> None:
    """Draw the player's cash through a whole game in `box`, on a scale that starts at $0.

    A dashed line marks `best`, the player's record in cents, unless that is 0.
    """
    with canvas.transcript.read_as(f"A graph of the cash. {course_of(cents)}"):
        _draw_cash_plot(canvas, box, cents, best)


def _draw_cash_plot(canvas: Canvas, box: FRect, cents: tuple[float, ...], best: int) -> None:
    plates.draw_plate(canvas, box, plates.WELL)
    top = max(best, *cents)
    labels = {0: dollars(0), cents[0]: dollars(round(cents[0]))} | ({best: "Best"} if best else {})
    margin = 24 + max(canvas.measure(label, _LABEL_STYLE) for label in labels.values())
    plot = FRect(box.left + margin, box.top + 13, box.width - margin - 10, box.height - 24)
    label_levels: list[float] = []
    for amount, label in reversed(labels.items()):
        y = plot.bottom - 6 - amount / top * (plot.height - 12)
        if amount == best != 0:
            canvas.put(dashes(round(plot.width)), (plot.centerx, y))
        else:
            canvas.fill(theme.DIVIDER, FRect(plot.left, y, plot.width, 1))
        if all(abs(y - other) > 17 for other in label_levels):
            label_levels.append(y)
            canvas.text(label, _LABEL_STYLE, (plot.left - 8, y), RIGHT)
    heights = tuple(round(each / top, 3) for each in cents)
    width, height = map(round, plot.size)
    dot = theme.gain_or_loss(cents[-1] - cents[0])
    canvas.put(_line(heights, 0, width, height, dot), plot.center)
