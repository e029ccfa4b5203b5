"""This module has the disc that stands for one step on the map, and opens it."""

from collections.abc import Callable
from math import cos, sin, tau

from pygame import FRect, Surface

from game import Rules
from game.course import words
from game.course.progress import StepRecord
from scenes.course.map.icons import draw_icon
from sprites.paint import plates, theme
from sprites.paint.canvas import CENTRE, WIDTH, Canvas
from sprites.paint.effects import shadowed
from sprites.paint.pictures import PictureCache, Point, picture
from sprites.paint.shapes import circle, faint, moved, path, rays
from sprites.table.marks import counter, mark
from sprites.widgets import Button

_DIAMETER = 96
_FACE = "#0A2017"
_RING = _DIAMETER / 2 - 2
#: A title is wrapped to this width, which keeps it clear of its neighbours'.
_TITLE_WIDTH = 168


@picture
def _disc(cache: PictureCache, share: float) -> Surface:
    """Paint the dark disc, whose ring is bright for this share of the way round from the top."""
    turns = (tau * share * n / 48 for n in range(49))
    arc = " L".join(f"{_RING * sin(turn):.2f},{-_RING * cos(turn):.2f}" for turn in turns)
    body = path(circle(_RING), _FACE, "#7C6A38", 2)
    body += path(f"M{arc}", stroke=theme.BRASS_LIGHT, pen=3.6) if share else ""
    return shadowed(cache, cache.svg(moved(50, 50, body), 100, 100))


@picture
def _sunburst(cache: PictureCache) -> Surface:
    """Paint the rays round the step that comes next."""
    burst = path(f"{rays(60, 54, 60)} {rays(12, 54, 66)}", stroke=theme.BRASS_LIGHT, pen=1.3)
    return cache.svg(moved(68, 68, faint(0.14, path(circle(62), theme.BRASS)), burst), 136, 136)


class StepDisc(Button):
    """This shows a student's `record` of a step at the table `rules`, centred on `at`."""

    radius = _DIAMETER / 2

    def __init__(
        self, record: StepRecord, rules: Rules, at: Point, on_press: Callable[[], None]
    ) -> None:
        box = FRect(0, 0, _DIAMETER, _DIAMETER).move_to(center=at)
        super().__init__(words.step_title(record.step, rules), box, on_press)
        self.record, self.note = record, words.step_note(record.step, rules)
        #: Whether this is the step that Continue leads to.
        self.is_next = False
        self.four_colour = False

    def covers(self, point: Point) -> bool:
        """Return whether a click is on the disc or on its title."""
        return self.box.union(self.box.inflate(50, -40).move(0, 70)).collidepoint(point)

    def draw(self, canvas: Canvas) -> None:
        record, (x, y) = self.record, self.box.center
        if self.is_next:
            canvas.put(_sunburst(), (x, y))
        canvas.put(_disc(1 if record.is_passed else record.best_share or 0), (x, y))
        is_bright = record.tries or record.is_passed or self.is_next or canvas.hovers(self.box)
        with canvas.transcript.set_aside():
            draw_icon(canvas, record.step, (x, y + 2 * self.held), four_colour=self.four_colour)
        if not is_bright:
            canvas.put(counter(2 * _RING - 4, _FACE, _FACE, ringed=False), (x, y), opacity=0.22)
        if record.is_passed:
            canvas.put(mark(right=True), (x + 36, y + 36))
        if self.is_next:
            tag = FRect(0, 0, 76, 28).move_to(center=(x, y - 68))
            plates.draw_plate(canvas, tag, plates.IVORY_TAG)
            canvas.text("Next", theme.TAG.tinted(theme.INK), tag.center)
        y += 80 + canvas.paragraph(
            self.label, theme.HEADING.sized(22), (x, y + 80), _TITLE_WIDTH, CENTRE
        )
        ink = theme.GAIN if record.is_passed else theme.GLEAM if record.tries else theme.MIST
        style = theme.STRONG.sized(19) if record.tries or record.is_passed else theme.NOTE
        canvas.text(words.standing(record), style.tinted(ink), (x, y), width=_TITLE_WIDTH)

    def draw_note(self, canvas: Canvas) -> None:
        """Draw what the step teaches, on a plate above the disc."""
        style = theme.BODY.sized(21)
        plate = FRect(0, 0, round(canvas.measure(self.note, style)) + 44, 38)
        plate.center = self.box.centerx, self.box.top - (58 if self.is_next else 34)
        plate.clamp_ip(FRect(20, 0, WIDTH - 40, plate.bottom))
        plates.draw_plate(canvas, plate, plates.DARK_TAG)
        canvas.text(self.note, style, plate.center)
