"""This module has the quiz that asks a list of questions which is made beforehand."""

from collections.abc import Callable, Sequence

from game import Table
from scenes.core.context import Context
from scenes.core.current_game import CurrentGame
from scenes.core.jobs import Job
from scenes.quiz.question import Question
from scenes.quiz.quiz import Quiz
from sprites.paint.canvas import Canvas
from sprites.panels.coach_panel import draw_note

#: This makes one question, on the main thread, just before it is asked.
MakeQuestion = Callable[[], Question]


class ListedQuiz(Quiz):
    """This quiz asks each of `questions` in turn, once the job that lists them is done."""

    def __init__(
        self,
        context: Context,
        current: CurrentGame,
        purpose: str,
        questions: Job[Sequence[MakeQuestion]],
    ) -> None:
        super().__init__(context, current, purpose, Table(current.rules).view)
        self._questions = questions

    @property
    def is_ready(self) -> bool:
        return self._questions.result is not None

    def next_question(self) -> Question:
        assert self._questions.result
        self.length = len(self._questions.result)
        return self._questions.result[len(self.marks)]()

    def draw_waiting(self, canvas: Canvas) -> None:
        draw_note(canvas, self.purpose, self._questions.status)
