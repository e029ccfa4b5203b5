"""This module loads the built-in tables, and makes other tables from them."""

import tomllib
from dataclasses import replace
from functools import cache, lru_cache
from pathlib import Path
from typing import Any

from game.errors import BadTable
from game.rules import Rules, Ties
from game.tables.fields import read_fields
from game.tables.spelling import spelled
from game.text import listed, quoted

#: The key of each built-in table, in the order of the menus. Each has a TOML file in this folder.
BUILT_IN = (
    "classic", "no-dice", "vegas-strip", "single-deck",
    "european", "atlantic-city", "double-deck", "vegas-shoe",
)  # fmt: skip
#: The key of the table that is played when none is chosen.
DEFAULT = BUILT_IN[0]
#: The key of the table that stands for a casino when the player has chosen a house game.
USUAL_CASINO_TABLE = "vegas-strip"


def built_in(name: str) -> Rules:
    """Return the built-in table with this name, in any letter case, with spaces or dashes.

    Raises BadTable if there is none.

    >>> built_in("Vegas Strip").decks
    6
    >>> built_in("vegas-strip") == built_in("Vegas Strip")
    True
    """
    if not isinstance(name, str) or not (key := spelled(name, BUILT_IN)):
        raise BadTable(f"{quoted(name)} is not a built-in table: use {listed(list(BUILT_IN))}.")
    return _load(key)


@lru_cache(maxsize=64)
def built_in_key(rules: Rules) -> str | None:
    """Return the key of the built-in table that has exactly these rules and name, or None."""
    return next((key for key in BUILT_IN if _load(key) == rules), None)


def is_house_game(rules: Rules) -> bool:
    """Return whether a table has a rule of Classic or No Dice that no casino plays by."""
    return rules.together or rules.ties is Ties.DEALER


@cache
def _load(key: str) -> Rules:
    with Path(__file__).with_name(f"{key}.toml").open("rb") as file:
        return rules_from(tomllib.load(file))


def rules_from(document: dict[str, Any], name: str = "Custom") -> Rules:
    """Return the table that a file's keys and values describe, or raise BadTable.

    Keys that are left out come from the built-in table that `base` names, or else from Classic.
    The table is called `name` unless the keys give it a name.
    """
    fields: dict[str, Any] = {"name": name} | read_fields(document)
    base = fields.pop("base", None)
    return replace(Rules() if base is None else base_table(base), **fields)


def base_table(value: object) -> Rules:
    """Return the built-in table that the value of a `base` key names, or raise BadTable."""
    if not isinstance(value, str) or not spelled(value, BUILT_IN):
        known = listed([f'"{each}"' for each in BUILT_IN])
        raise BadTable(f"base must be {known}" + (f", not {quoted(value)}." if value else "."))
    return built_in(value)
