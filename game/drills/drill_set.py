"""This module keeps the answers and the score of one set of hands in the strategy drill."""

from typing import NamedTuple

from game.coach.advice import Advice, cell_of
from game.drills.learning import DrillAnswer, Learning
from game.moves import Move
from game.odds.chart import Place

#: The number of hands in a set.
SET_LENGTH = 20


class Attempt(NamedTuple):
    """An attempt is the move that a player chose for one drill hand, with the advice on it."""

    advice: Advice
    move: Move

    @property
    def right(self) -> bool:
        """Return whether the move was right by basic strategy."""
        return self.advice.judge(self.move).is_right

    @property
    def answer(self) -> DrillAnswer:
        """Return the attempt in the short form that is learned from and saved."""
        view = self.advice.view
        return DrillAnswer(cell_of(view), len(view.hands[0].cards) == 2, self.right)


class DrillSet:
    """A drill set collects the attempts of one set, and passes each on to the `Learning`."""

    def __init__(self, learning: Learning) -> None:
        self.learning = learning
        self.attempts: list[Attempt] = []
        self._ever_shaky = learning.shaky

    def add(self, attempt: Attempt) -> None:
        """Record an attempt, and update what the player is taken to know."""
        self.attempts.append(attempt)
        self.learning.add(attempt.answer)
        self._ever_shaky |= self.learning.shaky

    @property
    def marks(self) -> list[bool]:
        """Return whether each attempt so far was right, in order."""
        return [attempt.right for attempt in self.attempts]

    @property
    def finished(self) -> bool:
        """Return whether every hand of the set has been answered."""
        return len(self.attempts) == SET_LENGTH

    @property
    def put_right(self) -> set[Place]:
        """Return the chart cells that were learned in this set, after a miss in it or before."""
        return self._ever_shaky - self.learning.shaky
