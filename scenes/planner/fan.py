"""This module draws the trip planner's fan chart, which shows how a bankroll may go over time.

An inner band holds the middle 50% of trips, and an outer band the middle 90%.
"""

from collections.abc import Sequence
from math import ceil, floor, log10
from typing import NamedTuple

from pygame import FRect, Surface

from game.money import dollars
from game.planner.trip import Trip
from game.planner.words import FAN, ending, hours_words
from sprites.paint import theme
from sprites.paint.canvas import LEFT, RIGHT, Canvas
from sprites.paint.pictures import PictureCache, picture
from sprites.paint.shapes import circle, faint, moved, path
from sprites.panels.graph import dashes

#: The times at which the lines are computed, as shares of the trip. The lines bend most at the
#: start, so the times are closest there.
_MOMENTS = [(n / 20) ** 2 for n in range(21)]
_LABEL_STYLE = theme.NOTE.sized(17)
_BOLD = theme.Style(theme.Face.SANS_BOLD, 18, theme.BRASS_LIGHT)
_OUTER_OPACITY = 0.17
_INNER_OPACITY = 0.34
#: The margin around the bands that leaves room for the median's dot, in table units.
_PAD = 6
_LABEL_HEIGHT = 23
_MEDIAN = 0.5

#: A line for each percentile in FAN, from best to worst, with a value for each of `_MOMENTS`.
Lines = tuple[tuple[float, ...], ...]


class Fan(NamedTuple):
    """A fan holds the figures for one trip's chart: five percentiles of the bankroll over time."""

    trip: Trip
    #: The bankroll in cents along each percentile's line.
    lines: Lines
    #: The label at the end of each line, which says how the trip ends there.
    endings: list[str]

    @classmethod
    def of(cls, trip: Trip) -> "Fan":
        """Compute the percentile lines and their labels for `trip`."""
        lines = (tuple(trip.bankroll_at(share, trip.hours * n) for n in _MOMENTS) for share in FAN)
        return cls(trip, tuple(lines), [ending(trip, share) for share in FAN])


def _round_step(least: float) -> float:
    """Return the smallest axis step of 1, 2 or 5 times a power of ten that is at least `least`."""
    power = 10.0 ** floor(log10(least))
    return next(power * times for times in (1, 2, 5, 10) if power * times >= least)


@picture
def _bands(cache: PictureCache, depths: Lines, width: int, height: int) -> Surface:
    """Paint the two bands and the median line, on a plot of `width` by `height` table units.

    `depths` gives each point as a share of the height, measured from the top.
    """
    points = [
        [f"{n * width:.1f},{_PAD + y * height:.1f}" for n, y in zip(_MOMENTS, line, strict=True)]
        for line in depths
    ]

    def band(top: int, opacity: float) -> str:
        """Return the SVG of the band between line number `top` and its opposite line."""
        upper = " L".join(points[top])
        lower = " L".join(reversed(points[-1 - top]))
        area = path(f"M{upper} L{lower} Z", theme.BRASS)
        edges = path(f"M{upper} M{lower}", stroke=theme.BRASS, pen=1.1)
        return faint(opacity, area) + faint(0.4 + opacity, edges)

    median = path(f"M{' L'.join(points[2])}", stroke=theme.IVORY, pen=2.8)
    end = moved(width, _PAD + depths[2][-1] * height, path(circle(4.5), theme.IVORY))
    body = band(0, _OUTER_OPACITY) + band(1, _INNER_OPACITY) + median + end
    return cache.svg(body, width + _PAD, height + 2 * _PAD)


def draw_fan(canvas: Canvas, well: FRect, fan: Fan) -> None:
    """Draw the fan chart in the box `well`, with dollars up the side and hours along the bottom.

    A dashed line marks the starting bankroll, and each percentile is labelled at the right.
    """
    ends = "; ".join(
        f"{name}, {words}" for name, words in zip(FAN.values(), fan.endings, strict=True)
    )
    hours = hours_words(fan.trip.hours)
    with canvas.transcript.read_as(f"A graph of how trips of {hours} end. {ends}"):
        _draw_plot(canvas, well, fan)


def _draw_plot(canvas: Canvas, well: FRect, fan: Fan) -> None:
    start = fan.trip.bankroll
    cents = [each for line in fan.lines for each in line]
    step = round(_round_step(max(1, (max(cents) - min(cents)) / 6)))
    low, high = step * floor(min(cents) / step), step * ceil(max(cents) / step)
    widest = max(
        canvas.measure(words, _BOLD) for words in (dollars(high), dollars(start), *fan.endings)
    )
    left, right = max(82, widest + 24), max(196, widest + 126)
    plot = FRect(well.left + left, well.top + 24, round(well.width - left - right), 236)

    def depth(amount: float) -> float:
        """Return how far down the plot `amount` cents lies, from 0 at the top to 1."""
        return round((high - amount) / max(1, high - low), 3)

    def level(amount: float) -> float:
        """Return the y of `amount` cents, in table units."""
        return plot.top + depth(amount) * plot.height

    for amount in range(low, high + 1, step):
        canvas.fill("#223145", FRect(plot.left, level(amount), plot.width, 1))
        if abs(level(amount) - level(start)) > _LABEL_HEIGHT - 4:
            canvas.text(dollars(amount), _LABEL_STYLE, (plot.left - 10, level(amount)), RIGHT)
    canvas.text(dollars(start), _BOLD.tinted(theme.IVORY), (plot.left - 10, level(start)), RIGHT)
    depths = tuple(tuple(map(depth, line)) for line in fan.lines)
    canvas.put(_bands(depths, *map(round, plot.size)), plot.midleft, LEFT)
    canvas.put(dashes(round(plot.width)), (plot.centerx, level(start)))
    levels = _spaced([level(line[-1]) for line in fan.lines], plot)
    for y, words, (share, name) in zip(levels, fan.endings, FAN.items(), strict=True):
        style = _BOLD.tinted(theme.IVORY) if share == _MEDIAN else _BOLD
        canvas.text(words, style, (plot.right + 14, y), LEFT)
        canvas.text(name, _LABEL_STYLE, (plot.right + max(84, widest + 26), y), LEFT)
    _draw_hours(canvas, plot, fan.trip.hours, well.bottom - 18)


def _spaced(levels: Sequence[float], plot: FRect) -> list[float]:
    """Return the y of each label, top first, moved so that none overlaps or falls too low."""
    spaced: list[float] = []
    for place, y in enumerate(levels):
        lowest = plot.bottom - _PAD - _LABEL_HEIGHT * (len(levels) - 1 - place)
        highest = spaced[-1] + _LABEL_HEIGHT if spaced else y
        spaced.append(min(max(y, highest), lowest))
    return spaced


def _draw_hours(canvas: Canvas, plot: FRect, hours: float, y: float) -> None:
    """Draw the time axis's labels at level `y`, from "Start" to the trip's length in `hours`."""
    canvas.text("Start", _LABEL_STYLE, (plot.left, y), LEFT)
    canvas.text(hours_words(hours), _LABEL_STYLE, (plot.right, y))
    step = _round_step(hours / 5)
    for n in range(1, ceil(0.84 * hours / step)):
        canvas.text(f"{n * step:,g}", _LABEL_STYLE, (plot.left + plot.width * n * step / hours, y))
