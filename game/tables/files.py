"""This module reads a table file: its keys, its lines of shorthand and its title."""

import re
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Any, NamedTuple

from game.errors import BadTable
from game.rules import Rules, check_field
from game.tables.built_ins import base_table, rules_from
from game.tables.document import Document, FileEntry, given_twice, read_document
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


class _Assignment(NamedTuple):
    """An assignment is one value that a line of a table file gives to one key."""

    line: int
    key: str
    #: The value as it was written.
    value: Any
    #: Whether the line used shorthand, and not the key's own name.
    in_shorthand: bool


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

    assignments = _assignments_in(entries)
    values = {each.key: each.value for each in assignments}
    names_decks = any(each.key == "decks" and each.in_shorthand for each in assignments)
    rules = rules_from(START | values if names_decks and "base" not in values else values, name)

    notes = [
        f"line {each.line}: {quoted(each.text.strip())} was taken for a title, and sets no rule."
        for each in titles
        if _is_worth_a_note(each)
    ]
    for each in assignments:
        with _errors_begin(f"line {each.line}"):
            if each.key == "surrender" and (note := check_surrender(each.value, rules)):
                notes.append(f"line {each.line}: {note}")
    return rules, notes


def _assignments_in(entries: list[FileEntry]) -> list[_Assignment]:
    """Return all that the entries set. Shorthand may repeat another line, but not contradict it."""
    assignments: list[_Assignment] = []
    for entry in entries:
        with _errors_begin(f"line {entry.line}"):
            for key, value in _values_in(entry).items():
                earlier = next((each for each in assignments if each.key == key), None)
                if earlier and read_fields({key: earlier.value}) != read_fields({key: value}):
                    raise BadTable(given_twice(key, earlier.line))
                in_shorthand = entry.key != key
                assignments.append(_Assignment(entry.line, key, value, in_shorthand))
    return assignments


def _values_in(entry: FileEntry) -> dict[str, Any]:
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


def _is_shorthand(entry: FileEntry) -> bool:
    """Return whether an entry is a line of shorthand, rather than `key = value` or a title."""
    text = undecorated(entry.text)
    return entry.key not in FILE_KINDS and "=" not in text and is_meant_as_shorthand(text)


def _is_worth_a_note(heading: FileEntry) -> bool:
    """Return whether to say that a heading was skipped. A plain [section] line surprises nobody."""
    text = undecorated(heading.text)
    return not text.startswith("[") or not text.endswith("]") or has_shorthand(text.strip("[]"))
