"""This module keeps practice answers in append-only files, with one JSON object to a line.

Each topic has a file. Appending needs no lock, so two games can do it at once, and a damaged line
costs only itself.
"""

import json
from contextlib import suppress
from pathlib import Path
from typing import Any

from game.store.home import home
from game.text import caseless


def _path(topic: str) -> Path:
    return home() / f"practice-{topic}.jsonl"


def note(topic: str, player: str, entry: dict[str, Any]) -> None:
    """Append `entry`, with the player's name, to the file for `topic`. It may raise OSError."""
    home().mkdir(parents=True, exist_ok=True)
    with _path(topic).open("ab") as file:
        # The newline comes first, so a line that a kill cut short cannot spoil this one.
        file.write(b"\n" + json.dumps({"player": player, **entry}).encode())


def notes(topic: str, player: str) -> list[dict[str, Any]]:
    """Return a player's entries on `topic`, oldest first, matching the name in any letter case.

    Lines that cannot be read are skipped. The fields are not checked, so the caller must do that.
    """
    found = []
    with suppress(OSError):
        for line in _path(topic).read_bytes().splitlines():
            with suppress(ValueError, TypeError, KeyError, RecursionError):
                entry = json.loads(line)
                if caseless(entry["player"]) == caseless(player):
                    found.append(entry)
    return found


def erase() -> None:
    """Delete the practice files of every topic, for all players."""
    for path in home().glob("practice-*.jsonl"):
        path.unlink(missing_ok=True)
