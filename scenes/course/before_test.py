"""This module has the window between a lesson and its test, which says what the test asks."""

from pygame import FRect

from game.course.steps import Step
from game.course.words import step_title
from scenes.core.dialog import Dialog, centred
from scenes.course.lesson import Lesson
from scenes.course.student import Student
from sprites.paint import theme
from sprites.paint.canvas import CENTRE, Canvas
from sprites.table.layout import row
from sprites.widgets import Action, Button, Controls, Switch, Widget

_BOX = centred(920, 480)
_BUTTONS = FRect(540, _BOX.bottom - 96, 520, 56)
_CLOCK = FRect(700, _BOX.bottom - 148, 220, 32)


class BeforeTheTest(Dialog):
    """This window says what a lesson is worth and what its test asks, and starts a try."""

    # The Enter that ends the lesson must not start the test as well.
    opens_by_itself = True

    def __init__(self, student: Student, step: Step, lesson: Lesson) -> None:
        super().__init__(context := student.context, step_title(step, student.rules), _BOX)
        self._lesson = lesson
        left, right = row(_BUTTONS, 2, 16)
        widgets: list[Widget] = [
            Button("Start", left, lambda: student.ways.begin_test(step), Action.CONFIRM, gold=True),
            Button("Not now", right, self.close, Action.BACK),
        ]
        if lesson.has_clock:
            is_on, turn = lambda: context.settings.clocks, lambda on: context.change(clocks=on)
            widgets.append(Switch("Use the clock", _CLOCK, is_on, turn))
        self.controls = Controls(widgets)

    def draw_content(self, canvas: Canvas) -> None:
        y, width = self.box.top + 126, self.box.width - 130
        if worth := self._lesson.worth:
            style = theme.HEADING.tinted(theme.BRASS_LIGHT)
            y += canvas.paragraph(worth, style, (800, y), width, CENTRE) + 20
        canvas.paragraph(self._lesson.task, theme.BODY.sized(23), (800, y), width, CENTRE)
