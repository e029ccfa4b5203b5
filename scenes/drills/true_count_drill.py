"""This module has the drill in which the player turns a running count into a true count."""

from functools import cached_property

from pygame import FRect

from game import Count, Rules
from game.cards import DECK
from game.coach.phrases import Remark
from game.counting.count import is_true_count
from game.counting.systems import HI_LO
from game.counting.words import count_text
from game.drills.scores import DrillName
from game.drills.skill_words import decks_figure, true_count_verdict, worked_division
from game.drills.true_count_drill import counts_to_divide
from scenes.core.context import Context
from scenes.drills.bare_felt import BareFeltQuiz, NumberQuestion, draw_figure
from scenes.quiz.question import Question
from sprites.paint import theme
from sprites.paint.canvas import Canvas
from sprites.table.discard_tray import discard_tray

_TITLE = "True count"
_RUNNING = FRect(380, 256, 260, 196)
_DECKS = FRect(720, 256, 260, 196)
_QUESTION = Remark("What is the true count?", "Enter a whole number. Up and Down step to it.")


class TrueCountQuestion(NumberQuestion):
    """This shows a running count and the decks left, and asks for the true count."""

    asked_for = "True count"

    def __init__(self, context: Context, rules: Rules, count: Count) -> None:
        super().__init__(context, rules, _TITLE, _QUESTION, start=0, step=1)
        self.count = count

    @property
    def recap(self) -> str:
        return worked_division(self.count)

    def mark(self, said: float) -> tuple[bool, Remark]:
        is_right = is_true_count(said, self.count.unrounded)
        return is_right, true_count_verdict(said, self.count, is_right=is_right)

    def draw_subject(self, canvas: Canvas) -> None:
        draw_figure(canvas, _RUNNING, "Running count", count_text(self.count.running))
        with canvas.transcript.set_aside():
            canvas.text("÷", theme.FIGURE.sized(60), (680, _RUNNING.centery + 12))
        draw_figure(canvas, _DECKS, "Decks left", decks_figure(self.count.decks))
        whole = len(DECK) * self.rules.decks
        tray = discard_tray(whole - self.count.unseen, whole, self.deck.back, 0.76)
        canvas.put(tray, (1114, 346))


class TrueCountQuiz(BareFeltQuiz):
    """This quiz sets divisions for the player's system, or for Hi-Lo if theirs needs none."""

    drill_name = DrillName.TRUE_COUNT
    title = _TITLE
    usual_length = 20

    @cached_property
    def _counts(self) -> list[Count]:
        assert self.length
        system = self.system if self.system.is_balanced else HI_LO
        return counts_to_divide(system, self.rules.decks, self.length, self.context.practice_rng)

    def next_question(self) -> Question:
        return TrueCountQuestion(self.context, self.rules, self._counts[len(self.marks)])
