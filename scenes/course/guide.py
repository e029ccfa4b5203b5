"""This module leads a student from one screen of the course to another."""

from collections.abc import Callable

from game.course.steps import Step
from scenes.core.context import Context
from scenes.core.current_game import CurrentGame
from scenes.core.jobs import Lane
from scenes.course.lesson import Lesson
from scenes.course.lesson_screen import LessonScreen
from scenes.course.student import Student, Ways
from scenes.course.syllabus import teacher_of


class Guide:
    """A guide opens the course's screens for `current`, whose table is a casino's.

    They lie over the scene that is on top when the guide is made, and leave it as it is.
    """

    def __init__(self, context: Context, current: CurrentGame) -> None:
        self._context, self._current = context, current
        self._floor = context.stack.top

    @property
    def _student(self) -> Student:
        ways = Ways(self.show_map, self.open_lesson, self.begin_test)
        return Student(self._context, self._current, ways)

    def show_map(self) -> None:
        self._context.stack.uncover(self._floor)

    def open_lesson(self, step: Step, page: Callable[[], int] = lambda: 0) -> None:
        """Open a step's lesson at the page whose index `page` works out in the background."""
        student, teacher = self._student, teacher_of(step)

        def write() -> tuple[Lesson, int]:
            return teacher.lesson(student, step), page()

        self.show_map()
        job = self._context.jobs.submit(Lane.QUICK, "Writing this table’s lesson", write)
        self._context.stack.push(LessonScreen(student, step, job, "All lessons"))

    def begin_test(self, step: Step) -> None:
        self.show_map()
        teacher_of(step).begin_test(self._student, step)
