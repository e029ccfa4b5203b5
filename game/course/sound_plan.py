"""This module gives a student of counting a sound plan, where they have none of their own."""

from game.counting.ramp import NO_WAGER, USUAL_UNITS, Ramp
from game.counting.selection import USUAL_PLAYS
from game.counting.steps import translated
from game.counting.systems import HI_LO
from game.kinds import MAX_DOLLARS
from game.money import DOLLAR
from game.planner.plan import Plan, at_table
from game.rules import Rules

#: With this many of its largest bet, the usual ramp seldom goes broke at a usual table.
_TOP_BETS = 125


def made_sound(plan: Plan, rules: Rules) -> Plan:
    """Return `plan` with the usual ramp if its bets are flat, and the top plays if it has none.

    Where the table's limits leave only one bet, the ramp sits out until the count is good.
    """
    system, plays, ramp = plan.counting
    if ramp.is_flat:
        usual = Ramp.of(USUAL_UNITS).in_money(ramp.smallest)
        ramp = at_table(translated(usual, rules, HI_LO, system), rules)
    if ramp.is_flat:
        ramp = ramp._replace(wagers=(NO_WAGER, *ramp.wagers[1:]))
    counting = plan.counting._replace(plays=USUAL_PLAYS if plays.is_empty else plays, ramp=ramp)
    return plan._replace(counting=counting)


def with_enough_bankroll(plan: Plan) -> Plan:
    """Return `plan` with a bankroll that suits its bets, for a student who has named none."""
    return plan._replace(bankroll=min(_TOP_BETS * plan.counting.ramp.largest, MAX_DOLLARS * DOLLAR))
