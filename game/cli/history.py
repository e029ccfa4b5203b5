"""`history`: the rounds in the journal."""

import csv
import io
import json
import re
import sqlite3
import sys
from argparse import Namespace
from contextlib import closing
from datetime import UTC, datetime
from typing import Any

from game.cli.report import Report
from game.errors import BadInput
from game.money import signed
from game.store.database import journal_path, open_to_read
from game.store.rows import rules_of
from game.store.tables import find_table, table_key
from game.text import folded, printable

COLUMNS = ("time", "player", "table", "cards", "moves", "cash_before_cents", "net_cents", "staged")

# What a spreadsheet would run as a formula, or turn into a number or a date.
_NOT_TEXT = re.compile(r"[=+\-@＝＋－＠].*|[\d\W]+([eE][+-]?\d+)?")


def run(options: Namespace) -> Report:
    if options.csv and options.json:
        raise BadInput("Give --csv or --json, not both.")
    try:
        rounds = _read(options.table, options.last)
    except (sqlite3.Error, OSError, json.JSONDecodeError) as error:
        raise BadInput(f"{printable(str(journal_path()))} cannot be read: {error}.") from None
    if options.csv and isinstance(sys.stdout, io.TextIOWrapper):
        sys.stdout.reconfigure(encoding="utf-8")
    form = _csv if options.csv else _text
    return Report({"rounds": rounds}, "" if options.json else form(rounds))


def _read(table: str | None, last: int | None) -> list[dict[str, Any]]:
    journal = open_to_read(journal_path())
    if journal is None:
        _only(table, {})
        return []
    with closing(journal):
        stored = journal.execute("SELECT id, fields FROM tables")
        names = _only(table, {number: table_key(rules_of(fields)) for number, fields in stored})
        found = journal.execute(
            f"""SELECT time, player, table_id, cards, moves, cash_before, net, staged FROM rounds
            WHERE table_id IN ({", ".join(map(str, names))}) ORDER BY id DESC LIMIT ?""",
            (-1 if last is None else last,),
        ).fetchall()
    return [
        dict(zip(COLUMNS, (_when(time), player, names[number], *rest, bool(staged)), strict=True))
        for time, player, number, *rest, staged in reversed(found)
    ]


def _only(table: str | None, names: dict[int, str]) -> dict[int, str]:
    """The journal's tables that `--table` means. A table there need not still exist."""
    if table is None:
        return names
    if folded(table) not in map(folded, names.values()):
        table = table_key(find_table(table))
    return {number: name for number, name in names.items() if folded(name) == folded(table)}


def _when(seconds: int) -> str:
    return datetime.fromtimestamp(seconds, UTC).isoformat()


def _text(rounds: list[dict[str, Any]]) -> str:
    return "\n".join(map(_line, rounds)) or "There are no rounds in the journal."


def _line(played: dict[str, Any]) -> str:
    when = datetime.fromisoformat(played["time"]).astimezone()
    staged = " (staged)" if played["staged"] else ""
    return (
        f"{when:%Y-%m-%d %H:%M}  {played['player']} at {played['table']}  "
        f"{signed(played['net_cents'])}  {played['cards']}: {played['moves']}{staged}"
    )


def _csv(rounds: list[dict[str, Any]]) -> str:
    sheet = io.StringIO()
    # Text is always quoted, so a semicolon in a name starts no new cell in any locale.
    writer = csv.DictWriter(sheet, COLUMNS, lineterminator="\n", quoting=csv.QUOTE_NONNUMERIC)
    writer.writeheader()
    for each in rounds:
        names = {
            key: f"'{each[key]}" if _NOT_TEXT.fullmatch(each[key]) else each[key]
            for key in ("player", "table")
        }
        writer.writerow(each | names | {"staged": str(each["staged"]).lower()})
    return sheet.getvalue().removesuffix("\n")
