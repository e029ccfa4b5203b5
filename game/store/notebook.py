"""What a player has done in practice: files of one JSON object to a line, which only grow.

Appending needs no lock, so two games can do it at once, and a damaged line costs only itself.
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
    """Raises OSError if it cannot be kept."""
    home().mkdir(parents=True, exist_ok=True)
    with _path(topic).open("ab") as file:
        # It starts a line of its own, whatever a kill has left of the last.
        file.write(b"\n" + json.dumps({"player": player, **entry}).encode())


def notes(topic: str, player: str) -> list[dict[str, Any]]:
    """Oldest first. Their fields are as the file has them, which may be wrong."""
    found = []
    with suppress(OSError):
        for line in _path(topic).read_bytes().splitlines():
            with suppress(ValueError, TypeError, KeyError, RecursionError):
                entry = json.loads(line)
                found += [entry] if caseless(entry["player"]) == caseless(player) else []
    return found


def erase() -> None:
    for path in home().glob("practice-*.jsonl"):
        path.unlink(missing_ok=True)
