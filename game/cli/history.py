"""The `history` command prints the journal's rounds as it reads them, however many there are."""

import csv
import io
import json
from argparse import Namespace
from collections.abc import Iterator
from contextlib import closing
from datetime import UTC, datetime
from itertools import chain, islice
from typing import Any

from game.cli.common import as_cell, chosen_delimiter, print_in_utf_8, reading_the_journal
from game.errors import BadInput
from game.money import signed
from game.store.history import History

COLUMNS = ("time", "player", "table", "cards", "moves", "cash_before_cents", "net_cents", "staged")

#: This many rounds are read and printed at a time.
_BATCH = 1000

_Batches = Iterator[list[dict[str, Any]]]


def run(options: Namespace) -> Iterator[str]:
    """Return the command's output in pieces, as text, JSON or CSV."""
    as_csv = options.csv or options.excel
    if as_csv and options.json:
        raise BadInput("Give --json or a CSV form, not both.")
    delimiter = chosen_delimiter(options, as_csv=as_csv)
    if as_csv:
        print_in_utf_8()
    batches = _read(options.table, options.last)
    batches = chain([next(batches, [])], batches)  # so that an error comes before any output
    if as_csv:
        return _csv(batches, delimiter, for_excel=options.excel)
    return _json(batches) if options.json else _text(batches)


def _read(table: str | None, last: int | None) -> _Batches:
    """Yield the rounds in batches, each round keyed by `COLUMNS`. Raise BadInput if unreadable."""
    with reading_the_journal(), closing(History()) as history:
        tables = set(history.labels) if table is None else history.meant_by(table)
        rounds = (
            {
                "time": datetime.fromtimestamp(row.time, UTC).isoformat(),
                "player": str(row.player),
                "table": history.labels[row.fields],
                "cards": str(row.cards),
                "moves": str(row.moves),
                "cash_before_cents": int(row.cash_before),
                "net_cents": int(row.net),
                "staged": bool(row.staged),
            }
            for row in history.rounds(tables, last)
        )
        while batch := list(islice(rounds, _BATCH)):
            yield batch


def _json(batches: _Batches) -> Iterator[str]:
    yield '{"rounds": ['
    for place, batch in enumerate(batches):
        yield (", " if place else "") + json.dumps(batch)[1:-1]
    yield "]}\n"


def _text(batches: _Batches) -> Iterator[str]:
    for batch in batches:
        yield "".join(map(_line, batch)) or "There are no rounds in the journal.\n"


def _line(played: dict[str, Any]) -> str:
    when = datetime.fromisoformat(played["time"]).astimezone()
    staged = " (staged)" if played["staged"] else ""
    return (
        f"{when:%Y-%m-%d %H:%M}  {played['player']} at {played['table']}  "
        f"{signed(played['net_cents'])}  {played['cards']}: {played['moves']}{staged}\n"
    )


def _csv(batches: _Batches, delimiter: str, *, for_excel: bool) -> Iterator[str]:
    """Yield the rounds as CSV, after a byte order mark if it is `for_excel`.

    Excel recognises UTF-8 only by that mark, which would trip a script.
    """
    yield "\ufeff" if for_excel else ""
    for place, batch in enumerate(batches):
        sheet = io.StringIO()
        writer = csv.writer(
            sheet, delimiter=delimiter, lineterminator="\n", quoting=csv.QUOTE_NONNUMERIC
        )
        writer.writerows([] if place else [COLUMNS])
        for each in batch:
            names = {key: as_cell(each[key], delimiter) for key in ("player", "table")}
            writer.writerow((each | names | {"staged": str(each["staged"]).lower()}).values())
        yield sheet.getvalue()
