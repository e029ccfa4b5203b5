"""Table files. The built-in tables are read by the same code as a user's."""

from dataclasses import replace
from functools import cache
from pathlib import Path
from typing import Any

from game.errors import BadTable
from game.rules import Rules
from game.tables.document import read_document
from game.tables.fields import fields_of, read_fields
from game.text import folded, listed, printable, quoted, tidy

__all__ = ["BUILT_IN", "DEFAULT", "built_in", "fields_of", "read_table", "rules_from"]

BUILT_IN = ("classic", "no-dice", "vegas-strip", "single-deck")
DEFAULT = BUILT_IN[0]


@cache
def built_in(name: str) -> Rules:
    """A built-in table, by a name such as "vegas-strip" or "Vegas Strip"."""
    if not isinstance(name, str) or folded(name) not in BUILT_IN:
        raise BadTable(f"{quoted(name)} is not a built-in table: use {listed(list(BUILT_IN))}.")
    return read_table(Path(__file__).with_name(f"{folded(name)}.toml"))


def read_table(path: Path | str) -> Rules:
    """The table in a TOML file. An error names the file."""
    path = Path(path)
    try:
        return rules_from(read_document(path), name=tidy(path.stem) or "Custom")
    except BadTable as error:
        raise BadTable(f"{printable(str(path))}: {error}") from None


def rules_from(document: dict[str, Any], name: str = "Custom") -> Rules:
    """The table that a file's keys describe. It is called `name` unless the keys say."""
    fields: dict[str, Any] = {"name": name} | read_fields(document)
    base = fields.pop("base", None)
    return replace(Rules() if base is None else _base(base), **fields)


def _base(name: object) -> Rules:
    if not isinstance(name, str) or folded(name) not in BUILT_IN:
        known = listed([f'"{each}"' for each in BUILT_IN])
        raise BadTable(f"base must be {known}" + (f", not {quoted(name)}." if name else "."))
    return built_in(name)
