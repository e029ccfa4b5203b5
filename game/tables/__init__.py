"""Table files. The built-in tables are read by the same code as a user's."""

import re
from dataclasses import replace
from functools import cache
from pathlib import Path
from typing import Any

from game.errors import BadTable
from game.rules import Rules, check_field
from game.tables.document import read_entries
from game.tables.fields import FILE_KINDS, fields_of, read_fields
from game.tables.spelling import spelled
from game.text import listed, printable, quoted, tidy

__all__ = [
    "BUILT_IN", "DEFAULT", "built_in", "fields_of", "holds_a_table", "name_of_file", "read_table",
    "rules_from",
]  # fmt: skip

BUILT_IN = (
    "classic", "no-dice", "vegas-strip", "single-deck",
    "european", "atlantic-city", "double-deck", "vegas-shoe",
)  # fmt: skip
DEFAULT = BUILT_IN[0]

# An editor may add its own ending to the one that was typed: Notepad saves mine.toml.txt.
_ENDINGS = re.compile(r"(?:\.toml)?\.[^.]*$", re.IGNORECASE)


def built_in(name: str) -> Rules:
    """A built-in table, by a name such as "vegas-strip" or "Vegas Strip"."""
    if not isinstance(name, str) or not (key := spelled(name, BUILT_IN)):
        raise BadTable(f"{quoted(name)} is not a built-in table: use {listed(list(BUILT_IN))}.")
    return _shipped(key)


@cache
def _shipped(key: str) -> Rules:
    return read_table(Path(__file__).with_name(f"{key}.toml"))


def read_table(path: Path | str) -> Rules:
    """The table in a TOML file. An error names the file."""
    path = Path(path)
    try:
        return rules_from(_document(path), name=name_of_file(path) or "Custom")
    except BadTable as error:
        raise BadTable(f"{printable(str(path))}: {error}") from None


def name_of_file(path: Path) -> str:
    return tidy(_ENDINGS.sub("", path.name))


def holds_a_table(path: Path) -> bool:
    """Whether at least half of what a file says is a table's keys."""
    try:
        entries = read_entries(path, FILE_KINDS)
    except OSError:
        return False
    return 2 * sum(entry.key in FILE_KINDS for entry in entries) >= len(entries) > 0


def _document(path: Path) -> dict[str, Any]:
    try:
        entries = read_entries(path, FILE_KINDS)
    except OSError as error:
        raise BadTable(f"cannot be read: {error.strerror}.") from None
    for entry in entries:
        if fault := entry.fault or _fault(entry.key, entry.value):
            raise BadTable(f"line {entry.line}: {fault}")
    return {entry.key: entry.value for entry in entries}


def _fault(key: str, value: Any) -> str:
    """What is wrong with one key, whatever the others say."""
    if isinstance(value, dict):
        return f"{quoted(key)} is a section. A table may have only one, above all its keys."
    try:
        for name, meant in read_fields({key: value}).items():
            if name == "base":
                _base(meant)
            else:
                check_field(name, meant)
    except BadTable as error:
        return str(error)
    return ""


def rules_from(document: dict[str, Any], name: str = "Custom") -> Rules:
    """The table that a file's keys describe. It is called `name` unless the keys say."""
    fields: dict[str, Any] = {"name": name} | read_fields(document)
    base = fields.pop("base", None)
    return replace(Rules() if base is None else _base(base), **fields)


def _base(name: object) -> Rules:
    if not isinstance(name, str) or not spelled(name, BUILT_IN):
        known = listed([f'"{each}"' for each in BUILT_IN])
        raise BadTable(f"base must be {known}" + (f", not {quoted(name)}." if name else "."))
    return built_in(name)
