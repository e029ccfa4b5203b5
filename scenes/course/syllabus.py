"""This module says which part of the code teaches and tests each step."""

from typing import Protocol

from game.course.steps import COUNTING_PART, Step
from scenes.course.casino import teacher as casino
from scenes.course.casino_test import teacher as casino_test
from scenes.course.counting import teacher as counting
from scenes.course.first_hands import teacher as first_hands
from scenes.course.lesson import Lesson
from scenes.course.strategy import teacher as strategy
from scenes.course.student import Student


class Teacher(Protocol):
    """A teacher is a module that writes the lessons of some steps, and begins their tests."""

    def lesson(self, student: Student, step: Step) -> Lesson:
        """Return a step's lesson. It is called in the background."""

    def begin_test(self, student: Student, step: Step) -> None:
        """Put a step's test on the screen."""


_TEACHERS: dict[Step, Teacher] = {
    Step.GAME: first_hands,
    Step.CASINO: casino,
    Step.CASINO_TEST: casino_test,
}


def teacher_of(step: Step) -> Teacher:
    """Return the teacher of a step."""
    usual: Teacher = counting if step in COUNTING_PART else strategy
    return _TEACHERS.get(step, usual)
