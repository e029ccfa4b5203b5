"""This module has the drill in which the player gives their ramp's bet at a count."""

from functools import cached_property, partial
from math import ceil

from pygame import FRect

from game import Rules
from game.counting.bet_words import wager_words
from game.counting.choices import Counting
from game.counting.ramp import Wager
from game.counting.words import count_text
from game.drills.bet_drill import counts_to_bet_at, wagers_of
from game.drills.scores import DrillName
from game.drills.skill_words import bet_question, bet_verdict, step_rule
from game.text import capitalised
from scenes.core.context import Context
from scenes.drills.bare_felt import BareFeltQuestion, BareFeltQuiz, draw_figure
from scenes.quiz.question import Question
from sprites.paint.canvas import Canvas
from sprites.table.layout import row
from sprites.widgets import Button, Widget

_TITLE = "Your bets"
_COUNT = FRect(620, 226, 360, 196)
_BUTTON = FRect(0, 470, 240, 68)
_MOST_ACROSS = 6


def _boxes(number: int) -> list[FRect]:
    """Return the boxes for this many buttons, in one row or in two."""
    across = number if number <= _MOST_ACROSS else ceil(number / 2)
    span = _BUTTON.move_to(width=min(1480, _BUTTON.width * across)).move_to(centerx=800)
    boxes = row(span, across, 12)
    return [*boxes, *(box.move(0, 80) for box in boxes)][:number]


class BetQuestion(BareFeltQuestion):
    """This shows a count, with a button for each wager of the player's ramp."""

    def __init__(self, context: Context, rules: Rules, counting: Counting, number: int) -> None:
        super().__init__(context, rules, _TITLE, bet_question(counting.system))
        self.ramp, self.number = counting.ramp.merged(), number
        self._label = f"{counting.system.name} {counting.system.count_name}"
        wagers = wagers_of(self.ramp)
        self._buttons: list[Widget] = [
            Button(capitalised(wager_words(wager)), box, partial(self._choose, wager))
            for wager, box in zip(wagers, _boxes(len(wagers)), strict=True)
        ]

    @property
    def recap(self) -> str:
        return step_rule(self.ramp, self.number)

    @property
    def widgets(self) -> list[Widget]:
        return self._buttons if self.right is None else []

    def _choose(self, wager: Wager) -> None:
        self.right = wager == self.ramp.at(self.number)
        self.note = bet_verdict(wager, self.ramp, self.number)

    def draw_subject(self, canvas: Canvas) -> None:
        draw_figure(canvas, _COUNT, self._label, count_text(self.number))


class BetQuiz(BareFeltQuiz):
    """This quiz asks for each bet of the player's ramp equally often."""

    drill_name = DrillName.BETS
    title = _TITLE
    usual_length = 20
    needs_countable_table = True

    @cached_property
    def _numbers(self) -> list[int]:
        assert self.length
        ramp = self.counting.ramp.merged()
        return counts_to_bet_at(ramp, self.length, self.context.practice_rng)

    def next_question(self) -> Question:
        return BetQuestion(self.context, self.rules, self.counting, self._numbers[len(self.marks)])
