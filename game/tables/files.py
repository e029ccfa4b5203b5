"""This module reads a table file: its keys, its lines of shorthand and its title."""

import re
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Any

from game.errors import BadTable
from game.rules import Rules, check_field
from game.tables.built_ins import base_table, rules_from
from game.tables.document import Document, Entry, given_twice, read_document
from game.tables.fields import FILE_KINDS, check_surrender, read_fields
from game.tables.shorthand import (
    START,
    has_shorthand,
    is_meant_as_shorthand,
    parse_shorthand,
    parse_shorthand_key,
)
from game.tables.spelling import undecorated
from game.text import printable, quoted, tidy


def read_table(path: Path | str) -> Rules:
    """Return the table in a file of TOML, of `key = value` lines as people type them, or shorthand.

    A table with no `name` is called after its file. Raises BadTable, with one line that names the
    file, the line and the cause.

    >>> import pathlib, tempfile
    >>> with tempfile.TemporaryDirectory() as folder:
    ...     path = pathlib.Path(folder, "Downtown.toml")
    ...     _ = path.write_text("2D H17 DAS\\nmin_bet = $5")
    ...     table = read_table(path)
    >>> table.name, table.decks, table.min_bet
    ('Downtown', 2, 5)
    """
    return read_table_with_notes(Path(path), tell=None)


def read_table_with_notes(path: Path, tell: Callable[[str], None] | None) -> Rules:
    """Return the table in a file, and give `tell` each note, such as that a title was skipped."""
    where = printable(str(path))
    with _errors_begin(where):
        try:
            document = read_document(path, FILE_KINDS)
        except OSError as error:
            raise BadTable(f"cannot be read: {error.strerror}.") from None
        rules, notes = _table_in(document, name_of_file(path) or "Custom")
    if tell:
        for note in notes:
            tell(f"{where}: {note}")
    return rules


def name_of_file(path: Path) -> str:
    """Return a file's name without its ending. Notepad's "mine.toml.txt" gives "mine" too."""
    return tidy(re.sub(r"(?i)(?:\.toml)?\.[^.]*$", "", path.name))


def holds_a_table(path: Path) -> bool:
    """Return whether at least half of a file's lines are a table's keys or shorthand."""
    try:
        headings, entries = read_document(path, FILE_KINDS)
    except OSError:
        return False
    entries = [*filter(_is_shorthand, headings), *entries]
    rule_lines = sum(entry.key in FILE_KINDS or _is_shorthand(entry) for entry in entries)
    return 2 * rule_lines >= len(entries) > 0


@contextmanager
def _errors_begin(where: str) -> Iterator[None]:
    """Put `where` before the message of any BadTable that is raised inside."""
    try:
        yield
    except BadTable as error:
        raise BadTable(f"{where}: {error}") from None


def _table_in(document: Document, name: str) -> tuple[Rules, list[str]]:
    """Return a document's table, called `name` unless it has a name, and the notes on it."""
    titles = [each for each in document.headings if not _is_shorthand(each)]
    entries = [*filter(_is_shorthand, document.headings), *document.entries]
    if not entries and titles:
        title = titles[0]
        raise BadTable(f"line {title.line}: {quoted(title.text)} has no key = value below it.")
    if not entries:
        raise BadTable("the file has no rules. Write key = value lines, or shorthand: 6D H17 DAS.")

    values, set_by = _gather(entries)
    shorthand_names_decks = any(
        entry.key != "decks" and "decks" in _values_in(entry) for entry in entries
    )
    start = START if shorthand_names_decks and "base" not in values else {}
    rules = rules_from(start | values, name)

    notes = [
        f"line {each.line}: {quoted(each.text.strip())} was taken for a title, and sets no rule."
        for each in titles
        if _is_worth_a_note(each)
    ]
    if "surrender" in values:
        where = f"line {set_by['surrender'].line}"
        with _errors_begin(where):
            if note := check_surrender(values["surrender"], rules):
                notes.append(f"{where}: {note}")
    return rules, notes


def _gather(entries: list[Entry]) -> tuple[dict[str, Any], dict[str, Entry]]:
    """Return each key's value as it was written, and the entry that set it.

    Shorthand may repeat what another line says, but may not contradict it.
    """
    values: dict[str, Any] = {}
    set_by: dict[str, Entry] = {}
    for entry in entries:
        with _errors_begin(f"line {entry.line}"):
            for key, value in _values_in(entry).items():
                if key in values and read_fields({key: value}) != read_fields({key: values[key]}):
                    raise BadTable(given_twice(key, set_by[key].line))
                values[key], set_by[key] = value, entry
    return values, set_by


def _values_in(entry: Entry) -> dict[str, Any]:
    """Return the keys and values that one line sets, or raise BadTable if it is wrong by itself."""
    if not entry.fault and (values := parse_shorthand_key(entry.key, entry.value)):
        return values
    if _is_shorthand(entry):
        return parse_shorthand(undecorated(entry.text).rstrip(":"))
    if entry.fault:
        raise BadTable(entry.fault)
    if isinstance(entry.value, dict):
        raise BadTable(
            f"{quoted(entry.key)} is a section. A table may have only one, above all its keys."
        )
    for key, value in read_fields({entry.key: entry.value}).items():
        if key == "base":
            base_table(value)
        else:
            check_field(key, value)
    return {entry.key: entry.value}


def _is_shorthand(entry: Entry) -> bool:
    """Return whether an entry is a line of shorthand, and not a key with a value."""
    text = undecorated(entry.text).rstrip(":")
    return entry.key not in FILE_KINDS and "=" not in text and is_meant_as_shorthand(text)


def _is_worth_a_note(heading: Entry) -> bool:
    """Return whether to say that a heading was skipped. A plain [section] line surprises nobody."""
    text = undecorated(heading.text)
    return not text.startswith("[") or not text.endswith("]") or has_shorthand(text.strip("[]"))
