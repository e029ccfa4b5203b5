"""This module holds a player's counting choices, and gives the move and bet that they call for."""

from typing import NamedTuple

from game.counting.count import count, count_for_bet
from game.counting.plays import ALL, Call, IndexPlay
from game.counting.ramp import FLAT, Ramp, units_at
from game.counting.strategies import strategy_of
from game.counting.systems import HI_LO, System
from game.legality import nearest_bet
from game.money import DOLLAR
from game.moves import Move
from game.view import View


class CountedMove(NamedTuple):
    """This is the move that a player's chosen index plays and the chart call for at a decision."""

    true_count: int
    move: Move
    #: The chosen index play that decides the move, or None if only the chart does.
    play: IndexPlay | None
    #: What the table's full list of index plays calls for, whether the player chose them or not.
    by_all: Call

    @property
    def departs(self) -> bool:
        """This says whether an index play overrules the chart at this count."""
        return self.play is not None and self.play.departs_at(self.true_count)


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

    def move(self, view: View) -> CountedMove:
        """Return the move that the count calls for at the decision in `view`."""
        true_count = count(view, self.system).true
        strategies = (strategy_of(view.rules, self.system, plays) for plays in (self.plays, ALL))
        chosen, by_all = (strategy.call(view.glance, true_count) for strategy in strategies)
        return CountedMove(true_count, *chosen, by_all)

    def bet(self, view: View) -> CountedBet:
        """Return the bet that the ramp calls for in the next round."""
        true_count = count_for_bet(view, self.system).true
        units = units_at(self.ramp, true_count)
        asked = units * view.rules.min_bet * DOLLAR
        return CountedBet(true_count, nearest_bet(view.rules, view.cash, asked), asked, units)
