"""This module has the drill in which the player judges the decks left from the discard tray."""

from functools import cached_property

from game import Rules
from game.cards import DECK
from game.coach.phrases import Remark
from game.drills.scores import DrillName
from game.drills.skill_words import tray_question, tray_verdict
from game.drills.tray_drill import deck_step, is_fair_guess, trays
from game.narration import tray_words
from scenes.core.context import Context
from scenes.drills.bare_felt import BareFeltQuiz, NumberQuestion
from scenes.quiz.question import Question
from sprites.paint.canvas import Canvas
from sprites.table.discard_tray import discard_tray

_TITLE = "The tray"


class TrayQuestion(NumberQuestion):
    """This shows a tray with a number of `discards`, and asks how many decks are left."""

    asked_for = "Decks left"
    is_signed = False

    def __init__(self, context: Context, rules: Rules, discards: int) -> None:
        decks = rules.decks
        super().__init__(context, rules, _TITLE, tray_question(decks), decks, deck_step(decks))
        self.discards = discards

    @property
    def recap(self) -> str:
        return self.note.call

    def mark(self, said: float) -> tuple[bool, Remark]:
        is_right = is_fair_guess(said, self.rules.decks, self.discards)
        return is_right, tray_verdict(said, self.rules.decks, self.discards, is_right=is_right)

    def draw_subject(self, canvas: Canvas) -> None:
        canvas.transcript.add(tray_words(self.discards, self.rules.decks))
        whole = len(DECK) * self.rules.decks
        canvas.put(discard_tray(self.discards, whole, self.deck.back, 1.08), (800, 362))


class TrayQuiz(BareFeltQuiz):
    """This quiz shows trays from all through the table's shoe."""

    drill_name = DrillName.TRAY
    title = _TITLE
    usual_length = 10

    @cached_property
    def _trays(self) -> list[int]:
        assert self.length
        return trays(self.rules.decks, self.length, self.context.practice_rng)

    def next_question(self) -> Question:
        return TrayQuestion(self.context, self.rules, self._trays[len(self.marks)])
