"""This module sets the sums in which a running count is divided by the decks that are left."""

from itertools import cycle, islice
from random import Random

from game.cards import DECK
from game.counting.count import Count
from game.counting.systems import HI_LO, System
from game.drills.tray_drill import deck_step

#: The sums come out near these Hi-Lo true counts in turn. Most are high, where the money is.
_TRUE_COUNTS = (2, -2, 4, 1, 3, -1, 5, 0, 6, -3)
#: A Hi-Lo running count is seldom further from 0 than this.
_FURTHEST_RUNNING = 20


def counts_to_divide(system: System, decks: int, number: int, rng: Random) -> list[Count]:
    """Return counts of a balanced system, each with a round number of decks left."""
    step, scale = deck_step(decks), system.tag_sd / HI_LO.tag_sd
    # With just one deck left there would be nothing to divide.
    lefts = [step * steps for steps in range(1, round(decks / step)) if step * steps != 1]

    def count_near(hi_lo_count: int) -> Count:
        true = (hi_lo_count + rng.random()) * scale
        left = rng.choice([each for each in lefts if abs(true * each) <= _FURTHEST_RUNNING * scale])
        running = round(true * left / system.step) * system.step
        return Count(running or system.step, round(left * len(DECK)))

    return rng.sample([count_near(each) for each in islice(cycle(_TRUE_COUNTS), number)], number)
