"""This module says who sits at the casino test, how long it is, and what passes it."""

from fractions import Fraction
from random import Random
from typing import NamedTuple

from game.coach.standard import ErrorKind
from game.company.lineup import Role, parse_lineup
from game.company.party import Party
from game.counting.choices import Counting
from game.counting.count import Count
from game.counting.selection import EVERY_PLAY
from game.counting.strategies import strategy_of
from game.planner.plan import Plan
from game.rules import Rules
from game.view import Glance

LEAST_SHOES = 2
LEAST_ROUNDS = 40
#: A test that has asked too little goes on shoe by shoe, but starts none after this many rounds.
LONGEST = 72
#: The time for each bet, move and answer, while the clock is on.
SECONDS_TO_DECIDE = 10
#: The share of each skill's decisions that must be right.
MARKS = {
    ErrorKind.PLAY: Fraction(98, 100),
    ErrorKind.INDEX: Fraction(85, 100),
    ErrorKind.BET: Fraction(95, 100),
    ErrorKind.COUNT: Fraction(4, 5),
}
#: An answer for the running count is right if it is no further than this from the truth.
COUNT_TOLERANCE = 1
#: The student starts with at least this many top bets, which no run of bad luck uses up.
_TOP_BETS = 100


class Conditions(NamedTuple):
    """These are the table of a casino test, the student's plan, and everyone who sits there."""

    rules: Rules
    plan: Plan
    party: Party

    @classmethod
    def of(cls, name: str, rules: Rules, plan: Plan, rng: Random) -> "Conditions":
        """Return the conditions with three computer players, none of whose bets show the count."""
        second_hand = [Role.SECOND_HAND] if plan.counting.ramp.most_hands > 1 else []
        lineup = parse_lineup(("Tortoise", "Magpie", Role.YOU, *second_hand, "Heron"))
        return cls(rules, plan, Party.of_lineup(name, lineup, rng, by_the_chart=True))

    @property
    def counting(self) -> Counting:
        return self.plan.counting

    @property
    def top_wager(self) -> int:
        """This is the most cents that the ramp puts down in a round, before doubles and splits."""
        return max(wager.total for wager in self.counting.ramp.wagers)

    @property
    def cash(self) -> int:
        """This is the cents that the student starts with."""
        return max(self.plan.bankroll, _TOP_BETS * self.top_wager)


class Departures:
    """This tells quickly which hands a student's index plays change. Making it can be slow."""

    def __init__(self, rules: Rules, counting: Counting) -> None:
        #: The chart with the student's own index plays.
        self.strategy = strategy_of(rules, counting.system, counting.plays)
        self._every_play = strategy_of(rules, counting.system, EVERY_PLAY)

    def is_forced(self, glance: Glance, now: Count) -> bool:
        """Return whether an index play overrules the chart here, however the decks are judged."""
        by_chart = self.strategy.chart.move(glance)
        return all(
            strategy.call(glance, number).move is not by_chart
            for strategy in (self.strategy, self._every_play)
            for number in now.defensible
        )
