"""This module keeps the verdicts that belong to no round of the journal, in a practice file.

A counter's answer to the dealer comes after its round is stored, and a seat that sits out has no
round at all.
"""

from contextlib import suppress
from math import isfinite
from typing import Any

from game.coach.standard import ErrorKind, Verdict
from game.store import notebook

_TOPIC = "count"


def keep(player: str, game: str, verdict: Verdict) -> None:
    """Save a verdict from the game with this id. It may raise OSError."""
    kind, is_right, cost = verdict
    notebook.note(_TOPIC, player, {"game": game, "right": is_right, "kind": kind, "cost": cost})


def kept(player: str, game: str | None = None) -> list[Verdict]:
    """Return a player's verdicts from one game, or with None from every game."""
    entries = (each for each in notebook.notes(_TOPIC, player) if game in (None, each.get("game")))
    return [verdict for verdict in map(_parse_entry, entries) if verdict]


def _parse_entry(entry: dict[str, Any]) -> Verdict | None:
    """Return the verdict in a saved line, or None if it is damaged. With no kind, it is a count."""
    with suppress(KeyError, TypeError, ValueError, OverflowError):
        cost = float(entry.get("cost", 0))
        if isinstance(entry["right"], bool) and isfinite(cost):
            return Verdict(ErrorKind(entry.get("kind", ErrorKind.COUNT)), entry["right"], cost)
    return None
