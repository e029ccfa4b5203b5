"""This module defines a player's plan for one table, and the plan that they start from."""

from functools import lru_cache
from typing import NamedTuple

from game.counting.choices import Counting
from game.counting.ramp import Ramp
from game.counting.steps import translated
from game.counting.systems import System
from game.kinds import MAX_DOLLARS
from game.money import DOLLAR
from game.planner.terms import HOURS, PACE, RISK, SPREAD, Terms
from game.rules import Rules

#: A bankroll to start from, as a number of the largest bet.
_TOP_BETS = 25


class Plan(NamedTuple):
    """A plan is how one player means to play and bet at one table. Money is in cents."""

    #: What the player does while counting is on. The ramp is in cents.
    counting: Counting
    #: What they bet in every round while it is off.
    flat_bet: int
    bankroll: int
    hours: float = HOURS
    #: Rounds an hour.
    pace: int = PACE
    #: The long-run risk of ruin that suggested bets are to keep within, from 0 to 1.
    risk: float = RISK
    #: The most that a suggested largest bet may be, as a multiple of the smallest.
    spread: int = SPREAD

    def in_use(self, *, counts: bool) -> Counting:
        """Return how the player plays and bets, with counting on or off."""
        return self.counting if counts else Counting(ramp=Ramp.of([self.flat_bet], is_money=True))

    def terms(self, *, counts: bool) -> Terms:
        """Return the trip that the plan describes, with counting on or off."""
        return Terms(self.bankroll, self.in_use(counts=counts).ramp, self.hours, self.pace)

    def with_ramp(self, ramp: Ramp) -> "Plan":
        """Return the plan with other bets by the count."""
        return self._replace(counting=self.counting._replace(ramp=ramp))

    def with_system(self, system: System, rules: Rules) -> "Plan":
        """Return the plan for another system, with each bet moved to the matching count.

        The player's own indices were the old system's numbers, so they go.
        """
        old, plays, ramp = self.counting
        if system == old:
            return self
        moved = translated(ramp, rules, old, system)
        return self._replace(counting=Counting(system, plays._replace(own_indices=()), moved))


def at_table(ramp: Ramp, rules: Rules) -> Ramp:
    """Return a ramp in cents, within a table's limits. A unit is the table's minimum bet."""
    least = rules.min_bet * DOLLAR
    return ramp.in_money(least).within(least, (rules.max_bet or MAX_DOLLARS) * DOLLAR)


@lru_cache(maxsize=32)
def first_plan(rules: Rules, from_settings: Counting, latest: Plan | None, *, counts: bool) -> Plan:
    """Return the plan for a table at which a player has saved none.

    The bets come from the settings. If the player has a `latest` plan for another table, its
    system, index plays, bankroll and hours carry over.
    """
    ramp, least = at_table(from_settings.ramp, rules), rules.min_bet * DOLLAR
    enough = min(_TOP_BETS * (ramp.largest if counts else least), MAX_DOLLARS * DOLLAR)
    plan = Plan(from_settings._replace(ramp=ramp), least, max(rules.starting_cash * DOLLAR, enough))
    if latest is None:
        return plan
    system, plays, _ = latest.counting
    counting = plan.with_system(system, rules).counting._replace(
        plays=plays._replace(own_indices=())
    )
    return latest._replace(counting=counting, flat_bet=least)
