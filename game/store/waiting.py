"""Finished rounds on their way into the journal, a small file each.

A round is safe once it is here, however long the journal is locked, migrated or erased.
"""

import json
import os
import time
from contextlib import suppress
from itertools import count
from pathlib import Path

from game.store.home import home, write_whole
from game.store.rows import RoundRow

_TRIED = ".tried.json"
_serial = count()


def keep(row: RoundRow) -> None:
    name = f"waiting-{time.time_ns():020}-{os.getpid()}-{next(_serial):06}.json"
    write_whole(home() / name, json.dumps(row._asdict()))


def files() -> list[Path]:
    """Oldest first."""
    return sorted(home().glob("waiting-*.json"))


def load(path: Path) -> RoundRow | None:
    """None if another game has just taken it. A file that is not a round raises ValueError."""
    try:
        stored = json.loads(path.read_bytes())
        row = RoundRow(*(stored[key] for key in RoundRow._fields))
        if list(map(type, row)) != list(RoundRow.__annotations__.values()):
            raise TypeError
        json.loads(row.fields).keys()
    except FileNotFoundError:
        return None
    except (KeyError, TypeError, AttributeError):
        raise ValueError(f"{path.name} is not a round") from None
    return row


def was_tried(path: Path) -> bool:
    """If so, a game may have been killed between adding the round and deleting its file."""
    return path.name.endswith(_TRIED)


def mark_tried(path: Path) -> Path:
    return path if was_tried(path) else path.rename(path.with_suffix(_TRIED))


def erase() -> None:
    for path in (*home().glob("waiting-*"), *home().glob(".waiting-*")):
        with suppress(FileNotFoundError):
            path.unlink()
