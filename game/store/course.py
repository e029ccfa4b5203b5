"""This module saves and loads the tries at the course's steps, in `practice-course.jsonl`.

A try gets a line when it begins and another at each answer, so one that is cut short still counts.
"""

import time
from contextlib import suppress
from typing import Any

from game.course.progress import Try
from game.course.steps import PASS_MARKS, Step
from game.store import notebook
from game.store.table_fields import rules_of, rules_text

_TOPIC = "course"


def keep_start(player: str, begun: Try) -> None:
    """Save that a player has begun a try. It may raise OSError."""
    where = {"table": rules_text(begun.rules), "system": begun.system, "timed": begun.is_timed}
    notebook.note(
        _TOPIC,
        player,
        {"try": begun.id, "time": int(time.time()), "step": begun.step, "right": 0} | where,
    )


def keep_score(player: str, so_far: Try) -> None:
    """Save how a try stands. It may raise OSError."""
    score = {"try": so_far.id, "right": so_far.right, "finished": so_far.is_finished}
    notebook.note(_TOPIC, player, score)


def kept(player: str) -> dict[str, Try]:
    """Return a player's tries by their ids, oldest first. Damaged lines are skipped."""
    tries: dict[str, Try] = {}
    for entry in notebook.notes(_TOPIC, player):
        with suppress(KeyError, TypeError, ValueError, AttributeError):
            tries[entry["try"]] = _updated(tries.get(entry["try"]) or _begun(entry), entry)
    return tries


def latest_start() -> tuple[int, str]:
    """Return when the last try began, in seconds since 1970, and whose it was, or (0, "")."""
    starts = (
        each for each in reversed(notebook.all_notes(_TOPIC)) if type(each.get("time")) is int
    )
    return next(((each["time"], each["player"]) for each in starts), (0, ""))


def _begun(entry: dict[str, Any]) -> Try:
    rules, step = rules_of(entry["table"]), Step(entry["step"])
    return Try(str(entry["try"]), rules, str(entry["system"]), step, entry["timed"] is True)


def _updated(before: Try, entry: dict[str, Any]) -> Try:
    if type(entry["right"]) is not int or not 0 <= entry["right"] <= PASS_MARKS[before.step].out_of:
        raise ValueError("that is no score")
    return before._replace(right=entry["right"], is_finished=entry.get("finished") is True)
