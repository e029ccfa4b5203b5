"""This module has what the commands share: the chosen table, and output as text, JSON or CSV."""

import io
import json
import re
import sys
from argparse import Namespace
from collections.abc import Iterator
from contextlib import contextmanager
from typing import Any

from game.counting.plays import Plays
from game.counting.systems import System
from game.errors import BadInput
from game.rules import Rules
from game.store.database import FAULTS, journal_path, outside_cause
from game.store.history import any_table
from game.tables import DEFAULT, built_in
from game.text import printable

#: A spreadsheet runs a cell that starts with one of these as a formula.
_FORMULA_START = r"[=+\-@＝＋－＠]"
#: This matches what a spreadsheet would run as a formula, or turn into a number or a date.
_NOT_TEXT = re.compile(rf"{_FORMULA_START}.*|[\d\W]+([eE][+-]?\d+)?")


def report(options: Namespace, data: dict[str, Any], text: str) -> list[str]:
    """Return a command's output: `data` as JSON if `--json` was given, and otherwise `text`."""
    return [f"{json.dumps(data) if options.json else text}\n"]


def plays_data(system: System, plays: Plays) -> dict[str, Any]:
    """Return index plays and their system's key, as they appear in JSON output."""
    listed = [
        {
            "hand": play.hand,
            "dealer": str(play.dealer),
            "index": play.at,
            "at_or_above": play.at_or_above,
            "below": play.below,
        }
        for play in plays
    ]
    return {"system": system.key, "plays": listed}


def tell(note: str) -> None:
    """Print a note on standard error, where it cannot spoil JSON or CSV."""
    print(f"blackjack: {note}", file=sys.stderr)


def named_table(name: str) -> Rules:
    """Return the rules of a table that is named as `--table` takes it."""
    return any_table(name, tell)


def chosen_table(options: Namespace) -> Rules:
    """Return the rules of the table that `--table` names, or of the default table."""
    return built_in(DEFAULT) if options.table is None else named_table(options.table)


@contextmanager
def reading_the_journal() -> Iterator[None]:
    """Turn whatever a locked, damaged or newer journal raises in the block into BadInput."""
    try:
        yield
    except BadInput:
        raise
    except (*FAULTS, ValueError, TypeError, LookupError, AttributeError, OverflowError) as error:
        cause = error.strerror if isinstance(error, OSError) else outside_cause(error)
        path = printable(str(journal_path()))
        raise BadInput(f"{path} cannot be read: {cause or 'it is damaged'}.") from None


def print_in_utf_8() -> None:
    """Make standard output UTF-8 whatever the console uses, for output that is meant for a file."""
    if isinstance(sys.stdout, io.TextIOWrapper):
        sys.stdout.reconfigure(encoding="utf-8")


def chosen_delimiter(options: Namespace, *, as_csv: bool) -> str:
    """Return the CSV's delimiter. Raise BadInput if one is given for output that is not CSV."""
    if options.delimiter and not as_csv:
        raise BadInput("--delimiter is only for CSV: add --csv.")
    return options.delimiter or ","


def as_cell(name: str, delimiter: str) -> str:
    """Return a user's text as a CSV cell, with an apostrophe wherever it would not stay text.

    A spreadsheet that expects the other delimiter starts a new cell there, in spite of our quotes.
    """
    other = ";" if delimiter == "," else ","
    name = re.sub(f'{other}(?="*{_FORMULA_START})', f"{other}'", name)
    return f"'{name}" if _NOT_TEXT.fullmatch(name) else name
