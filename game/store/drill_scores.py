"""This module saves and loads the scores of finished drills, in `practice-scores.jsonl`."""

from contextlib import suppress

from game.drills.scores import DrillName, DrillScore
from game.store import notebook

_TOPIC = "scores"
#: No drill has more questions than this, so a larger number is damage.
_MOST_QUESTIONS = 1000


def keep(player: str, score: DrillScore) -> None:
    """Save a player's score. It may raise OSError."""
    notebook.note(_TOPIC, player, score._asdict())


def kept(player: str) -> list[DrillScore]:
    """Return a player's scores in every drill, oldest first. Damaged lines are skipped."""
    scores = []
    for entry in notebook.notes(_TOPIC, player):
        with suppress(KeyError, ValueError):
            right, out_of = entry["right"], entry["out_of"]
            are_whole = type(right) is int and type(out_of) is int
            if are_whole and out_of and 0 <= right <= out_of <= _MOST_QUESTIONS:
                scores.append(DrillScore(DrillName(entry["drill"]), right, out_of))
    return scores
