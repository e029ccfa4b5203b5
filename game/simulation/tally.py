"""This module sums simulated rounds by the count at which they were bet.

Every hand is played for the same bet. A betting ramp weights the sums afterwards.
"""

from collections import defaultdict
from collections.abc import Iterable, Mapping
from math import sqrt
from typing import NamedTuple

from game.counting.ramp import FURTHEST_COUNT, Ramp


class Sums(NamedTuple):
    """These are the totals over some rounds, from which a mean and its error follow.

    They are whole numbers, so the order in which batches are added makes no difference.
    """

    rounds: int = 0
    #: The sum of what the rounds made.
    net: int = 0
    #: The sum of the square of what each round made.
    squares: int = 0
    #: The sum of the first bets on all hands, in the same unit as `net`.
    staked: int = 0

    def times(self, bets: int) -> "Sums":
        """Return the sums that these rounds would have had with bets `bets` times as large."""
        return Sums(self.rounds, self.net * bets, self.squares * bets**2, self.staked * bets)

    @property
    def per_unit_bet(self) -> float:
        """This is the average gain per unit of first bet, or 0 if there are no rounds."""
        return self.net / self.staked if self.staked else 0.0

    @property
    def standard_error(self) -> float:
        """This is the standard error of `net`, in the same unit."""
        return sqrt(max(0, self.squares * self.rounds - self.net**2) / max(1, self.rounds - 1))


def added(parts: Iterable[Sums]) -> Sums:
    """Return the sums over all the rounds of `parts`."""
    return Sums(*map(sum, zip(*parts, strict=True)))


class PerRound(NamedTuple):
    """These are the figures of one round dealt, in whatever a ramp's bets are in."""

    mean: float
    #: The standard error of `mean`.
    error: float
    sd: float
    average_bet: float


class Tally(NamedTuple):
    """A tally holds the sums of rounds by their count, each hand of which had a bet of `bet`.

    A round that the player sat out has the result of the hand that was dealt in their place.
    """

    by_count: Mapping[int, Sums]
    bet: int

    @classmethod
    def of(cls, results: Mapping[tuple[int, int], int], bet: int, shape: Ramp) -> "Tally":
        """Return the tally of `results`, which maps a count and a net to a number of rounds.

        `bet` is in the same unit as the nets, and `shape` says how many hands each round had.
        """
        parts = defaultdict(list)
        for (count, net), rounds in results.items():
            staked = rounds * bet * hands_dealt(shape, count)
            sums = Sums(rounds, rounds * net, rounds * net**2, staked)
            parts[max(-FURTHEST_COUNT, min(count, FURTHEST_COUNT))].append(sums)
        return cls({count: added(sums) for count, sums in parts.items()}, bet)

    @property
    def rounds(self) -> int:
        return self.between(None, None).rounds

    def plus(self, other: "Tally") -> "Tally":
        """Return the tally of these rounds and `other`'s together."""
        by_count = dict(self.by_count)
        for count, sums in other.by_count.items():
            by_count[count] = added([by_count.get(count, Sums()), sums])
        return Tally(by_count, self.bet or other.bet)

    def between(self, low: int | None, high: int | None) -> Sums:
        """Return the sums of the rounds at counts from `low` to `high`. None is an open end."""
        return added(
            sums
            for count, sums in self.by_count.items()
            if (low is None or low <= count) and (high is None or count <= high)
        )

    def by_step(self, ramp: Ramp) -> list[Sums]:
        """Return the sums of the rounds that fall on each step of a ramp."""
        return [self.between(low, high) for low, high in ramp.spans]

    def per_round(self, ramp: Ramp) -> PerRound:
        """Return what a round makes with the bets of `ramp`, whose shape was the one played."""
        ramped = added(sums.times(ramp.at(count).bet) for count, sums in self.by_count.items())
        units = ramped.rounds * self.bet
        error = ramped.standard_error / units
        return PerRound(
            ramped.net / units, error, error * sqrt(ramped.rounds), ramped.staked / units
        )


def hands_dealt(shape: Ramp, count: int) -> int:
    """Return how many hands a simulation deals the player at a count. Sitting out deals one."""
    return max(1, shape.at(count).hands)


#: The empty tally, to which batches are added.
NO_ROUNDS = Tally({}, 0)
