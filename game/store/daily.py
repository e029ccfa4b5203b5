"""This module saves and loads the answers to Today's Ten, in `practice-daily.jsonl`."""

from contextlib import suppress
from datetime import date
from typing import Any

from game.daily import HANDS
from game.daily.scores import DailyAnswer, DailyAnswers, Scores
from game.moves import Move
from game.store import notebook
from game.text import caseless, player_name

_TOPIC = "daily"


def keep(player: str, day: date, hand: int, answer: DailyAnswer) -> None:
    """Save a player's answer to hand number `hand`, from 0, of `day`. It may raise OSError."""
    entry = {"day": str(day), "hand": hand + 1, "move": answer.move, "right": answer.right}
    notebook.note(_TOPIC, player, {**entry, "given_on": str(answer.given_on)})


def kept(player: str) -> DailyAnswers:
    """Return a player's saved answers."""
    return _answers_in(notebook.notes(_TOPIC, player))


def scores_on(day: date) -> dict[str, int]:
    """Return the score of each player who has finished `day`, by the name as last spelled."""
    entries: dict[str, list[dict[str, Any]]] = {}
    for entry in notebook.all_notes(_TOPIC):
        if entry.get("day") == str(day):
            entries.setdefault(caseless(entry["player"]), []).append(entry)
    return {
        player_name(theirs[-1]["player"]): score
        for theirs in entries.values()
        if (score := Scores(_answers_in(theirs)).score(day)) is not None
    }


def _answers_in(entries: list[dict[str, Any]]) -> DailyAnswers:
    """Return the answers on one player's lines. Of two for one hand, the first counts.

    Damaged lines are skipped.
    """
    answers: DailyAnswers = {}
    for entry in entries:
        with suppress(KeyError, TypeError, ValueError):
            answers.setdefault(*_parse_entry(entry))
    return answers


def _parse_entry(entry: dict[str, Any]) -> tuple[tuple[date, int], DailyAnswer]:
    """Return a saved line's day and hand number, and its answer.

    A damaged line raises KeyError, TypeError or ValueError. The file numbers hands from 1.
    """
    day, hand = date.fromisoformat(entry["day"]), range(1, HANDS + 1).index(entry["hand"])
    answer = DailyAnswer(Move(entry["move"]), entry["right"], date.fromisoformat(entry["given_on"]))
    if not isinstance(answer.right, bool):
        raise TypeError(entry)
    return (day, hand), answer
