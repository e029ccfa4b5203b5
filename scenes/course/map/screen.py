"""This module has the map of the course: every step, the readiness line and Continue."""

from collections.abc import Callable
from functools import partial

from pygame import FRect

from game import Rules, Table
from game.course import words
from game.course.progress import StepRecord, next_step
from game.course.steps import BASIC_STRATEGY_PART, COUNTING_PART, Step
from game.tables.built_ins import is_house_game
from scenes.course.log import CourseLog
from scenes.course.map import trail
from scenes.course.map.disc import StepDisc
from scenes.course.map.outlook import StudentOutlook
from scenes.course.review import ReviewQuiz
from scenes.course.screen import CourseScreen
from scenes.course.student import Student
from scenes.quiz.scene import open_quiz
from sprites.paint import plates, theme
from sprites.paint.canvas import LEFT, Canvas
from sprites.widgets import Action, Button, Chooser, QuietButton

_STRIP = FRect(200, 724, 1200, 86)
_CONTINUE = FRect(1116, 736, 270, 62)
_PLAY = FRect(1260, 148, 280, 44)
_PARTS = (BASIC_STRATEGY_PART, trail.FIRST_ROW), (COUNTING_PART, trail.SECOND_ROW)


class CourseMap(CourseScreen):
    """This screen shows how a student stands in every step. Nothing on it is locked.

    `student_at` returns the student at a table, and makes that table the course's.
    `play_at` leads to real play at a table.
    """

    # Each step has a note of its own, which a definition would cover.
    defines_terms = False

    def __init__(
        self,
        student: Student,
        student_at: Callable[[Rules], Student],
        play_at: Callable[[Rules], None],
    ) -> None:
        super().__init__(context := student.context, student.current, "Learn")
        self._student_at, self._log = student_at, context.service(CourseLog)
        listed = context.tables.including(student.rules)
        tables = {rules: rules.name for rules in listed if not is_house_game(rules)}
        self._table: Chooser[Rules] = Chooser(
            self.corner(240), tables, student.rules, self._change_table, name="Rules to learn"
        )
        self._leave = Button(
            "Back" if context.stack.has_game else "Home", self.corner(156), self.leave, Action.BACK
        )
        self._continue = Button(
            "Continue", _CONTINUE, self._ask_to_go_on, Action.CONFIRM, gold=True
        )
        self._play = QuietButton(
            words.play_label(student.rules), _PLAY, lambda: play_at(self._table.value)
        )
        #: Whether Continue has been pressed, and waits to learn if a review is due.
        self._is_to_go_on = False
        self._outlook = StudentOutlook(student)
        self._records: dict[Step, StepRecord] = {}
        self._discs: list[StepDisc] = []
        self.update(0)

    def fit(self, bounds: FRect) -> None:
        # They are set low, to leave room for the choice's label.
        leave = self.corner(self._leave.box.width).move(0, 14)
        self._leave.box = leave.inflate(0, -6)
        self._table.box = self._leave.box.move_to(width=240).move_to(right=leave.left - 16)

    def _change_table(self) -> None:
        self._outlook = StudentOutlook(self._student_at(self._table.value))
        self._view, self._records = Table(self._table.value).view, {}
        self._play.label = words.play_label(self._table.value)

    def _ask_to_go_on(self) -> None:
        self._is_to_go_on = True
        self.update(0)

    def update(self, seconds: float) -> bool:
        student = self._outlook.student
        self._outlook.update()
        if (records := self._log.records(student.name, student.rules)) != self._records:
            self._lay_out(records)
        if self._is_to_go_on and self._outlook.is_known and self._log.has_read(student.name):
            self._is_to_go_on = False
            self._go_on()
        return False

    def _go_on(self) -> None:
        student = self._outlook.student
        if hands := self._outlook.review:
            open_quiz(ReviewQuiz(student, hands))
        else:
            student.ways.open_lesson(next_step(self._records) or list(self._records)[-1])

    def _lay_out(self, records: dict[Step, StepRecord]) -> None:
        student, self._records, self._discs = self._outlook.student, records, []
        for part, line in _PARTS:
            steps = [step for step in part if step in records]
            for step, at in zip(steps, trail.places_along(line, len(steps)), strict=True):
                disc = StepDisc(
                    records[step], student.rules, at, partial(student.ways.open_lesson, step)
                )
                disc.is_next = step is next_step(records)
                self._discs.append(disc)
        self.controls = self.controls.with_widgets(
            [*self._discs, self._continue, self._play, self._table, self._leave]
        )

    def draw(self, canvas: Canvas) -> None:
        super().draw(canvas)
        pointed = [disc for disc in self._discs if canvas.pointer and disc.covers(canvas.pointer)]
        for disc in pointed or [disc for disc in self._discs if disc.focused]:
            disc.draw_note(canvas)

    def draw_content(self, canvas: Canvas) -> None:
        x, top = self._table.box.midtop
        canvas.text(words.TABLE_CHOICE, theme.LABEL, (x, top - 16))
        has_counting = Step.CASINO_TEST in self._records
        for (title, line), y in (
            (words.BASIC_STRATEGY_HEADING, 176),
            (words.COUNTING_HEADING, trail.RETURN_Y),
        ):
            canvas.text(title, theme.TITLE.sized(34).tinted(theme.GLEAM), (800, y))
            note = line if has_counting or y != trail.RETURN_Y else words.NO_COUNTING
            canvas.text(note, theme.ASIDE.sized(22), (800, y + 34))
        if has_counting:
            trail.draw_return(canvas)
        for part, _ in _PARTS:
            discs = [disc for disc in self._discs if disc.record.step in part]
            trail.draw_row(
                canvas,
                [disc.box.center for disc in discs],
                [disc.record.is_passed for disc in discs],
            )
        for disc in self._discs:
            disc.four_colour = self.context.settings.four_colour
        self._draw_strip(canvas)

    def _draw_strip(self, canvas: Canvas) -> None:
        plates.draw_plate(canvas, _STRIP, plates.PANEL)
        left, room = _STRIP.left + 32, _CONTINUE.left - _STRIP.left - 52
        aside = words.strip_aside(
            len(self._outlook.review),
            is_kept=self.context.settings.journal,
            is_new=not any(record.tries for record in self._records.values()),
        )
        canvas.text(aside, theme.NOTE.tinted(theme.GLEAM), (left, _STRIP.centery + 19), LEFT, room)
        if line := self._outlook.readiness:
            y, size = _STRIP.centery - (13 if aside else 0), 25
            size = min(
                size, int(size * (room - 24) / canvas.measure(str(line), theme.HEADING.sized(size)))
            )
            for text, style in zip(line, (theme.HEADING, theme.TITLE, theme.HEADING), strict=True):
                left += canvas.text(text, style.sized(size), (left, y), LEFT, room) + 6
