"""What simulated rounds came to. They are all played for one bet, and a ramp weights them after."""

from collections import defaultdict
from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from math import sqrt
from typing import NamedTuple

from game.counting.ramp import LONGEST, Ramp, units_at

#: True counts are told apart this far each way, which is as far as a ramp can go.
FURTHEST = LONGEST - 1
#: And this far in a result.
_REPORTED = 8


class Sums(NamedTuple):
    """Whole numbers, so that the order in which batches are added makes no difference."""

    rounds: int = 0
    net: int = 0
    squares: int = 0
    staked: int = 0

    def times(self, bets: int) -> "Sums":
        return Sums(self.rounds, self.net * bets, self.squares * bets**2, self.staked * bets)

    @property
    def per_unit_bet(self) -> float:
        return self.net / self.staked if self.staked else 0.0

    @property
    def standard_error(self) -> float:
        """The standard error of `net`."""
        return sqrt(max(0, self.squares * self.rounds - self.net**2) / max(1, self.rounds - 1))


def added(parts: Iterable[Sums]) -> Sums:
    return Sums(*map(sum, zip(*parts, strict=True)))


@dataclass(frozen=True, slots=True)
class AtCount:
    """The rounds that began at one true count. `player_ev` is per unit bet."""

    true_count: int
    frequency: float
    player_ev: float


@dataclass(frozen=True, slots=True)
class Simulation:
    """Figures are for one round, in units."""

    rounds: int
    player_ev: float
    stderr: float
    sd: float
    average_bet: float
    #: From -8 to 8, with the tails taken in.
    by_true_count: tuple[AtCount, ...]


class Tally(NamedTuple):
    by_count: Mapping[int, Sums]

    @classmethod
    def of(cls, results: Mapping[tuple[int, int], int], bet: int) -> "Tally":
        """From how many rounds had each true count and net."""
        parts = defaultdict(list)
        for (true_count, net), rounds in results.items():
            sums = Sums(rounds, rounds * net, rounds * net**2, rounds * bet)
            parts[max(-FURTHEST, min(true_count, FURTHEST))].append(sums)
        return cls({true_count: added(sums) for true_count, sums in parts.items()})

    @property
    def rounds(self) -> int:
        return self.between().rounds

    def plus(self, other: "Tally") -> "Tally":
        both = self.by_count, other.by_count
        return Tally({n: added(each.get(n, Sums()) for each in both) for n in {*both[0], *both[1]}})

    def between(self, low: int = -FURTHEST, high: int = FURTHEST) -> Sums:
        return added(
            sums for true_count, sums in self.by_count.items() if low <= true_count <= high
        )

    def on_step(self, step: int, steps: int) -> Sums:
        """The rounds at one step of a ramp."""
        return self.between(step or -FURTHEST, FURTHEST if step == steps - 1 else step)

    def reported(self) -> dict[int, Sums]:
        """By true count, with the tails taken in."""
        ends = {-_REPORTED: (-FURTHEST, -_REPORTED), _REPORTED: (_REPORTED, FURTHEST)}
        return {n: self.between(*ends.get(n, (n, n))) for n in range(-_REPORTED, _REPORTED + 1)}

    def result(self, ramp: Ramp) -> Simulation:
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


NO_ROUNDS = Tally({})
