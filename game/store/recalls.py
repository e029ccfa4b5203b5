"""This module saves and loads the review's dated answers, in `practice-recall.jsonl`."""

from contextlib import suppress
from datetime import date
from typing import Any

from game.drills.recall import ChartTopic, DatedRecall, IndexTopic, Recall
from game.odds.chart import ROWS, UP_CARDS
from game.store import notebook

_TOPIC = "recall"
_COLUMNS = {str(shown): shown for shown in UP_CARDS}
_ROWS = {str(row): row for row in ROWS}
#: No move loses more than this many bets against another.
_MOST_LOSS = 10
#: A later day than this is damage, and adding a wait to it might overflow.
_LAST_DAY = date(9000, 1, 1)


def keep(player: str, day: date, recall: Recall) -> None:
    """Save a player's answer. It may raise OSError."""
    topic, is_right, loss = recall
    entry: dict[str, Any] = {"day": day.isoformat(), "right": is_right, "loss": round(loss, 4)}
    if isinstance(topic, IndexTopic):
        entry |= {"play": topic.key, "above": topic.is_at_or_above}
    elif topic.place:
        entry |= {
            "hand": str(topic.place[1]),
            "dealer": str(topic.place[0]),
            "opening": topic.is_opening,
        }
    else:
        entry["hand"] = "insurance"
    notebook.note(_TOPIC, player, entry)


def kept(player: str) -> list[DatedRecall]:
    """Return a player's answers, oldest first. Damaged lines are skipped."""
    return [each for each in map(_parse_entry, notebook.notes(_TOPIC, player)) if each]


def _parse_entry(entry: dict[str, Any]) -> DatedRecall | None:
    with suppress(KeyError, TypeError, ValueError):
        day, is_right, loss = date.fromisoformat(entry["day"]), entry["right"], entry["loss"]
        if isinstance(is_right, bool) and 0 <= loss <= _MOST_LOSS and day < _LAST_DAY:
            return day, Recall(_topic_in(entry), is_right, loss)
    return None


def _topic_in(entry: dict[str, Any]) -> ChartTopic | IndexTopic:
    if "play" in entry:
        return IndexTopic(str(entry["play"]), entry["above"] is True)
    if entry["hand"] == "insurance":
        return ChartTopic(None)
    return ChartTopic((_COLUMNS[entry["dealer"]], _ROWS[entry["hand"]]), entry["opening"] is True)
