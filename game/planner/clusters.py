"""This module sorts a counter's trips into kinds, by how many big bets they have.

Big bets come in clusters, so a few short trips have many and most have few. One mean and one
variance for all trips would misjudge the risk.
"""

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

#: How many shoes are shuffled to see how the true count moves.
_SAMPLED_SHOES = 8000
#: The average number of cards that one hand takes, the dealer's included.
_CARDS_IN_A_HAND = 2.7
#: Trips are of one kind if their variances are within about this ratio.
_VARIANCE_RATIO = 1.4
#: No longer trip is sampled, since one of this many shoes has about its share of every count.
_MOST_SHOES_IN_A_TRIP = 200
#: How many trips, which may overlap, are cut from the sampled shoes.
_SAMPLED_TRIPS = 20_000


@lru_cache(maxsize=4)
def _true_counts(size: int, cut: int, system: System, players: int) -> Array:
    """Return the true count before each round of some shuffled shoes, one shoe to a row.

    Each shoe has `size` cards and is dealt to a depth of `cut`. No round is played: each is taken
    to use the average number of cards.
    """
    depths = np.arange(0, cut, _CARDS_IN_A_HAND * (players + 1)).astype(np.intp)
    shoes = Shoes(shuffled(size, _SAMPLED_SHOES, cut, Random(0)), doubled_tags(system), size)
    positions = depths * _SAMPLED_SHOES + np.arange(_SAMPLED_SHOES)[:, None]
    return shoes.true_counts(positions).astype(np.int16)


def kinds_of_trip(
    setup: Setup, tally: Tally, ramp: Ramp, rounds: float
) -> list[tuple[float, float, float]]:
    """Return the kinds that trips of `rounds` rounds fall into, when betting by `ramp`.

    Each is a triple: its share of all trips, how much more its mean round wins than the overall
    mean (in the ramp's units), and its variance as a multiple of the overall variance.
    """
    counts = _true_counts(setup.size, setup.cut, setup.system, setup.players)
    length = min(ceil(rounds), _MOST_SHOES_IN_A_TRIP * counts.shape[1])
    steps = counts.ravel().clip(0, len(ramp) - 1)  # each round's step of the ramp
    bets = np.array(ramp, float)
    edges = np.array([tally.on_step(step, len(ramp)).per_unit_bet for step in range(len(ramp))])
    starts = np.linspace(0, len(steps) - length, _SAMPLED_TRIPS).astype(np.intp)

    def per_round(by_step: Array) -> Array:
        """Return each trip's mean, over its rounds, of a figure that is given by ramp step."""
        sums = np.append(0, by_step[steps].cumsum())
        means: Array = (sums[starts + length] - sums[starts]) / length
        return means

    gains = per_round(bets * edges)
    variances = per_round((bets / bets.min()) ** 2)
    # A trip that is longer than those sampled is nearer still to the average trip.
    shrink = min(1.0, length / rounds) ** 0.5
    gains = (gains - gains.mean()) * shrink
    variances = 1 + (variances / variances.mean() - 1) * shrink
    kinds = np.round(np.log(variances) / np.log(_VARIANCE_RATIO))
    members = (kinds == kind for kind in np.unique(kinds))
    return [
        (float(each.mean()), float(gains[each].mean()), float(variances[each].mean()))
        for each in members
    ]
