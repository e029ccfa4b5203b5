"""The answers to Today's Ten, in the notebook. Of two for one hand, the first counts."""

from contextlib import suppress
from datetime import date
from typing import Any

from game.daily import HANDS
from game.daily.scores import DailyAnswer, DailyAnswers
from game.moves import Move
from game.store import notebook

_TOPIC = "daily"


def keep(player: str, day: date, hand: int, answer: DailyAnswer) -> None:
    """Raises OSError if it cannot be kept."""
    entry = {"day": str(day), "hand": hand + 1, "move": answer.move, "right": answer.right}
    notebook.note(_TOPIC, player, {**entry, "given_on": str(answer.given_on)})


def kept(player: str) -> DailyAnswers:
    answers: DailyAnswers = {}
    for entry in notebook.notes(_TOPIC, player):
        with suppress(KeyError, TypeError, ValueError):
            answers.setdefault(*_read(entry))
    return answers


def _read(entry: dict[str, Any]) -> tuple[tuple[date, int], DailyAnswer]:
    day, hand = date.fromisoformat(entry["day"]), range(1, HANDS + 1).index(entry["hand"])
    answer = DailyAnswer(Move(entry["move"]), entry["right"], date.fromisoformat(entry["given_on"]))
    if not isinstance(answer.right, bool):
        raise TypeError(entry)
    return (day, hand), answer
