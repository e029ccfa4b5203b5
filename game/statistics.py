"""This module keeps the tally of a game's hands."""

from typing import NamedTuple

from game.hand import WINS, Outcome


class Statistics(NamedTuple):
    """These are one seat's results so far. Each split hand counts by itself."""

    won: int = 0
    lost: int = 0
    pushed: int = 0
    #: The most that one hand has won, in cents and without insurance.
    largest_payoff: int = 0
    #: The most that one hand has lost, as a positive number of cents.
    largest_loss: int = 0

    @property
    def played(self) -> int:
        return self.won + self.lost + self.pushed

    def after(self, outcome: Outcome, net: int) -> "Statistics":
        """Return the tally with one more finished hand, which made `net` cents."""
        won, lost, pushed, payoff, loss = self
        if outcome in WINS:
            return Statistics(won + 1, lost, pushed, max(payoff, net), loss)
        if outcome is Outcome.PUSH:
            return Statistics(won, lost, pushed + 1, payoff, loss)
        return Statistics(won, lost + 1, pushed, payoff, max(loss, -net))

    def plus(self, other: "Statistics") -> "Statistics":
        """Return the tally of these hands and those of `other` together."""
        return Statistics(
            won=self.won + other.won,
            lost=self.lost + other.lost,
            pushed=self.pushed + other.pushed,
            largest_payoff=max(self.largest_payoff, other.largest_payoff),
            largest_loss=max(self.largest_loss, other.largest_loss),
        )
