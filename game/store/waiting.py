"""This module keeps each finished round in a small file until it is in the journal.

A round is safe once it is here, however long the journal is locked, checked or migrated.
"""

import json
import os
import time
from contextlib import suppress
from itertools import count
from pathlib import Path
from sqlite3 import Connection
from typing import Any

from game.record import Ending, HandResult
from game.store.home import home, write_whole
from game.store.rows import LARGEST_NUMBER, ROW_COLUMNS, NewRound, RoundFacts, RoundRow
from game.store.stored_json import parse_json

#: At most this many waiting rounds go into the journal in one transaction.
BATCH = 500
_TRIED_SUFFIX = ".tried.json"
_serial = count()


def keep(new: NewRound) -> None:
    """Write a round to a waiting file of its own. Raise OSError if that fails."""
    name = f"waiting-{time.time_ns():020}-{os.getpid()}-{next(_serial):06}.json"
    facts = new.facts._asdict() if new.facts else {}
    write_whole(home() / name, json.dumps(new.row._asdict() | facts))


def files() -> list[Path]:
    """Return the waiting files, oldest first."""
    return sorted(home().glob("waiting-*.json"))


def load(path: Path) -> NewRound | None:
    """Return the round in a waiting file, or None if another game has just taken the file.

    Raise ValueError if the file does not hold a round.
    """
    try:
        stored = parse_json(path.read_bytes())
        columns = RoundRow.__annotations__.items()
        row = RoundRow(*(_checked(stored[key], kind) for key, kind in columns))
        parse_json(row.fields).keys()
        return NewRound(row, _facts_in(stored) if "game" in stored else None)
    except FileNotFoundError:
        return None
    except (KeyError, TypeError, AttributeError):
        raise ValueError(f"{path.name} is not a round") from None


def rounds() -> list[NewRound]:
    """Return the waiting rounds, oldest first, without those whose files are damaged."""
    found = []
    for path in files():
        with suppress(ValueError):
            found.append(load(path))
    return [new for new in found if new]


def _facts_in(stored: dict[str, Any]) -> RoundFacts:
    results = (HandResult(Ending(ending), _checked(net, int)) for ending, net in stored["results"])
    return RoundFacts(
        game=_checked(stored["game"], str),
        seat=_checked(stored["seat"], int),
        bet=_checked(stored["bet"], int),
        results=tuple(results),
        counting=_checked(stored["counting"], str),
        standard=_checked(stored.get("standard") or "", str) or None,
        felt=_checked(stored.get("felt") or "", str) or None,
        from_other_seat=_checked(stored.get("from_other_seat", 0), int),
        second_hand=_checked(stored.get("second_hand", False), bool),
    )


def _checked(value: Any, kind: type) -> Any:
    """Return `value` if it is exactly of type `kind` and SQLite can hold it, or raise TypeError."""
    too_large = isinstance(value, int) and abs(value) >= LARGEST_NUMBER
    if too_large or type(value) is not kind:
        raise TypeError
    return value


def was_tried(path: Path) -> bool:
    """Return whether a game has begun to add this file's round to the journal.

    If so, it may have been killed between adding the round and deleting the file.
    """
    return path.name.endswith(_TRIED_SUFFIX)


def mark_tried(path: Path) -> Path:
    """Rename a waiting file so that `was_tried` is true of it, and return its new path."""
    return path if was_tried(path) else path.rename(path.with_suffix(_TRIED_SUFFIX))


def is_in_journal(journal: Connection, row: RoundRow) -> bool:
    """Return whether a waiting round is already among the latest in a journal of any version."""
    query = f"""SELECT 1 FROM rounds NOT INDEXED
        WHERE id > (SELECT max(id) FROM rounds) - {2 * BATCH}
        AND ({ROW_COLUMNS}) = (?, ?, ?, ?, ?, ?, ?, ?, ?)"""
    return journal.execute(query, row[1:]).fetchone() is not None


def erase() -> None:
    """Delete every waiting file, including damaged and half-written ones."""
    for path in (*home().glob("waiting-*"), *home().glob(".waiting-*")):
        path.unlink(missing_ok=True)
