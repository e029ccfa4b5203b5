"""This module saves and loads the answers that a counter gives the dealer, in a practice file.

They come after their round is in the journal, so they cannot be stored with it.
"""

from game.coach.standard import ErrorKind, Verdict
from game.store import notebook

_TOPIC = "count"


def keep(player: str, game: str, verdict: Verdict) -> None:
    """Save the verdict on a count that was given in the game with this id. It may raise OSError."""
    notebook.note(_TOPIC, player, {"game": game, "right": verdict.is_right})


def kept(player: str, game: str | None = None) -> list[Verdict]:
    """Return the verdicts on a player's counts in one game, or with None in every game."""
    return [
        Verdict(ErrorKind.COUNT, entry["right"])
        for entry in notebook.notes(_TOPIC, player)
        if isinstance(entry.get("right"), bool) and game in (None, entry.get("game"))
    ]
