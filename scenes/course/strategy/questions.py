"""This module has the questions of the strategy lessons, and the quiz that tests a step."""

from collections.abc import Sequence
from math import ceil

from pygame import FRect

from game import Move
from game.coach import words
from game.course.strategy.hands import AskedHand
from game.course.strategy.text import SECONDS_A_HAND
from game.drills.recall import Recall
from game.result_words import is_even_money
from scenes.core.context import Context
from scenes.core.jobs import Job
from scenes.course.student import Student
from scenes.drills.memory import DrillLog
from scenes.drills.strategy_drill import StrategyQuestion
from scenes.play.move_buttons import move_buttons
from scenes.quiz.listed import ListedQuiz, MakeQuestion
from scenes.quiz.question import Question
from sprites.paint import plates, theme
from sprites.paint.canvas import LEFT, RIGHT, Canvas
from sprites.panels.coach_panel import draw_explanation, draw_note
from sprites.table import layout

_CLOCK = FRect(1110, 652, 430, 124)
#: The clock changes colour when this many seconds are left.
_HURRY_SECONDS = 2


class LessonQuestion(StrategyQuestion):
    """This asks for the move with one hand, and offers only the moves that have been taught."""

    def __init__(self, context: Context, hand: AskedHand, label: str, note: str = "") -> None:
        super().__init__(context, hand.view, label, note)
        self._buttons = move_buttons(hand.moves, self._answer)
        self._reminder = note

    @property
    def prompt(self) -> str:
        """Return the question in words."""
        if Move.INSURE in self.view.legal_moves:
            return f"Do you take {'even money' if is_even_money(self.view) else 'insurance'}?"
        return f"What do you do with {words.situation(self.view)}?"

    def draw(self, canvas: Canvas) -> None:
        if self.move:
            super().draw(canvas)
        else:
            draw_note(canvas, self.label, self.prompt, self._reminder)


class UnaidedQuestion(LessonQuestion):
    """This question names no totals. If it `is_timed`, running out of time is a miss."""

    def __init__(self, context: Context, hand: AskedHand, label: str, *, is_timed: bool) -> None:
        super().__init__(context, hand, label)
        #: The seconds that are left, or None if there is no clock.
        self.seconds_left: float | None = SECONDS_A_HAND if is_timed else None

    @property
    def prompt(self) -> str:
        return super().prompt if Move.INSURE in self.view.legal_moves else "What do you do?"

    @property
    def recall(self) -> Recall | None:
        if self.seconds_left == 0 and (advice := self.advice.result):
            return Recall.of(advice, advice.advised)._replace(is_right=False)
        return super().recall

    def update(self, seconds: float) -> bool:
        if self.seconds_left and not self.move:
            self.seconds_left = max(0, self.seconds_left - seconds)
        if self.seconds_left == 0:
            self.right = False
        super().update(seconds)
        if self.seconds_left == 0:
            for button in self._buttons.values():
                button.enabled = button.gold
        return bool(self.seconds_left and not self.move)

    def _answer(self, move: Move) -> None:
        if self.seconds_left != 0:
            super()._answer(move)

    def draw(self, canvas: Canvas) -> None:
        if self.seconds_left != 0:
            super().draw(canvas)
        elif advice := self.advice.result:
            shown = advice if self._context.settings.show_numbers else None
            answer = words.explain(advice)
            draw_explanation(
                canvas, layout.COACH, "Out of time", answer, numbers=shown, ink=theme.LOSS
            )
        else:
            draw_note(canvas, "Out of time", self.advice.status, ink=theme.LOSS)
        if self.seconds_left is not None:
            _draw_clock(canvas, self.seconds_left)


def _draw_clock(canvas: Canvas, seconds: float) -> None:
    plates.draw_plate(canvas, _CLOCK, plates.PANEL)
    inner, ink = _CLOCK.inflate(-48, 0), theme.LOSS if seconds <= _HURRY_SECONDS else theme.BRASS
    canvas.text("Seconds left", theme.LABEL, (inner.left, inner.top + 42), LEFT)
    canvas.text(str(ceil(seconds)), theme.FIGURE.sized(44), (inner.right, inner.top + 42), RIGHT)
    track = FRect(inner.left, inner.top + 80, inner.width, 18)
    canvas.fill(theme.FELT_DARK, track)
    if seconds:
        canvas.fill(ink, track.move_to(width=track.width * seconds / SECONDS_A_HAND))


class StepQuiz(ListedQuiz):
    """This quiz tests a strategy step. Its answers count in the strategy drill's record too."""

    def __init__(
        self, student: Student, purpose: str, questions: Job[Sequence[MakeQuestion]]
    ) -> None:
        super().__init__(student.context, student.current, purpose, questions)

    def take_answer(self, question: Question) -> None:
        super().take_answer(question)
        assert isinstance(question, LessonQuestion)
        is_on_chart = Move.INSURE not in question.view.legal_moves
        if question.attempt and is_on_chart:
            name, rules, answer = self.current.name, self.current.rules, question.attempt.answer
            self.context.service(DrillLog).keep(name, rules, answer)
