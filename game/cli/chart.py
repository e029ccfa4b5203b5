"""`chart`: a table's basic strategy."""

import csv
import io
from argparse import Namespace
from typing import Any

from game.cli.report import as_cell, chosen_table, print_in_utf_8, report
from game.coach.studies import study_of
from game.errors import BadInput
from game.odds.chart import ROWS, UP_CARDS, Chart, Grid
from game.rules import Rules
from game.words.chart_page import chart_notes, chart_page, chart_title
from game.words.rules import edge_words, summary


def run(options: Namespace) -> list[str]:
    if options.json + options.csv + options.html > 1:
        raise BadInput("Give only one of --json, --csv and --html.")
    rules = chosen_table(options)
    study = study_of(rules)
    if options.html or options.csv:
        print_in_utf_8()
        page = f"{chart_page(rules, study.chart, study.edge)}\n"
        return [page if options.html else _csv(rules, study.chart)]
    heading = f"{chart_title(rules)}\n{summary(rules)} {edge_words(rules, study.edge)}."
    grids = map(_text, study.chart.grids())
    text = "\n\n".join([heading, *grids, "\n".join(chart_notes(rules))])
    return report(options, _data(study.chart), text)


def _data(chart: Chart) -> dict[str, Any]:
    moves: dict[str, dict[str, Any]] = {}
    codes: dict[str, dict[str, Any]] = {}
    for row in ROWS:
        best = {str(up): next(iter(chart.columns[up][row])).value for up in UP_CARDS}
        moves.setdefault(row.kind, {})[row.label] = best
        codes.setdefault(row.kind, {})[row.label] = {
            str(up): chart.code(up, row) for up in UP_CARDS
        }
    return moves | {"codes": codes}


def _text(grid: Grid) -> str:
    lines = [(grid.kind.title(), grid.heads), *((row.label, codes) for row, codes in grid.lines)]
    return "\n".join(
        f"{label:<6}" + "".join(f"{cell:>4}" for cell in cells) for label, cells in lines
    )


def _csv(rules: Rules, chart: Chart) -> str:
    """A pair is named by one card, because a spreadsheet would take "8-8" for a date."""
    sheet, grids = io.StringIO(), chart.grids()
    writer = csv.writer(sheet, lineterminator="\n", quoting=csv.QUOTE_ALL)
    heads = grids[0].heads
    writer.writerow(["table", "kind", "hand", *heads])
    for grid in grids:
        for row, codes in grid.lines:
            blanks = [""] * (len(heads) - len(codes))
            writer.writerow([as_cell(rules.name), grid.kind, row.label, *codes, *blanks])
    return sheet.getvalue()
