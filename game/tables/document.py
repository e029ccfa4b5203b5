"""The keys and values in a file, line by line. What is TOML keeps its meaning."""

import re
from collections.abc import Iterator, Mapping
from itertools import islice
from pathlib import Path
from typing import Any, NamedTuple

from game.errors import BadTable
from game.kinds import Kind
from game.tables.spelling import is_free_text, spelled
from game.tables.statements import Statement, decode, statements, strict
from game.tables.titles import is_title
from game.tables.typed import split_line, typed_value
from game.text import printable, quoted, tidy

MAX_BYTES = 64 * 1024
_MAX_STATEMENTS = 200
_SECTION = re.compile(r"\s*\[\[?[^][=]+\]\]?\s*(?:#.*)?")
_UNDECODED = re.compile("[\udc80-\udcff]")


class Entry(NamedTuple):
    line: int
    text: str
    #: In its standard spelling, if it is a known one.
    key: str = ""
    value: Any = None
    #: Why the line cannot be used, if it cannot.
    fault: str = ""


def read_entries(path: Path, kinds: Mapping[str, Kind]) -> list[Entry]:
    """All that a file says, but for a title. A bad line spoils no other. Raises only OSError."""
    with path.open("rb") as file:
        data = file.read(MAX_BYTES + 1)
    text = decode(data)
    if len(data) > MAX_BYTES:
        return [Entry(1, text, fault=f"the file is too large, at over {MAX_BYTES // 1024} KB.")]
    found = list(islice(statements(text), _MAX_STATEMENTS + 1))
    if len(found) > _MAX_STATEMENTS:
        return [Entry(1, text, fault=f"the file is too long, at over {_MAX_STATEMENTS} lines.")]
    body = _without_heading(found, kinds)
    if found and not body:
        first = found[0]
        return [Entry(*first, fault=f"{quoted(first.text)} has no key = value below it.")]
    return list(_once_each(_with_dotted_keys(_entries(body, kinds), strict(text) or {})))


def _with_dotted_keys(entries: Iterator[Entry], document: dict[str, Any]) -> Iterator[Entry]:
    """In TOML, `a.b = 1` and `a.c = 2` are parts of one value, and no key given twice."""
    whole = set()
    for entry in entries:
        if not isinstance(entry.value, dict) or entry.key not in document:
            yield entry
        elif entry.key not in whole:
            whole.add(entry.key)
            yield entry._replace(value=document[entry.key])


def _is_section(statement: Statement) -> bool:
    return bool(_SECTION.fullmatch(statement.text))


def _without_heading(found: list[Statement], kinds: Mapping[str, Kind]) -> list[Statement]:
    """A title may stand above the keys, and so may a [section] if it is the only one."""
    section_allowed, title_allowed = sum(map(_is_section, found)) == 1, True
    for place, statement in enumerate(found):
        if _is_section(statement):
            if not section_allowed:
                return found[place:]
        elif title_allowed and is_title(statement.text, kinds):
            title_allowed = False
        else:
            return found[place:]
    return []


def _entries(body: list[Statement], kinds: Mapping[str, Kind]) -> Iterator[Entry]:
    for place, statement in enumerate(body):
        if not _is_section(statement):
            yield _entry(statement, kinds)
            continue
        rest = "\n".join(each.text for each in body[place:])
        if not _UNDECODED.search(rest) and (sections := strict(rest)):
            yield from (Entry(*statement, key, value) for key, value in sections.items())
            return
        fault = f"{quoted(statement.text)} is a section. There may be one, above all the keys."
        yield Entry(*statement, fault=fault)


def _entry(statement: Statement, kinds: Mapping[str, Kind]) -> Entry:
    if _UNDECODED.search(statement.text):
        return Entry(*statement, fault="its letters cannot be read. Save the file as UTF-8.")
    if document := strict(statement.text):
        ((written, value),) = document.items()
        return Entry(*statement, spelled(written, kinds) or written, value)
    text = printable(statement.text).strip()
    if not (parts := split_line(text)):
        return Entry(*statement, fault=_not_an_entry(text, kinds))
    written, typed = parts
    key = spelled(written, kinds)
    free_text = key is not None and is_free_text(kinds[key])
    try:
        value = typed_value(key or quoted(written), typed, free_text)
    except BadTable as error:
        return Entry(*statement, key or written, fault=str(error))
    return Entry(*statement, key or written, value)


def _not_an_entry(text: str, kinds: Mapping[str, Kind]) -> str:
    if key := spelled(text, kinds):
        return f"{key} has no value."
    return f"{quoted(text)} cannot be read. Write key = value, or # before a note."


def _once_each(entries: Iterator[Entry]) -> Iterator[Entry]:
    first_lines: dict[str, int] = {}
    for entry in entries:
        first = entry.line if entry.fault else first_lines.setdefault(entry.key, entry.line)
        twice = f"{tidy(entry.key)[:40]} is given twice, first on line {first}. Keep one."
        yield entry if first == entry.line else entry._replace(fault=twice)
