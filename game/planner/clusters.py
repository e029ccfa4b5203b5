"""This module sorts a counter's trips into kinds, by how many big bets they have.

Big bets come in clusters, so a few short trips have many and most have few. One mean and one
variance for all trips would misjudge the risk.
"""

from functools import lru_cache
from math import ceil
from random import Random

import numpy as np

from game.cards import DECK
from game.counting.ramp import Ramp
from game.counting.systems import System
from game.simulation.fast import shuffled
from game.simulation.lockstep import Shoes
from game.simulation.lookups import Array
from game.simulation.setup import Setup
from game.simulation.tally import Tally

#: How many shoes are shuffled to see how the count moves.
_SAMPLED_SHOES = 8000
#: The average number of cards that one hand takes, the dealer's included.
_CARDS_IN_A_HAND = 2.7
#: The variance of a round of no hand, one and two of the same bet, as a multiple of one hand's.
#: Two hands meet the same dealer, so they tend to win and lose together.
_VARIANCE_BY_HANDS = np.array([0, 1, 2.72])
#: A trip that sits out nearly every round is taken to have this share of the usual variance.
_LEAST_VARIANCE = 1e-4
#: Trips are of one kind if their variances are within about this ratio.
_VARIANCE_RATIO = 1.4
#: No longer trip is sampled, since one of this many shoes has about its share of every count.
_MOST_SHOES_IN_A_TRIP = 200
#: How many trips, which may overlap, are cut from the sampled shoes.
_SAMPLED_TRIPS = 20_000


@lru_cache(maxsize=4)
def _counts(decks: int, cut: int, system: System, players: int) -> Array:
    """Return the count before each round of some shuffled shoes, one shoe to a row.

    Each shoe has `decks` decks and is dealt to a depth of `cut`. No round is played: each is taken
    to use the average number of cards.
    """
    depths = np.arange(0, cut, _CARDS_IN_A_HAND * (players + 1)).astype(np.intp)
    shoes = Shoes(shuffled(len(DECK) * decks, _SAMPLED_SHOES, cut, Random(0)), system, decks)
    positions = depths * _SAMPLED_SHOES + np.arange(_SAMPLED_SHOES)[:, None]
    return shoes.counts(positions).astype(np.int16)


def kinds_of_trip(
    setup: Setup, tally: Tally, ramp: Ramp, rounds: float
) -> list[tuple[float, float, float]]:
    """Return the kinds that trips of `rounds` rounds fall into, when betting by `ramp`.

    Each is a triple: its share of all trips, how much more its mean round wins than the overall
    mean (in the ramp's units), and its variance as a multiple of the overall variance.
    """
    counts = _counts(setup.rules.decks, setup.cut, setup.system, setup.players)
    length = min(ceil(rounds), _MOST_SHOES_IN_A_TRIP * counts.shape[1])
    steps = np.searchsorted(ramp.starts, counts.ravel(), side="right")  # each round's step
    bets, hands = np.array(ramp.wagers).T
    edges = np.array([sums.per_unit_bet for sums in tally.by_step(ramp)])
    starts = np.linspace(0, len(steps) - length, _SAMPLED_TRIPS).astype(np.intp)

    def per_round(by_step: Array) -> Array:
        """Return each trip's mean, over its rounds, of a figure that is given by ramp step."""
        sums = np.append(0, by_step[steps].cumsum())
        means: Array = (sums[starts + length] - sums[starts]) / length
        return means

    gains = per_round(bets * hands * edges)
    variances = per_round((bets / ramp.smallest) ** 2 * _VARIANCE_BY_HANDS[hands])
    if not variances.any():  # the ramp bets so seldom that no sampled trip has a bet
        return [(1, 0, 1)]
    # A trip that is longer than those sampled is nearer still to the average trip.
    shrink = min(1.0, length / rounds) ** 0.5
    gains = (gains - gains.mean()) * shrink
    variances = np.maximum(1 + (variances / variances.mean() - 1) * shrink, _LEAST_VARIANCE)
    kinds = np.round(np.log(variances) / np.log(_VARIANCE_RATIO))
    members = (kinds == kind for kind in np.unique(kinds))
    return [
        (float(each.mean()), float(gains[each].mean()), float(variances[each].mean()))
        for each in members
    ]
