"""This module has the window with the casino test's report."""

from functools import partial

from pygame import FRect

from game.coach.standard import ErrorKind
from game.course.casino_test import report_words, words
from game.course.casino_test.report import CasinoReport
from game.course.steps import Step
from scenes.core.dialog import Dialog
from scenes.course.casino_test import report_panels
from scenes.course.casino_test.examiner import Examiner
from scenes.course.casino_test.reviews import open_review
from scenes.course.screen import CourseScreen
from scenes.course.student import Student
from sprites.paint import plates, theme
from sprites.paint.canvas import Canvas
from sprites.table.celebration import Sparkle
from sprites.table.layout import row
from sprites.widgets import Action, Button, Controls, QuietWindowButton

_WINDOW = FRect(52, 164, 1496, 716)
_ERRORS = FRect(116, 600, 1368, 172)
_ERROR_WIDTH = 444
_GAP = 18
_PRACTISE = FRect(590, 790, 420, 58)
_AGAIN = FRect(116, 794, 250, 50)
_CLOSE = FRect(1314, 794, 170, 50)
#: The step that teaches each skill.
_STEPS = {
    ErrorKind.PLAY: Step.TEST,
    ErrorKind.INDEX: Step.INDICES,
    ErrorKind.BET: Step.BETTING,
    ErrorKind.COUNT: Step.RUNNING,
}


def open_report(student: Student, examiner: Examiner, *, is_timed: bool) -> None:
    """Put the report on the screen, over bare felt."""
    stack = student.context.stack
    stack.push(BareFelt(student.context, student.current, words.TITLE))
    stack.push(ReportWindow(student, examiner, is_timed=is_timed))


class BareFelt(CourseScreen):
    """This screen only gives the report its felt and its banner."""

    def draw_content(self, canvas: Canvas) -> None:
        """Draw nothing."""


class ReportWindow(Dialog):
    """This window says whether the student is ready, what went wrong, and what to practise."""

    opens_by_itself = True

    def __init__(self, student: Student, examiner: Examiner, *, is_timed: bool) -> None:
        super().__init__(student.context, "", _WINDOW)
        self._student, self._examiner, self._is_timed = student, examiner, is_timed
        self.report: CasinoReport | None = None
        self._sparkle: Sparkle | None = None
        self._error_boxes: list[FRect] = []
        self.refresh()

    def close(self) -> None:
        self._student.ways.show_map()

    def refresh(self) -> None:
        if self.report or not (report := self._examiner.report.result):
            return
        self.report = report
        if report.is_ready:
            self._sparkle = Sparkle(report_panels.VERDICT, 180, seconds=2.4)
            self.context.play_sound("blackjack")
        if shown := len(report.costliest):
            spare = _ERRORS.width - shown * (_ERROR_WIDTH + _GAP) + _GAP
            self._error_boxes = list(row(_ERRORS.inflate(-spare, 0), shown, _GAP))
        self.controls = Controls(self._buttons(report))

    def _buttons(self, report: CasinoReport) -> list[Button]:
        student, ways, party = self._student, self._student.ways, self._examiner.party
        reviews = [
            QuietWindowButton(
                "Review", report_panels.review_box(box), partial(open_review, student, party, error)
            )
            for error, box in zip(report.costliest, self._error_boxes, strict=True)
        ]
        again = QuietWindowButton(
            "Take the test again", _AGAIN, partial(ways.begin_test, Step.CASINO_TEST)
        )
        if not (weakest := report.weakest):
            return [Button("All lessons", _PRACTISE, self.close, Action.CONFIRM, gold=True), again]
        label, practise = (
            report_words.practise_label(weakest),
            partial(ways.visit_lesson, _STEPS[weakest]),
        )
        gold = Button(label, _PRACTISE, practise, Action.CONFIRM, gold=True)
        return [gold, *reviews, again, QuietWindowButton("Close", _CLOSE, self.close, Action.BACK)]

    def update(self, seconds: float) -> bool:
        moving = super().update(seconds)
        if sparkle := self._sparkle:
            sparkle.tween.advance(self.context.paced(seconds))
        return moving or bool(sparkle and not sparkle.tween.done)

    def draw_content(self, canvas: Canvas) -> None:
        if not (report := self.report):
            canvas.text(self._examiner.report.status, theme.ASIDE, _WINDOW.center)
            return
        if self._sparkle:
            self._sparkle.draw(canvas)
        report_panels.draw_verdict(canvas, report, is_timed=self._is_timed)
        report_panels.draw_headline(canvas, report, self._student.rules)
        report_panels.draw_skills(canvas, report)
        heading, style = (
            report_words.errors_heading(report),
            theme.ENGRAVED._replace(size=17, tracking=4),
        )
        plates.draw_heading(canvas, heading, (800, _ERRORS.top - 26), _ERRORS.width, style)
        system, four_colour = self._student.counting.system, self.context.settings.four_colour
        for error, box in zip(report.costliest, self._error_boxes, strict=True):
            report_panels.draw_error(canvas, box, error, system, four_colour=four_colour)
        if not report.costliest:
            plates.draw_plate(canvas, _ERRORS, plates.WELL)
            canvas.text(
                report_words.NO_ERRORS, theme.HEADING.sized(32), (800, _ERRORS.centery - 22)
            )
            canvas.text(report_words.NO_ERRORS_NOTE, theme.BODY, (800, _ERRORS.centery + 28))
