"""This module holds a player's counting choices, and gives the move and bet that they call for."""

from typing import NamedTuple

from game.counting.count import can_count, count_for_bet
from game.counting.plays import ALL, Call
from game.counting.ramp import FLAT, Ramp, is_flat, units_at
from game.counting.strategies import strategy_of
from game.counting.systems import HI_LO, System
from game.legality import nearest_bet
from game.money import DOLLAR
from game.rules import Rules
from game.view import View


class CountedBet(NamedTuple):
    """This is the bet that a player's ramp calls for at a true count."""

    true_count: int
    #: The bet to make, within the table's limits and the player's cash.
    cents: int
    #: The ramp's bet in cents, before the limits and the cash are applied.
    asked: int
    #: The ramp's bet in units. A unit is the table's minimum bet.
    units: int


class Counting(NamedTuple):
    """These are a player's counting choices: the system, the index plays and the bet ramp."""

    system: System = HI_LO
    #: How many of the most valuable index plays the player has chosen to follow.
    plays: int = 0
    ramp: Ramp = FLAT

    def call(self, view: View, true_count: int) -> Call:
        """Return what the chart and the chosen index plays call for at a decision."""
        return strategy_of(view.rules, self.system, self.plays).call(view.glance, true_count)

    def call_by_every_play(self, view: View, true_count: int) -> Call:
        """Return what all of the table's index plays call for, whether chosen or not."""
        return self._replace(plays=ALL).call(view, true_count)

    def guides_bets(self, rules: Rules) -> bool:
        """Return whether the count has any say in the bets at this table."""
        return can_count(rules) and not is_flat(self.ramp)

    def bet(self, view: View, true_count: int | None = None) -> CountedBet:
        """Return the ramp's bet for the next round, at `true_count` or else at the real count."""
        if true_count is None:
            true_count = count_for_bet(view, self.system).true
        units = units_at(self.ramp, true_count)
        asked = units * view.rules.min_bet * DOLLAR
        return CountedBet(true_count, nearest_bet(view.rules, view.cash, asked), asked, units)
