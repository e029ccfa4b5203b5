"""This module keeps each player's plan for each table, in `plans.json`."""

import json
from collections.abc import Callable
from contextlib import suppress
from typing import Any, NamedTuple

from game.money import plain
from game.planner.plan import Plan, at_table, first_plan
from game.planner.terms import parse_hours, parse_pace, parse_risk, parse_spread, parse_stake
from game.rules import Rules
from game.store.counting_fields import counting_fields, counting_of
from game.store.home import home, set_aside, when_free, write_whole
from game.store.settings import Settings
from game.store.stored_json import parse_json
from game.store.table_fields import rules_of, rules_text
from game.text import caseless

_VERSION = 1


class SavedPlan(NamedTuple):
    """This is a plan, with whose it is and which table it is for."""

    player: str
    rules: Rules
    plan: Plan

    def is_of(self, player: str) -> bool:
        """Return whether the plan is this player's, whatever the letter case of the name."""
        return caseless(self.player) == caseless(player)

    def replaces(self, old: "SavedPlan | None") -> bool:
        """Return whether `old` is a plan of the same player's for the same table."""
        return old is not None and old.is_of(self.player) and old.rules == self.rules


class PlansFile:
    """This loads and saves the plans. What the player should know is passed to `tell`."""

    def __init__(self, tell: Callable[[str], None]) -> None:
        self._path, self._tell = home() / "plans.json", tell

    def load(self) -> list[SavedPlan]:
        """Return every plan that can be read, with the one that was saved last at the end."""
        try:
            found = [_parse_entry(entry) for entry in self._entries() or []]
        except OSError as error:
            self._tell(f"Your plans cannot be read: {error.strerror}.")
            return []
        if None in found:
            self._tell(f"A plan in {self._path.name} cannot be read, and is left out.")
        return [each for each in found if each]

    def save(self, new: SavedPlan) -> None:
        """Save one plan and leave the rest, which another game may have saved. Raise OSError."""
        if (entries := self._entries()) is None:
            return
        kept = [entry for entry in entries if not new.replaces(_parse_entry(entry))]
        document = {"version": _VERSION, "plans": [*kept, _entry(new)]}
        write_whole(self._path, json.dumps(document, indent=1))

    def _entries(self) -> list[Any] | None:
        """Return the file's entries, unchecked, or None if a newer release wrote it."""
        try:
            data = when_free(self._path, self._path.read_bytes)
        except (FileNotFoundError, NotADirectoryError):
            return []
        with suppress(ValueError, TypeError, KeyError):
            document = parse_json(data)
            if document["version"] > _VERSION:
                self._tell("The plans are from a newer version of the game, and are left alone.")
                return None
            if isinstance(entries := document["plans"], list):
                return entries
        self._tell(f"Your plans were damaged. The file is kept as {set_aside(self._path).name}.")
        return []


def _entry(saved: SavedPlan) -> dict[str, Any]:
    plan = saved.plan
    return {
        "player": saved.player,
        "table": json.loads(rules_text(saved.rules)),
        "counting": counting_fields(plan.counting),
        "flat_bet": plain(plan.flat_bet),
        "bankroll": plain(plan.bankroll),
        "hours": plan.hours,
        "rounds_per_hour": plan.pace,
        "risk": plan.risk,
        "spread": plan.spread,
    }


def _parse_entry(entry: Any) -> SavedPlan | None:
    """Return the plan in an entry, or None if it is damaged. It is checked as typed figures are."""
    with suppress(ValueError, TypeError, KeyError, AttributeError, OverflowError):
        rules, counting = rules_of(json.dumps(entry["table"])), counting_of(entry["counting"])
        plan = Plan(
            counting=counting._replace(ramp=at_table(counting.ramp, rules)),
            flat_bet=parse_stake(str(entry["flat_bet"])),
            bankroll=parse_stake(str(entry["bankroll"])),
            hours=parse_hours(f"{entry['hours']:.12f}"),
            pace=parse_pace(str(entry["rounds_per_hour"])),
            risk=parse_risk(f"{entry['risk']:.12f}"),
            spread=parse_spread(str(entry["spread"])),
        )
        if isinstance(entry["player"], str):
            return SavedPlan(entry["player"], rules, plan)
    return None


def plan_among(saved: list[SavedPlan], player: str, rules: Rules, settings: Settings) -> Plan:
    """Return a player's plan for a table: the one that is `saved`, or else one to start from."""
    theirs = [each for each in saved if each.is_of(player)]
    if here := [each.plan for each in theirs if each.rules == rules]:
        return here[-1]
    latest = theirs[-1].plan if theirs else None
    return first_plan(rules, settings.counting_choices, latest, counts=settings.count)
