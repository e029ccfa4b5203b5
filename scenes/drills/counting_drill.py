"""This module has the base of the three counting drills."""

from game import Rules, Table, built_in
from game.counting.at_table import can_count
from game.counting.choices import Counting
from game.counting.selection import USUAL_PLAYS, Selection
from game.counting.systems import System
from scenes.core.context import Context
from scenes.core.current_game import CurrentGame
from scenes.journal.plans import Plans
from scenes.quiz.quiz import Quiz


def countable(rules: Rules) -> Rules:
    """Return `rules` if whole hands can be played there by the count, and else a usual table's."""
    return rules if can_count(rules) else built_in("vegas-strip")


class CountingQuiz(Quiz):
    """A counting quiz follows the player's plan, and starts again if they change its system."""

    def __init__(self, context: Context, current: CurrentGame, purpose: str, rules: Rules) -> None:
        super().__init__(context, current, purpose, Table(rules).view)
        self.rules = rules
        self.system, self.plays = self._choices()

    def _choices(self) -> tuple[System, Selection]:
        """Return the player's system and index plays. With counting off, they are Hi-Lo's usual."""
        counting = self.context.service(Plans).counting(self.current.name, self.rules) or Counting()
        return counting.system, USUAL_PLAYS if counting.plays.is_empty else counting.plays

    def afresh(self) -> Quiz:
        """Return a new quiz of the same kind."""
        raise NotImplementedError

    def successor(self) -> Quiz | None:
        return None if self._choices() == (self.system, self.plays) else self.afresh()
