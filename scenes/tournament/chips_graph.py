"""This module draws everyone's chips through a tournament, as one line for each seat."""

from pygame import FRect, Surface

from game.money import DOLLAR, dollars
from game.tournament.entry import Entry, Finish
from game.tournament.tournament import HANDS
from sprites.paint import plates, theme
from sprites.paint.canvas import LEFT, RIGHT, Canvas
from sprites.paint.pictures import PictureCache, Point, picture
from sprites.paint.shapes import circle, moved, path
from sprites.panels.graph import course_of

_AXIS = theme.NOTE.sized(17)
_NAME = theme.STRONG.sized(18)
#: The colours of people's lines, in the order of their seats.
_PEOPLES_COLOURS = "#FFE9A0", "#FFFFFF", "#8FB8FF", "#F5B8E0"
#: The colour of each computer player's line, which is that of its emblem.
_RIVALS_COLOURS = {
    "Tortoise": "#A9C46A",
    "Bull": "#EC6A82",
    "Magpie": "#D38BE0",
    "Heron": "#6FC3CB",
    "Fox": "#EE9657",
    "Owl": "#A39DF2",
}
#: The amounts by which the level lines may be apart, in dollars.
_STEPS = 50, 100, 250, 500, 1000, 2500, 5000, 10_000
_NAME_PITCH = 21
_PAD = 6


@picture
def _line(
    cache: PictureCache, points: tuple[Point, ...], size: Point, colour: str, pen: float
) -> Surface:
    """Paint a line through points in a box of this size, with a dot at its end and a margin."""
    outline = "M" + " L".join(f"{x:.1f},{y:.1f}" for x, y in points)
    line = f'<g stroke-linejoin="round">{path(outline, stroke=colour, pen=pen)}</g>'
    dot = moved(*points[-1], path(circle(pen + 1.6), colour))
    return cache.svg(moved(_PAD, _PAD, line, dot), size[0] + 2 * _PAD, size[1] + 2 * _PAD)


def draw_chips_graph(canvas: Canvas, box: FRect, finish: Finish) -> None:
    """Draw each seat's chips after each hand in `box`, with its name at the end of its line."""
    lines = " ".join(
        f"{seat.player}: {course_of(chips)}"
        for seat, chips in zip(finish.entry.seats, zip(*finish.history, strict=True), strict=True)
    )
    with canvas.transcript.read_as(f"A graph of everyone’s chips, hand by hand. {lines}"):
        _draw_plot(canvas, box, finish)


def _draw_plot(canvas: Canvas, box: FRect, finish: Finish) -> None:
    plates.draw_plate(canvas, box, plates.WELL)
    history, entry = finish.history, finish.entry
    plot = FRect(box.left + 74, box.top + 22, box.width - 170, box.height - 64)
    low, high, hands = min(map(min, history)), max(map(max, history)), len(history) - 1

    def down(cents: int) -> float:
        return plot.height * (high - cents) / (high - low) if high > low else plot.height / 2

    step = DOLLAR * next((each for each in _STEPS if high - low < 4 * each * DOLLAR), _STEPS[-1])
    for cents in range(-(-low // step) * step, high + 1, step):
        y = plot.top + down(cents)
        canvas.fill(theme.DIVIDER, FRect(plot.left, y, plot.width, 1))
        canvas.text(dollars(cents), _AXIS, (plot.left - 9, y), RIGHT)
    _draw_hand_numbers(canvas, plot, hands)
    order = sorted(range(len(entry.seats)), key=lambda seat: entry.seats[seat].is_computer)
    for seat in reversed(order):
        points = tuple(
            (plot.width * hand / hands, down(chips[seat])) for hand, chips in enumerate(history)
        )
        pen = 3.2 if seat in entry.people else 1.8
        canvas.put(_line(points, plot.size, _colour_of(entry, seat), pen), plot.center)
    richest_first = sorted(order, key=lambda seat: -history[-1][seat])
    levels = _spread([down(history[-1][seat]) for seat in richest_first], plot.height)
    for seat, y in zip(richest_first, levels, strict=True):
        style = _NAME.tinted(_colour_of(entry, seat))
        canvas.text(entry.seats[seat].player, style, (plot.right + 12, plot.top + y), LEFT, 78)


def _colour_of(entry: Entry, seat: int) -> str:
    if seat in entry.people:
        return _PEOPLES_COLOURS[entry.people.index(seat)]
    return _RIVALS_COLOURS[entry.seats[seat].player]


def _draw_hand_numbers(canvas: Canvas, plot: FRect, hands: int) -> None:
    """Number the hands under the plot, leaving out any that would crowd the two ends."""
    y = plot.bottom + 23
    canvas.text("Start", _AXIS, (plot.left, y))
    canvas.text("Play-off" if hands > HANDS else f"Hand {hands}", _AXIS, (plot.right, y))
    for hand in range(5, min(hands, HANDS + 1), 5):
        if 36 < (across := plot.width * hand / hands) < plot.width - 48:
            canvas.text(str(hand), _AXIS, (plot.left + across, y))


def _spread(levels: list[float], floor: float) -> list[float]:
    """Return levels, given from the top down, moved so that names on them cannot overlap."""
    spread: list[float] = []
    for place, level in enumerate(levels):
        lowest = floor - _NAME_PITCH * (len(levels) - 1 - place)
        spread.append(min(lowest, max([level, *(each + _NAME_PITCH for each in spread)])))
    return spread
