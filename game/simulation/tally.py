"""This module sums simulated rounds by true count, and turns the sums into results.

Every round is played for the same bet. A betting ramp weights the sums afterwards.
"""

from collections import defaultdict
from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from math import sqrt
from typing import NamedTuple

from game.counting.ramp import LONGEST, Ramp, units_at

#: True counts are kept apart up to this far each side of 0, which is as far as a ramp can go.
FURTHEST = LONGEST - 1
#: Reports group true counts beyond ±8 into the end buckets.
_FURTHEST_REPORTED = 8


class Sums(NamedTuple):
    """These are the totals over some rounds, from which a mean and its error follow.

    They are whole numbers, so the order in which batches are added makes no difference.
    """

    rounds: int = 0
    #: The sum of what the rounds made.
    net: int = 0
    #: The sum of the square of what each round made.
    squares: int = 0
    #: The sum of the first bets, in the same unit as `net`.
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


@dataclass(frozen=True, slots=True)
class AtCount:
    """This sums up the simulated rounds that began at one true count."""

    true_count: int
    #: Their share of all rounds, from 0 to 1.
    frequency: float
    #: Their average gain per unit bet.
    player_ev: float


@dataclass(frozen=True, slots=True)
class Simulation:
    """This is the result of a simulation. Figures are for one round, in betting units.

    >>> from game import built_in, simulate
    >>> result = simulate(built_in("classic"), 1000, seed=1)
    >>> result.average_bet, result.by_true_count[0].true_count
    (1.0, -8)
    """

    rounds: int
    #: The player's average gain.
    player_ev: float
    #: The standard error of `player_ev`.
    stderr: float
    #: The standard deviation of a round's gain.
    sd: float
    average_bet: float
    #: One entry for each true count from -8 to 8. The ends take in the counts beyond them.
    by_true_count: tuple[AtCount, ...]


class Tally(NamedTuple):
    """A tally holds the sums of flat-bet rounds, by the true count at which each was bet."""

    by_count: Mapping[int, Sums]

    @classmethod
    def of(cls, results: Mapping[tuple[int, int], int], bet: int) -> "Tally":
        """Return the tally of `results`, which maps a true count and a net to a number of rounds.

        `bet` is what each round staked, in the same unit as the nets.
        """
        parts = defaultdict(list)
        for (true_count, net), rounds in results.items():
            sums = Sums(rounds, rounds * net, rounds * net**2, rounds * bet)
            parts[max(-FURTHEST, min(true_count, FURTHEST))].append(sums)
        return cls({true_count: added(sums) for true_count, sums in parts.items()})

    @property
    def rounds(self) -> int:
        return self.between().rounds

    def plus(self, other: "Tally") -> "Tally":
        """Return the tally of these rounds and `other`'s together."""
        by_count = dict(self.by_count)
        for true_count, sums in other.by_count.items():
            by_count[true_count] = added([by_count.get(true_count, Sums()), sums])
        return Tally(by_count)

    def between(self, low: int = -FURTHEST, high: int = FURTHEST) -> Sums:
        """Return the sums of the rounds at true counts from `low` to `high`, both included."""
        return added(
            sums for true_count, sums in self.by_count.items() if low <= true_count <= high
        )

    def on_step(self, step: int, steps: int) -> Sums:
        """Return the sums of the rounds that fall on one step, from 0, of a ramp of `steps` bets.

        The first step takes in every lower true count, and the last every higher one.
        """
        return self.between(step or -FURTHEST, FURTHEST if step == steps - 1 else step)

    def reported(self) -> dict[int, Sums]:
        """Return the sums for each true count from -8 to 8, the ends taking in those beyond."""
        end = _FURTHEST_REPORTED
        middle = {
            true_count: self.between(true_count, true_count) for true_count in range(1 - end, end)
        }
        return {-end: self.between(high=-end), **middle, end: self.between(low=end)}

    def result(self, ramp: Ramp) -> Simulation:
        """Return what these rounds would have made with the bets of `ramp`."""
        flat = self.between()
        ramped = added(sums.times(units_at(ramp, n)) for n, sums in self.by_count.items())
        stderr = ramped.standard_error / flat.staked
        return Simulation(
            rounds=flat.rounds,
            player_ev=ramped.net / flat.staked,
            stderr=stderr,
            sd=stderr * sqrt(flat.rounds),
            average_bet=ramped.staked / flat.staked,
            by_true_count=tuple(
                AtCount(n, sums.rounds / flat.rounds, sums.per_unit_bet)
                for n, sums in self.reported().items()
            ),
        )


#: The empty tally, to which batches are added.
NO_ROUNDS = Tally({})
