"""This module has the base of an exam, which turns any quiz into a test that counts."""

from collections.abc import Callable, Sequence

from scenes.core.stack import Scene
from scenes.quiz.question import Question


class Exam:
    """An exam is told how a quiz goes, and supplies its last window. Help is closed meanwhile."""

    def begin(self) -> None:
        """Take note that the first question is on the screen."""

    def take_marks(self, marks: Sequence[bool], *, is_finished: bool) -> None:
        """Take note of whether each answer so far was right."""

    def summary(self, asked: Sequence[Question], leave: Callable[[], None]) -> Scene:
        """Return the window that ends the quiz, whose questions were `asked`."""
        raise NotImplementedError
