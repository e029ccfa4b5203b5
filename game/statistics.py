"""The tally of a game's hands."""

from typing import NamedTuple

from game.hand import WINS, Outcome


class Statistics(NamedTuple):
    won: int = 0
    lost: int = 0
    pushed: int = 0
    largest_payoff: int = 0
    largest_loss: int = 0

    @property
    def played(self) -> int:
        return self.won + self.lost + self.pushed

    def after(self, outcome: Outcome, net: int) -> "Statistics":
        """The tally with one more finished hand."""
        won, lost, pushed, payoff, loss = self
        if outcome in WINS:
            return Statistics(won + 1, lost, pushed, max(payoff, net), loss)
        if outcome is Outcome.PUSH:
            return Statistics(won, lost, pushed + 1, payoff, loss)
        return Statistics(won, lost + 1, pushed, payoff, max(loss, -net))
