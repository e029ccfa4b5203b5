"""A counter's big bets come in clusters, so some short trips have many and most have few."""

from functools import lru_cache
from math import ceil
from random import Random

import numpy as np

from game.counting.ramp import Ramp
from game.counting.systems import System
from game.simulation.fast import shuffled
from game.simulation.lockstep import Shoes
from game.simulation.lookups import Array, doubled_tags
from game.simulation.setup import Setup
from game.simulation.tally import Tally

_SHOES = 8000
_CARDS_IN_A_HAND = 2.7
#: Trips are of one kind if their variances are within this ratio.
_ALIKE = 1.4
#: A trip of so many shoes has about its share of every count.
_LONG = 200
_TRIPS = 20_000


@lru_cache(maxsize=4)
def _true_counts(size: int, cut: int, system: System, players: int) -> Array:
    """Before each round of some shoes, a shoe to a row. The rounds need not be played for that."""
    depths = np.arange(0, cut, _CARDS_IN_A_HAND * (players + 1)).astype(np.intp)
    shoes = Shoes(shuffled(size, _SHOES, cut, Random(0)), doubled_tags(system), size)
    return shoes.true_counts(depths * _SHOES + np.arange(_SHOES)[:, None]).astype(np.int16)


def kinds_of_trip(
    setup: Setup, tally: Tally, ramp: Ramp, rounds: float
) -> list[tuple[float, float, float]]:
    """Each kind's share of trips, what its mean round gains over the usual, in units, and its
    variance as a multiple of the usual."""
    counts = _true_counts(setup.size, setup.cut, setup.system, setup.players)
    length = min(ceil(rounds), _LONG * counts.shape[1])
    steps, bets = counts.ravel().clip(0, len(ramp) - 1), np.array(ramp, float)
    edges = np.array([tally.on_step(step, len(ramp)).per_unit_bet for step in range(len(ramp))])
    starts = np.linspace(0, len(steps) - length, _TRIPS).astype(np.intp)

    def per_round(by_step: Array) -> Array:
        sums = np.append(0, by_step[steps].cumsum())
        means: Array = (sums[starts + length] - sums[starts]) / length
        return means

    gains, variances = per_round(bets * edges), per_round((bets / bets.min()) ** 2)
    # A longer trip than was sampled is nearer still to the usual.
    nearer = min(1.0, length / rounds) ** 0.5
    gains = (gains - gains.mean()) * nearer
    variances = 1 + (variances / variances.mean() - 1) * nearer
    kinds = np.round(np.log(variances) / np.log(_ALIKE))
    members = (kinds == kind for kind in np.unique(kinds))
    return [
        (float(each.mean()), float(gains[each].mean()), float(variances[each].mean()))
        for each in members
    ]
