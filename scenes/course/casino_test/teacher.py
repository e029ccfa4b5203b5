"""This module introduces the casino test, and begins it once its shoes are picked."""

from functools import partial
from random import Random

from game.counting.strategies import index_plays_of
from game.course.casino_test import words
from game.course.casino_test.conditions import Conditions
from game.course.casino_test.shoes import pick_shoes
from game.course.steps import Step
from scenes.core.jobs import Lane
from scenes.course.casino_test.table import CasinoTest
from scenes.course.illustrations import Lines
from scenes.course.lesson import Lesson, LessonPage
from scenes.course.screen import CourseScreen
from scenes.course.student import Student
from sprites.paint import theme
from sprites.paint.canvas import Canvas
from sprites.widgets import Action, Button, Controls


def lesson(student: Student, step: Step) -> Lesson:
    """Return a page with the student's bets and the pass marks."""
    counting = student.counting
    index_plays_of(student.rules, counting.system)  # so that the test does not wait for them
    pictures = (
        Lines("Your bets", words.bets_caption(counting, student.rules), words.bet_lines(counting)),
        Lines("Pass marks", "You are ready when you reach all four.", words.mark_lines()),
    )
    footnote = words.footnote(is_plan_given=student.is_plan_given)
    page = LessonPage(words.RULE, words.REASON, pictures, footnote)
    return Lesson([page], words.TASK, has_clock=True)


def begin_test(student: Student, step: Step) -> None:
    """Put the casino test on the screen."""
    student.keep_plan()
    student.context.stack.push(screen := PickingShoes(student))
    screen.update(0)


class PickingShoes(CourseScreen):
    """This screen stands in for the test's table for the moment that picking the shoes takes."""

    def __init__(self, student: Student) -> None:
        super().__init__(context := student.context, student.current, words.TITLE)
        self._student, self._rng = student, Random(context.practice_rng.random())
        self._conditions = Conditions.of(student.name, student.rules, student.plan, self._rng)
        work = partial(pick_shoes, self._conditions, self._rng)
        self._shoes = context.jobs.submit(Lane.QUICK, "Shuffling", work)
        self.controls = Controls([Button("Back", self.corner(140), self.leave, Action.BACK)])

    def update(self, seconds: float) -> bool:
        if shoes := self._shoes.result:
            self.leave()
            CasinoTest(self._student, self._conditions, shoes, self._rng).begin()
        return bool(shoes)

    def draw_content(self, canvas: Canvas) -> None:
        canvas.text(self._shoes.status, theme.ASIDE, (800, 480))
