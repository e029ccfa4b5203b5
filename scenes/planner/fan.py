"""How a bankroll may go over a trip: the middle half of trips, and the middle nine tenths."""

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

# The lines bend most at the start, so the moments are closest there.
_MOMENTS = [(n / 20) ** 2 for n in range(21)]
_FIGURES = theme.NOTE.sized(17)
_BOLD = theme.Style(theme.Face.SANS_BOLD, 18, theme.BRASS_LIGHT)
_OUTER = 0.17
_INNER = 0.34
_PAD = 6
_LINE = 23

Lines = tuple[tuple[float, ...], ...]


class Fan(NamedTuple):
    trip: Trip
    #: For each of FAN, the bankroll at each moment, and where it ends in words.
    lines: Lines
    endings: list[str]

    @classmethod
    def of(cls, trip: Trip) -> "Fan":
        lines = (tuple(trip.bankroll_at(share, trip.hours * n) for n in _MOMENTS) for share in FAN)
        return cls(trip, tuple(lines), [ending(trip, share) for share in FAN])


def _round_step(least: float) -> float:
    power = 10.0 ** floor(log10(least))
    return next(power * times for times in (1, 2, 5, 10) if power * times >= least)


@picture
def _bands(cache: PictureCache, depths: Lines, width: int, height: int) -> Surface:
    """Depths are shares of the height, from the top."""
    points = [
        [f"{n * width:.1f},{_PAD + y * height:.1f}" for n, y in zip(_MOMENTS, line, strict=True)]
        for line in depths
    ]

    def band(top: int, opacity: float) -> str:
        edges = " L".join(points[top]), " L".join(reversed(points[-1 - top]))
        return faint(opacity, path("M{} L{} Z".format(*edges), theme.BRASS)) + faint(
            0.4 + opacity, path("M{} M{}".format(*edges), stroke=theme.BRASS, pen=1.1)
        )

    median = path(f"M{' L'.join(points[2])}", stroke=theme.IVORY, pen=2.8)
    end = moved(width, _PAD + depths[2][-1] * height, path(circle(4.5), theme.IVORY))
    body = band(0, _OUTER) + band(1, _INNER) + median + end
    return cache.svg(body, width + _PAD, height + 2 * _PAD)


@picture
def _swatch(cache: PictureCache, colour: str) -> Surface:
    return cache.svg(path("M1,1 h24 v14 h-24 Z", colour, theme.BRASS, 1.1), 26, 16)


def draw_fan_key(canvas: Canvas, right: float, y: float) -> None:
    for words, colour in (("90% of trips", "#2C2D2A"), ("50% of trips", "#635637")):
        right -= canvas.text(words, _FIGURES, (right, y), RIGHT) + 34
        canvas.put(_swatch(colour), (right, y), LEFT)
        right -= 24


def draw_fan(canvas: Canvas, well: FRect, fan: Fan) -> None:
    start, cents = fan.trip.bankroll, [each for line in fan.lines for each in line]
    step = round(_round_step(max(1, (max(cents) - min(cents)) / 6)))
    low, high = step * floor(min(cents) / step), step * ceil(max(cents) / step)
    widest = max(
        canvas.measure(words, _BOLD) for words in (dollars(high), dollars(start), *fan.endings)
    )
    left, right = max(82, widest + 24), max(196, widest + 126)
    plot = FRect(well.left + left, well.top + 24, round(well.width - left - right), 242)

    def depth(amount: float) -> float:
        return round((high - amount) / max(1, high - low), 3)

    def level(amount: float) -> float:
        return plot.top + depth(amount) * plot.height

    for amount in range(low, high + 1, step):
        canvas.fill("#223145", FRect(plot.left, level(amount), plot.width, 1))
        if abs(level(amount) - level(start)) > _LINE - 4:
            canvas.text(dollars(amount), _FIGURES, (plot.left - 10, level(amount)), RIGHT)
    canvas.text(dollars(start), _BOLD.tinted(theme.IVORY), (plot.left - 10, level(start)), RIGHT)
    depths = tuple(tuple(map(depth, line)) for line in fan.lines)
    canvas.put(_bands(depths, *map(round, plot.size)), plot.midleft, LEFT)
    canvas.put(dashes(round(plot.width)), (plot.centerx, level(start)))
    levels = _spaced([level(line[-1]) for line in fan.lines], plot)
    for y, words, name in zip(levels, fan.endings, FAN.values(), strict=True):
        style = _BOLD.tinted(theme.IVORY) if name == FAN[0.5] else _BOLD
        canvas.text(words, style, (plot.right + 14, y), LEFT)
        canvas.text(name, _FIGURES, (plot.right + max(84, widest + 26), y), LEFT)
    _draw_hours(canvas, plot, fan.trip.hours, well.bottom - 18)


def _spaced(levels: Sequence[float], plot: FRect) -> list[float]:
    """Labels that would overlap move apart, and stay beside the plot."""
    spaced: list[float] = []
    for place, y in enumerate(levels):
        lowest = plot.bottom - _PAD - _LINE * (len(levels) - 1 - place)
        spaced.append(min(max(y, spaced[-1] + _LINE if spaced else y), lowest))
    return spaced


def _draw_hours(canvas: Canvas, plot: FRect, hours: float, y: float) -> None:
    canvas.text("Start", _FIGURES, (plot.left, y), LEFT)
    canvas.text(hours_words(hours), _FIGURES, (plot.right, y))
    step = _round_step(hours / 5)
    for n in range(1, ceil(0.84 * hours / step)):
        canvas.text(f"{n * step:,g}", _FIGURES, (plot.left + plot.width * n * step / hours, y))
