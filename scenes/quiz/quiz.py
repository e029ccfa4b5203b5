"""This module has the base of a quiz, which supplies the questions that the quiz scene asks."""

from collections.abc import Callable
from typing import NamedTuple

from pygame import FRect

from game import View
from scenes.core.context import Context
from scenes.core.current_game import CurrentGame
from scenes.core.stack import Scene
from scenes.play.side_table import set_apart
from scenes.quiz.exam import Exam
from scenes.quiz.question import Question
from sprites.paint.canvas import Canvas
from sprites.table import layout
from sprites.table.stage import Stage
from sprites.widgets import Widget


class QuizExits(NamedTuple):
    """These are the ways on from a quiz's summary. Each closes the summary."""

    #: Ask the quiz's next question.
    go_on: Callable[[], None]
    #: Show a question again, with its verdict.
    show: Callable[[Question], None]
    leave: Callable[[], None]


class Quiz:
    """A quiz chooses questions, keeps the marks, and draws what lies around the question.

    `purpose` names it in the banner, and `view` is the table before the first question.
    """

    #: Whether the first question waits for the player to press the Next button.
    waits_to_start = False
    #: Whether the chart and the look-up may be opened, which would give the answers away.
    allows_help = True

    def __init__(self, context: Context, current: CurrentGame, purpose: str, view: View) -> None:
        self.context, self.current, self.purpose = context, current, purpose
        self.stage = Stage(current.name, view)
        self.stage.has_piles = False
        set_apart(self.stage, current, purpose)
        #: Whether each answer so far was right.
        self.marks: list[bool] = []
        #: The questions that have been answered.
        self.asked: list[Question] = []
        #: How many questions there are, or None if `is_finished` decides in some other way.
        self.length: int | None = None
        #: What makes this quiz a test, if it is one.
        self.exam: Exam | None = None

    @property
    def is_ready(self) -> bool:
        """Return whether the background work that `next_question` needs has been done."""
        return True

    @property
    def is_finished(self) -> bool:
        """Return whether the summary comes next, in place of another question."""
        return len(self.marks) == self.length

    @property
    def score(self) -> tuple[str, str] | None:
        """Return the label and the figure for the banner, or None if it shows no score."""
        out_of = f" of {self.length}" if self.length else ""
        return f"{len(self.marks)}{out_of} answered", f"{sum(self.marks)} right"

    def next_question(self) -> Question:
        """Return a new question. It is called only while the quiz is ready and unfinished."""
        raise NotImplementedError

    def take_answer(self, question: Question) -> None:
        """Take note of a question that has just been marked."""
        self.marks.append(bool(question.right))
        self.asked.append(question)

    def withdraws(self, question: Question) -> bool:
        """Return whether the question on the table must be replaced, as after a change of focus."""
        return False

    def successor(self) -> "Quiz | None":
        """Return a quiz that is to take this one's place at once, or None to carry on."""
        return None

    def finish(self, exits: QuizExits) -> None:
        """Show what follows the last question, which is usually a summary."""
        exam = self.exam
        self.context.stack.push(
            exam.summary(self.asked, exits.leave) if exam else self.summary(exits)
        )

    def summary(self, exits: QuizExits) -> Scene:
        """Return the window that ends the quiz. It is called only when the quiz is finished."""
        raise NotImplementedError

    def next_button(self, question: Question | None) -> tuple[str, FRect]:
        """Return the label and the box of the button that goes on from `question`."""
        box = question.next_box if question else layout.BESIDE_MOVES
        return "Score" if self.is_finished else "Next", box

    def widgets(self, *, is_asking: bool) -> list[Widget]:
        """Return the quiz's own controls. `is_asking` is whether an answer is awaited."""
        return []

    def draw_table(self, canvas: Canvas, question: Question | None) -> None:
        """Draw the felt, and whatever else lies under the question and the controls."""
        self.stage.draw(canvas, self.context.settings.four_colour)

    def draw_waiting(self, canvas: Canvas) -> None:
        """Draw what stands in for a question before the first one is asked."""
