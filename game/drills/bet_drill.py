"""This module chooses the counts at which a player is asked for their ramp's bet."""

from itertools import cycle, islice
from random import Random

from game.counting.choices import Counting
from game.counting.ramp import NO_WAGER, Ramp, Wager
from game.counting.typical import from_hi_lo
from game.rules import Rules

#: The first and the last step have no end, and are asked about over this many counts.
_OPEN_STEP_COUNTS = 4


def ramp_to_drill(counting: Counting, rules: Rules) -> Ramp:
    """Return a player's ramp, with no two neighbouring steps alike.

    Where the table's limits leave only one bet, the choice is between it and sitting out.
    """
    ramp = counting.ramp.merged()
    if not ramp.is_flat:
        return ramp
    starts = (from_hi_lo(rules, counting.system, 1),)
    return ramp._replace(wagers=(NO_WAGER, *ramp.wagers), starts=starts)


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
