"""This module joins real rounds and drill answers, to say which cells of a chart a player knows.

Progress and the strategy drill both go by it. Nothing here depends on the size of the bets.
"""

from collections.abc import Mapping
from itertools import product
from typing import NamedTuple

from game.drills.learning import Learning
from game.odds.chart import LATER_COLUMNS, ROWS, UP_CARDS, Place
from game.rules import Rules

#: A miss in the drill does not record its move, so it weighs as a mistake of this share of a bet.
_DRILL_MISS = 0.1


class Habit(NamedTuple):
    """A habit sums up how a player has done on one cell of the chart in real rounds."""

    #: How many decisions the player has made on the cell.
    times: int = 0
    #: The total expected cost of their mistakes there, in bets.
    bets: float = 0
    #: The same cost in cents.
    cents: float = 0


def chart_places(rules: Rules) -> set[Place]:
    """Return every cell that a table's chart shows."""
    totals = [row for row in ROWS if row.kind != "pairs"]
    opening = product(UP_CARDS, ROWS if rules.max_hands > 1 else totals)
    return {*opening, *product(LATER_COLUMNS if rules.together else (), totals)}


def weaknesses(habits: Mapping[Place, Habit], learning: Learning) -> dict[Place, float]:
    """Return a weight for each cell that the player gets wrong, worst first.

    It is the bets that mistakes there have lost, and it fades with right answers in the drill.
    """
    lost = {place: habit.bets for place, habit in habits.items() if habit.bets > 0}
    for place in sorted(learning.shaky):
        lost[place] = lost.get(place, 0) + _DRILL_MISS
    weights = {place: bets * learning.need(place) for place, bets in lost.items()}
    return dict(sorted(weights.items(), key=lambda each: -each[1]))


def known(habits: Mapping[Place, Habit], learning: Learning) -> set[Place]:
    """Return the cells that are known in the drill, or always played right and not missed there."""
    faultless = {place for place, habit in habits.items() if not habit.bets}
    return learning.known | (faultless - learning.shaky)
