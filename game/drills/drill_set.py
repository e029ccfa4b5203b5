"""One set of the strategy drill, and what came of it."""

from typing import NamedTuple

from game.coach.advice import Advice, cell_of
from game.drills.learning import DrillAnswer, Learning
from game.moves import Move
from game.odds.chart import Place

SET_LENGTH = 20


class Attempt(NamedTuple):
    advice: Advice
    move: Move

    @property
    def right(self) -> bool:
        return not self.advice.is_mistake(self.move)

    @property
    def answer(self) -> DrillAnswer:
        view = self.advice.view
        return DrillAnswer(cell_of(view), len(view.hands[0].cards) == 2, self.right)


class DrillSet:
    def __init__(self, learning: Learning) -> None:
        self.learning = learning
        self.attempts: list[Attempt] = []
        self._ever_shaky = learning.shaky

    def add(self, attempt: Attempt) -> None:
        self.attempts.append(attempt)
        self.learning.add(attempt.answer)
        self._ever_shaky |= self.learning.shaky

    @property
    def marks(self) -> list[bool]:
        return [attempt.right for attempt in self.attempts]

    @property
    def finished(self) -> bool:
        return len(self.attempts) == SET_LENGTH

    @property
    def put_right(self) -> set[Place]:
        """Cells that had been missed, in this set or before it, and are now known."""
        return self._ever_shaky - self.learning.shaky
