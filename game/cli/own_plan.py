"""This module turns `--indices` and `--system` into counting choices, which may be a plan's."""

from argparse import Namespace

from game.cli.arguments import MINE
from game.cli.common import tell
from game.counting.choices import Counting
from game.counting.selection import NO_PLAYS
from game.counting.systems import HI_LO
from game.errors import BadInput
from game.rules import Rules
from game.store.plans import PlansFile, plan_among
from game.store.settings import SettingsFile
from game.text import player_name, quoted


def chosen_counting(options: Namespace, rules: Rules) -> Counting:
    """Return the system and index plays that the options ask for at a table.

    With `--indices mine` they are those of a player's plan, whose ramp comes with them.
    """
    if options.indices != MINE:
        return Counting(options.system or HI_LO, options.indices or NO_PLAYS)
    settings, saved = SettingsFile(tell).load(), PlansFile(tell).load()
    planners = [each.player for each in saved if each.rules == rules] or [
        each.player for each in saved
    ]
    player = player_name(options.name or (planners[-1] if planners else settings.name))
    plan = plan_among(saved, player, rules, settings)
    system, plays, _ = plan.counting
    if plays.is_empty:
        where = "Choose some in the game, under Coach > How I count."
        raise BadInput(f"{quoted(player)} has no index plays at {rules.name}. {where}")
    if plays.own_indices and options.system not in (None, system):
        raise BadInput(f"{quoted(player)} has changed {system.name}’s indices: leave out --system.")
    return plan.with_system(options.system or system, rules).counting
