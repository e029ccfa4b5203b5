"""This module chooses the counts at which a player is asked for their ramp's bet."""

from itertools import cycle, islice
from random import Random

from game.counting.ramp import Ramp, Wager

#: The first and the last step have no end, and are asked about over this many counts.
_OPEN_STEP_COUNTS = 4


def wagers_of(ramp: Ramp) -> list[Wager]:
    """Return each different wager of a ramp, from the smallest up."""
    return sorted(set(ramp.wagers), key=lambda wager: (wager.total, wager.hands))


def counts_to_bet_at(ramp: Ramp, number: int, rng: Random) -> list[int]:
    """Return counts at which each wager of a ramp that is not flat is right equally often."""
    counts = range(ramp.starts[0] - _OPEN_STEP_COUNTS, ramp.starts[-1] + _OPEN_STEP_COUNTS)
    wagers = wagers_of(ramp)
    in_turn = islice(cycle(rng.sample(wagers, len(wagers))), number)
    chosen = [rng.choice([n for n in counts if ramp.at(n) == wager]) for wager in in_turn]
    return rng.sample(chosen, number)
