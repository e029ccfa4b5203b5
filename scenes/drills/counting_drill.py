"""This module has the base of the three counting drills."""

from game import Rules, Table, built_in
from game.counting.count import can_count
from scenes.core.context import Context
from scenes.core.current_game import CurrentGame
from scenes.quiz.quiz import Quiz


def countable(rules: Rules) -> Rules:
    """Return `rules` if whole hands can be played there by the count, and else a usual table's."""
    return rules if can_count(rules) else built_in("vegas-strip")


class CountingQuiz(Quiz):
    """A counting quiz uses the player's system, and starts again if they choose another."""

    def __init__(self, context: Context, current: CurrentGame, purpose: str, rules: Rules) -> None:
        super().__init__(context, current, purpose, Table(rules).view)
        self.rules, self.system = rules, context.settings.system
        self._index_plays = context.settings.index_plays

    def afresh(self) -> Quiz:
        """Return a new quiz of the same kind."""
        raise NotImplementedError

    def successor(self) -> Quiz | None:
        settings = self.context.settings
        is_same = (settings.system, settings.index_plays) == (self.system, self._index_plays)
        return None if is_same else self.afresh()
