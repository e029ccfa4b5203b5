"""This module reads the `key = value` lines of a table file or of the settings.

Each line is read by `tomllib`, or else by `configparser`. They are given one line at a time, so
that a fault has a line number and spoils no other line.
"""

import re
import tomllib
from collections.abc import Iterator, Mapping
from contextlib import suppress
from pathlib import Path
from typing import Any, NamedTuple

from game.errors import BadTable
from game.kinds import Kind
from game.tables.spelling import (
    QUOTES,
    WrittenFloat,
    bare_value,
    is_free_text,
    may_be_a_rule,
    spelled,
)
from game.text import printable, quoted, tidy

_ENCODINGS = ["utf_8", "utf_16", "cp1252"]
_MAX_BYTES = 64 * 1024
#: The most lines that a file may have, not counting blank lines and comments.
_MAX_LINES = 200
#: The most characters in a TOML value that runs over several lines.
_MAX_RUN_ON = 2000
#: The most brackets and dots that `tomllib` is given. Its time and stack grow with nesting.
_MAX_NESTING = 200

#: A line that says nothing: a comment, a ruled line, a Markdown fence or a blank.
_IGNORED = r"(?:#|;|//).*|[-=*_~]{3,}|```\w*|"
_SECTION = r"\s*\[\[?[^][=]+\]\]?\s*(?:#.*)?"


class FileEntry(NamedTuple):
    """An entry is one line of a file: its key and value, or why it has none."""

    #: The line's number, from 1.
    line: int
    #: The line as it was written. A TOML value may run on over further lines.
    text: str
    #: The key, in its standard spelling if it is a known one.
    key: str = ""
    #: The value as TOML reads it, or else its text without quotes or comment.
    value: Any = None
    #: Why the line cannot be used, or "" if it can.
    fault: str = ""


class Document(NamedTuple):
    """A document is what a file says, without its comments."""

    #: The title and the [section] line that stand above the keys. Their faults do not count.
    headings: list[FileEntry]
    entries: list[FileEntry]


def read_document(path: Path, kinds: Mapping[str, Kind]) -> Document:
    """Read a file whose known keys are those of `kinds`.

    Only OSError is raised. Whatever is wrong with the content becomes the `fault` of an entry.
    """
    with path.open("rb") as file:
        data = file.read(_MAX_BYTES + 1)
    text = re.sub(r"\r\n?", "\n", _decode(data).replace("\0", ""))
    # No-break spaces come with text that was copied from a web page.
    lines = text.replace("\xa0", " ").split("\n")
    if len(data) > _MAX_BYTES:
        fault = f"the file is too large, at over {_MAX_BYTES // 1024} KB."
    elif sum(not _is_ignored(line) for line in lines) > _MAX_LINES:
        fault = f"the file is too long, at over {_MAX_LINES} lines."
    else:
        headings, body = _split_headings(list(_statements(lines)), kinds)
        headings = [_read_line(heading, kinds) for heading in headings]
        return Document(headings, list(_once_each(_read_body(body, kinds), _toml(text))))
    return Document([], [FileEntry(1, text, fault=fault)])


def _decode(data: bytes) -> str:
    """Return a file's text, with U+FFFD for any byte that none of our encodings explains."""
    with suppress(UnicodeDecodeError):
        if _toml(data.decode()):  # TOML is UTF-8 by definition, and is what the game writes
            return data.decode()
    from charset_normalizer import from_bytes  # slow to load

    # No text is too odd to be read, since a name may be all accents. Nearly any bytes pass for
    # Windows-1252, so a Unicode reading comes first.
    readings = from_bytes(data, cp_isolation=_ENCODINGS, threshold=99, preemptive_behaviour=False)
    reading = max(readings, key=lambda each: each.multi_byte_usage, default=None)
    return str(reading) if reading else data.decode("utf_8_sig", "replace")


def _toml(text: str) -> dict[str, Any]:
    """Return the keys and values of `text`, or none if it is not TOML."""
    if sum(map(text.count, "[{.")) <= _MAX_NESTING and "\ufffd" not in text:
        with suppress(ValueError):
            document = tomllib.loads(text, parse_float=WrittenFloat)
            repr(document)  # raises for a hexadecimal number too long to show or to write back
            return document
    return {}


def _is_ignored(line: str) -> bool:
    return not line or bool(re.fullmatch(_IGNORED, printable(line).strip()))


def _statements(lines: list[str]) -> Iterator[FileEntry]:
    """Yield an entry, not yet read, for each line that says something."""
    start = 0
    while start < len(lines):
        text = lines[start]
        if not _is_ignored(text):
            text = _with_run_on(lines, start)
            yield FileEntry(start + 1, text)
        start += text.count("\n") + 1


def _with_run_on(lines: list[str], start: int) -> str:
    """Return `lines[start]`, with the lines after it if they complete its TOML value."""
    if re.search(r"""=\s*(?:[\[{]|\"{3}|'{3})""", lines[start]):
        ahead = "\n".join(lines[start:])[:_MAX_RUN_ON] + "\n"
        for closing in re.finditer(r"""[]}"'].*(?=\n)""", ahead):
            if closing.end() < _MAX_RUN_ON and _toml(ahead[: closing.end()]):
                return ahead[: closing.end()]
    return lines[start]


def _split_headings(
    statements: list[FileEntry], kinds: Mapping[str, Kind]
) -> tuple[list[FileEntry], list[FileEntry]]:
    """Return the headings and the rest. One title may head a file, and so may its only section."""
    section_allowed = sum(bool(re.fullmatch(_SECTION, each.text)) for each in statements) == 1
    title_allowed = True
    for place, statement in enumerate(statements):
        if re.fullmatch(_SECTION, statement.text):
            is_heading = section_allowed
        else:
            text = statement.text
            is_heading = title_allowed and not _toml(text) and not may_be_a_rule(text, kinds)
            title_allowed = False
        if not is_heading:
            return statements[:place], statements[place:]
    return statements, []


def _read_body(body: list[FileEntry], kinds: Mapping[str, Kind]) -> Iterator[FileEntry]:
    """Read each statement. Sections that are TOML to the end of the file become dict values."""
    for place, entry in enumerate(body):
        if not re.fullmatch(_SECTION, entry.text):
            yield _read_line(entry, kinds)
        elif sections := _toml("\n".join(each.text for each in body[place:])):
            yield from (entry._replace(key=key, value=value) for key, value in sections.items())
            return
        else:
            fault = f"{quoted(entry.text)} is a section. There may be one, above all the keys."
            yield entry._replace(fault=fault)


def _read_line(entry: FileEntry, kinds: Mapping[str, Kind]) -> FileEntry:
    """Return `entry`, which has only a line's text, with its key and value or with its fault.

    `kinds` has each key that the file may hold, and the kind of value that it takes.
    """
    if "\ufffd" in entry.text:
        return entry._replace(fault="its letters cannot be read. Save the file as UTF-8.")
    for written, value in _toml(entry.text).items():
        return entry._replace(key=spelled(written, kinds) or written, value=value)
    written, typed = _ini_pair(entry.text)
    key = spelled(written, kinds)
    if not written or (typed is None and not key):
        fault = f"{quoted(tidy(entry.text))} cannot be read. Write key = value, or # before a note."
        return entry._replace(fault=fault)
    entry = entry._replace(key=key or written)
    if document := _toml(f"value = {typed or ''}"):
        return entry._replace(value=document["value"])
    try:
        free_text = key is not None and is_free_text(kinds[key])
        return entry._replace(value=bare_value(key or quoted(written), typed, free_text=free_text))
    except BadTable as error:
        return entry._replace(fault=str(error))


def _ini_pair(line: str) -> tuple[str, str | None]:
    """Return a line's key and its value as typed: None for no value, and "" for no key."""
    import configparser  # slow to load

    parser = configparser.RawConfigParser(
        delimiters=(":=", "=", "＝", ":", "："), allow_no_value=True
    )
    parser.optionxform = str  # type: ignore[assignment, method-assign]  # keeps the key's case
    line = " ".join(printable(line).split())
    # Neither the colon of 3:2 nor a mark inside a comment parts a key from a value.
    if not re.match(r"[^=＝:：]*(?:\d:\d|#)", line):
        with suppress(configparser.Error):
            parser.read_string(f"[line]\n{line}")
            for key, value in parser.items("line"):
                return key.strip(QUOTES), value
    return "", None


def _once_each(entries: Iterator[FileEntry], whole: dict[str, Any]) -> Iterator[FileEntry]:
    """Fault each repeat of a key. `whole` is the file as TOML, which joins `a.b` and `a.c`."""
    first_lines: dict[str, int] = {}
    for entry in entries:
        first = entry.line if entry.fault else first_lines.setdefault(entry.key, entry.line)
        if isinstance(entry.value, dict) and entry.key in whole:
            yield entry._replace(value=whole[entry.key])
        elif first == entry.line:
            yield entry
        else:
            yield entry._replace(fault=given_twice(entry.key, first))


def given_twice(key: str, first_line: int) -> str:
    """Return the fault of a line whose key was already set on `first_line`."""
    return f"{tidy(key)[:40]} is given twice, first on line {first_line}. Keep one."
