"""How a player has chosen to count, and the move and the bet that follow."""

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
    true_count: int
    move: Move
    play: IndexPlay | None
    #: What every index play would call for, held to or not.
    by_all: Call

    @property
    def departs(self) -> bool:
        return self.play is not None and self.play.departs_at(self.true_count)


class CountedBet(NamedTuple):
    true_count: int
    cents: int
    #: What the ramp asks for, before the table's limits and the player's cash have their say.
    asked: int
    units: int


class Counting(NamedTuple):
    system: System = HI_LO
    #: How many index plays the player is held to.
    plays: int = 0
    ramp: Ramp = FLAT

    def move(self, view: View) -> CountedMove:
        true_count = count(view, self.system).true
        strategies = (strategy_of(view.rules, self.system, plays) for plays in (self.plays, ALL))
        held, by_all = (strategy.call(view.glance, true_count) for strategy in strategies)
        return CountedMove(true_count, *held, by_all)

    def bet(self, view: View) -> CountedBet:
        """The next one. A unit is the table's least bet."""
        true_count = count_for_bet(view, self.system).true
        units = units_at(self.ramp, true_count)
        asked = units * view.rules.min_bet * DOLLAR
        return CountedBet(true_count, nearest_bet(view.rules, view.cash, asked), asked, units)
