"""This module saves and loads the answers in the strategy drill, in `practice-drill.jsonl`."""

from contextlib import suppress
from typing import Any

from game.drills.learning import DrillAnswer
from game.odds.analysis import odds_key
from game.odds.chart import LATER_COLUMNS, ROWS, UP_CARDS
from game.rules import Rules
from game.store import notebook
from game.store.table_fields import rules_if_known, rules_text

_TOPIC = "drill"
#: The chart's columns, by the text that the file has for them.
_COLUMNS = {str(shown): shown for shown in UP_CARDS + LATER_COLUMNS}
#: The chart's rows, likewise.
_ROWS = {str(row): row for row in ROWS}


def keep(player: str, rules: Rules, answer: DrillAnswer) -> None:
    """Save a player's answer, with the rules of the table. It may raise OSError."""
    shown, row = answer.place
    cell = {"table": rules_text(rules), "hand": str(row), "dealer": str(shown)}
    notebook.note(_TOPIC, player, cell | {"opening": answer.opening, "right": answer.right})


def kept(player: str, rules: Rules) -> list[DrillAnswer]:
    """Return a player's saved answers, oldest first, from all tables with the odds of `rules`."""
    entries = [each for each in notebook.notes(_TOPIC, player) if type(each.get("table")) is str]
    tables = {text: rules_if_known(text) for text in {entry["table"] for entry in entries}}
    alike = {text for text, table in tables.items() if table and odds_key(table) == odds_key(rules)}
    answers = (_parse_entry(entry) for entry in entries if entry["table"] in alike)
    return [answer for answer in answers if answer]


def _parse_entry(entry: dict[str, Any]) -> DrillAnswer | None:
    """Return the answer in a saved line, or None if the line is damaged."""
    with suppress(KeyError, TypeError):
        opening, right = entry["opening"], entry["right"]
        if isinstance(opening, bool) and isinstance(right, bool):
            return DrillAnswer((_COLUMNS[entry["dealer"]], _ROWS[entry["hand"]]), opening, right)
    return None
