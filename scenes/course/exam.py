"""This module makes a quiz into a step's test, whose every try is recorded."""

from collections.abc import Callable, Sequence
from functools import partial

from game.course import words
from game.course.progress import Try
from game.course.steps import PASS_MARKS, Step
from scenes.core.stack import Scene
from scenes.course.student import Student
from scenes.quiz.exam import Exam
from scenes.quiz.question import Question
from scenes.quiz.quiz import Quiz
from scenes.quiz.scene import open_quiz
from scenes.quiz.summary import QuizSummary, Way


class StepExam(Exam):
    """This exam records a student's try at a step, and ends by saying whether they passed."""

    def __init__(self, student: Student, step: Step, *, is_timed: bool) -> None:
        self._student, self._step, self._is_timed = student, step, is_timed
        self._try: Try | None = None

    def begin(self) -> None:
        self._try = self._student.begin_try(self._step, is_timed=self._is_timed)

    def take_marks(self, marks: Sequence[bool], *, is_finished: bool) -> None:
        assert self._try
        self._try = self._try._replace(right=sum(marks), is_finished=is_finished)
        self._student.note_try(self._try)

    def summary(self, asked: Sequence[Question], leave: Callable[[], None]) -> Scene:
        assert self._try
        student, step = self._student, self._step
        verdict = words.verdict(step, self._try.right, is_timed=self._is_timed)
        ways = ways_on(student, step, has_passed=self._try.has_passed)
        return QuizSummary(
            student.context, words.step_title(step, student.rules), asked, verdict, ways
        )


def ways_on(student: Student, step: Step, *, has_passed: bool) -> list[Way]:
    """Return the buttons that end a try. The first is the natural one, and the last is the map."""
    ways = student.ways
    again, to_map = (
        Way("Try again", partial(ways.begin_test, step)),
        Way("All lessons", ways.show_map),
    )
    if not has_passed:
        has_lesson = step not in (Step.TEST, Step.CASINO_TEST)
        reread = (
            [Way("Read the lesson again", partial(ways.open_lesson, step))] if has_lesson else []
        )
        return [again, *reread, to_map]
    if following := student.step_after(step):
        onward = f"Next: {words.step_title(following, student.rules)}"
        return [Way(onward, partial(ways.open_lesson, following)), to_map]
    return [to_map]


def take_test(student: Student, step: Step, quiz: Quiz, *, is_timed: bool = True) -> None:
    """Put a quiz on the screen as a try at `step`. `is_timed` is False if its clock is off."""
    quiz.exam, quiz.length = StepExam(student, step, is_timed=is_timed), PASS_MARKS[step].out_of
    open_quiz(quiz)
