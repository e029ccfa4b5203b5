"""This module has the questions of the strategy lessons, and the quiz that tests a step."""

from collections.abc import Sequence
from math import ceil

from pygame import FRect

from game import Move
from game.coach import words
from game.coach.advice import cell_of
from game.course.strategy import feedback
from game.course.strategy.hands import AskedHand
from game.course.strategy.rulebook import Rulebook
from game.course.strategy.text import SECONDS_A_HAND
from game.drills.recall import Recall
from game.result_words import insurance_label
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
from sprites.panels.coach_panel import VERDICT_BOX, draw_explanation, draw_note

_RULES = FRect(1100, VERDICT_BOX.top, 440, VERDICT_BOX.height)
_CLOCK = FRect(1110, 652, 430, 124)
#: The clock changes colour when this many seconds are left.
_HURRY_SECONDS = 2
#: A hand's rules are set smaller if they take more lines than this.
_MOST_LARGE_LINES = 5
_OUT_OF_TIME = "Out of time, which is a miss"


class LessonQuestion(StrategyQuestion):
    """This asks for the move with one hand, and offers only the moves that have been taught.

    The hand's rule comes with the verdict, or from the start if the question `practises` a move.
    """

    def __init__(
        self,
        context: Context,
        book: Rulebook,
        hand: AskedHand,
        label: str,
        practises: Move | None = None,
    ) -> None:
        super().__init__(context, hand.view, label, "")
        self._book, self._hand, self._practises = book, hand, practises
        self._buttons = move_buttons(hand.moves, self._answer)
        if Move.INSURE in hand.moves:
            self._buttons[Move.INSURE].label = insurance_label(hand.view)

    @property
    def prompt(self) -> str:
        """Return the question in words."""
        return feedback.question(self.view)

    @property
    def recap(self) -> str:
        """Return the hand's rule, without a word on a move that has yet to be taught."""
        view, book = self.view, self._book
        is_offer = Move.INSURE in view.legal_moves
        if is_offer or book.best(cell_of(view), book.moves) not in self._hand.moves:
            return words.rule(view, book.chart.move(view.glance))
        return super().recap

    def draw(self, canvas: Canvas) -> None:
        if self.right is None:
            draw_note(canvas, self.label, self.advice.status if self.move else self.prompt)
        else:
            self._draw_verdict(canvas)
        if self._practises or self.right is not None:
            tempting = self.move if self.right is False else self._practises
            _draw_rules(canvas, feedback.rules_for(self._book, self._hand, tempting))

    def _draw_verdict(self, canvas: Canvas) -> None:
        """Draw the answer to the move that was made, or to running out of time."""
        ink = theme.GAIN if self.right else theme.LOSS
        if not (advice := self.advice.result):
            draw_note(canvas, _OUT_OF_TIME, self.advice.status, box=VERDICT_BOX, ink=ink)
            return
        label = words.verdict_words(advice, self.move) if self.move else _OUT_OF_TIME
        shown = advice if self._context.settings.show_numbers else None
        answer = feedback.explain(advice, self.move)
        draw_explanation(canvas, VERDICT_BOX, label, answer, numbers=shown, ink=ink)


def _draw_rules(canvas: Canvas, rules: Sequence[str]) -> None:
    plates.draw_plate(canvas, _RULES, plates.PANEL)
    left, width, y = _RULES.left + 24, _RULES.width - 48, _RULES.top + 66
    canvas.text("Remember", theme.LABEL, (left, _RULES.top + 30), LEFT)
    lines = sum(len(canvas.wrap(rule, theme.BODY.sized(24), width)) for rule in rules)
    style = theme.BODY.sized(24 if lines <= _MOST_LARGE_LINES else 20)
    for rule in rules:
        y += canvas.paragraph(rule, style, (left, y), width) + 8


class UnaidedQuestion(LessonQuestion):
    """This question names no totals. If it `is_timed`, running out of time is a miss."""

    def __init__(
        self, context: Context, book: Rulebook, hand: AskedHand, label: str, *, is_timed: bool
    ) -> None:
        super().__init__(context, book, hand, label)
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
        return bool(self.seconds_left and not self.move)

    def _answer(self, move: Move) -> None:
        if self.seconds_left != 0:
            super()._answer(move)

    def draw(self, canvas: Canvas) -> None:
        super().draw(canvas)
        if self.seconds_left is not None and self.right is None:
            with canvas.transcript.quietly():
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
        self.stage.banner.title = purpose  # a long title leaves no room for the table's name

    def take_answer(self, question: Question) -> None:
        super().take_answer(question)
        assert isinstance(question, LessonQuestion)
        is_on_chart = Move.INSURE not in question.view.legal_moves
        if question.attempt and is_on_chart:
            name, rules, answer = self.current.name, self.current.rules, question.attempt.answer
            self.context.service(DrillLog).keep(name, rules, answer)
