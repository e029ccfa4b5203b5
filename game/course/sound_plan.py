"""This module gives a student of counting a sound plan, where they have none of their own."""

from game.counting.ramp import USUAL_UNITS, Ramp
from game.counting.selection import USUAL_PLAYS
from game.counting.steps import translated
from game.counting.systems import HI_LO
from game.planner.plan import Plan, at_table
from game.rules import Rules


def made_sound(plan: Plan, rules: Rules) -> Plan:
    """Return `plan` with the usual ramp if its bets are flat, and the top plays if it has none."""
    system, plays, ramp = plan.counting
    if ramp.is_flat:
        usual = Ramp.of(USUAL_UNITS).in_money(ramp.smallest)
        ramp = at_table(translated(usual, rules, HI_LO, system), rules)
    counting = plan.counting._replace(plays=USUAL_PLAYS if plays.is_empty else plays, ramp=ramp)
    return plan._replace(counting=counting)
