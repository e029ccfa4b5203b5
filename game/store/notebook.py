"""This module keeps practice answers in append-only files, with one JSON object to a line.

Each topic has a file. Two games can append to it at once, and a damaged line costs only itself.
"""

import json
import sys
from contextlib import suppress
from functools import partial
from pathlib import Path
from typing import Any

from game.store.home import home, when_free
from game.store.stored_json import parse_json
from game.text import caseless, player_name

#: Games take turns to append by locking this byte. It is past the end, where it stops no reader.
_LOCK_OFFSET = 2**31 - 2


def _path(topic: str) -> Path:
    return home() / f"practice-{topic}.jsonl"


def _files() -> list[Path]:
    return list(home().glob("practice-*.jsonl"))


def note(topic: str, player: str, entry: dict[str, Any]) -> None:
    """Append `entry`, with the player's name, to the file for `topic`. It may raise OSError."""
    home().mkdir(parents=True, exist_ok=True)
    # The newline comes first, so a line that a kill cut short cannot spoil this one.
    line = b"\n" + json.dumps({"player": player, **entry}).encode()
    when_free(_path(topic), partial(_append, _path(topic), line))


def _append(path: Path, line: bytes) -> None:
    """Add `line` to the end of a file. Raise PermissionError if another game is doing so."""
    with path.open("ab") as file:
        if sys.platform == "win32":  # where appending is a seek and then a write
            import msvcrt

            file.seek(_LOCK_OFFSET)
            msvcrt.locking(file.fileno(), msvcrt.LK_NBLCK, 1)  # until the file is closed
        file.write(line)


def notes(topic: str, player: str) -> list[dict[str, Any]]:
    """Return a player's entries on `topic`, oldest first, matching the name in any letter case."""
    return [entry for entry in all_notes(topic) if caseless(entry["player"]) == caseless(player)]


def all_notes(topic: str) -> list[dict[str, Any]]:
    """Return every player's entries on `topic`, oldest first.

    Lines that cannot be read are skipped. Only the field "player" is checked, so the caller must
    check the rest.
    """
    return _entries_in(_path(topic))


def players() -> list[str]:
    """Return the names of all who have an entry on any topic."""
    stored = {entry["player"] for path in _files() for entry in _entries_in(path)}
    return sorted(map(player_name, stored))


def _entries_in(path: Path) -> list[dict[str, Any]]:
    found = []
    with suppress(OSError):
        for line in when_free(path, path.read_bytes).splitlines():
            with suppress(ValueError, TypeError, KeyError):
                entry = parse_json(line)
                if isinstance(entry["player"], str):
                    found.append(entry)
    return found


def erase() -> None:
    """Delete the practice files of every topic, for all players."""
    for path in _files():
        when_free(path, partial(path.unlink, missing_ok=True))
