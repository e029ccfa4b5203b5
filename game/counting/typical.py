"""This module says how often each count comes up, and what the shoe is like when it does.

A *number* here is a system's number to act on. At any one depth of the shoe the running count is
near to normal, so each answer is a mean over the depths that the table deals to.
"""

from functools import lru_cache
from math import erf, exp, sqrt
from typing import NamedTuple

from game.cards import DECK
from game.counting.count import Count
from game.counting.ramp import FURTHEST_COUNT
from game.counting.systems import HI_LO, System
from game.rules import Rules

#: About how many cards of its own round have been seen at a decision.
_CARDS_IN_PLAY = 4
#: How many depths of the shoe are averaged over.
_DEPTHS = 25


class _Depth(NamedTuple):
    """This describes the running count at one depth of the shoe."""

    unseen: float
    mean: float
    sd: float

    def share_below(self, running: float) -> float:
        """Return the chance that the running count is below `running`."""
        return (1 + erf((running - self.mean) / self.sd / sqrt(2))) / 2


@lru_cache(maxsize=16)
def _depths(rules: Rules, system: System) -> list[_Depth]:
    size = len(DECK) * rules.decks
    deepest = min(rules.penetration * size, size - 3 * _CARDS_IN_PLAY)
    return [
        _Depth(
            unseen=size - seen,
            mean=system.starting_count(rules.decks) + system.imbalance * seen / len(DECK),
            sd=system.tag_sd * sqrt(seen * (size - seen) / (size - 1)),
        )
        for seen in (_CARDS_IN_PLAY + deepest * n / (_DEPTHS - 1) for n in range(_DEPTHS))
    ]


def frequency(rules: Rules, system: System, number: int) -> float:
    """Return the share of decisions that are made at this number."""

    def share_below(edge: int, depth: _Depth) -> float:
        running = edge * depth.unseen / len(DECK) if system.is_balanced else edge - 0.5
        return depth.share_below(running)

    depths = _depths(rules, system)
    return (
        sum(share_below(number + 1, each) - share_below(number, each) for each in depths) / _DEPTHS
    )


@lru_cache(maxsize=1024)
def typical_count(rules: Rules, system: System, number: int) -> Count:
    """Return the count of a typical shoe in which a player would act on this number."""
    if system.is_balanced:  # a true count is rounded down, so a typical +4 is really +4.5
        return Count(running=number + 0.5, unseen=len(DECK))
    depths = _depths(rules, system)
    # Each is relative to the likeliest depth, or a far count would have no weight at any.
    surprises = [((number - depth.mean) / depth.sd) ** 2 / 2 for depth in depths]
    least = min(surprises)
    weights = [exp(least - each) / depth.sd for each, depth in zip(surprises, depths, strict=True)]
    # The true count divides by the cards unseen, so its mean comes of their harmonic mean.
    per_card = sum(weight / depth.unseen for weight, depth in zip(weights, depths, strict=True))
    return Count(number, round(sum(weights) / per_card), system.imbalance)


def as_hi_lo(rules: Rules, system: System, number: int) -> float:
    """Return the Hi-Lo true count that is as good for the player as just reaching this number."""
    below, at = (typical_count(rules, system, each).unrounded for each in (number - 1, number))
    return (below + at) / 2 / (system.tag_sd / HI_LO.tag_sd)


def from_hi_lo(rules: Rules, system: System, true_count: float) -> int:
    """Return the system's number that is nearest to a Hi-Lo true count in what it is worth."""
    numbers = range(1 - FURTHEST_COUNT, FURTHEST_COUNT + 1)
    return min(numbers, key=lambda number: abs(as_hi_lo(rules, system, number) - true_count))


def numbers_within(rules: Rules, system: System, true_count: int) -> range:
    """Return the system's numbers that match the Hi-Lo true counts this far each side of 0."""
    return range(from_hi_lo(rules, system, -true_count), from_hi_lo(rules, system, true_count) + 1)
