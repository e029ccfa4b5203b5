"""The `chart` command prints a table's basic strategy as text, JSON, CSV or a web page."""

import csv
import io
from argparse import Namespace
from typing import Any

from game.cli.common import (
    as_cell,
    chosen_delimiter,
    chosen_table,
    plays_data,
    print_in_utf_8,
    report,
)
from game.cli.own_plan import chosen_counting
from game.coach.chart_page import casino_warning, chart_notes, chart_page, chart_title
from game.counting.bet_words import ramp_words
from game.counting.selection import USUAL_PLAYS
from game.counting.strategies import selected_plays
from game.counting.words import plays_text
from game.errors import BadInput
from game.odds.cache import analysis_of
from game.odds.chart import ROWS, UP_CARDS, Chart, Grid
from game.rules import Rules
from game.tables import shorthand_of
from game.tables.words import edge_words, summary


def run(options: Namespace) -> list[str]:
    """Return the chart in the form that the options ask for, with any index plays."""
    if options.json + options.csv + options.html > 1:
        raise BadInput("Give only one of --json, --csv and --html.")
    delimiter = chosen_delimiter(options, as_csv=options.csv)
    rules = chosen_table(options)
    analysis, counting = analysis_of(rules), chosen_counting(options, rules)
    system = counting.system
    wanted = USUAL_PLAYS if options.system and options.indices is None else counting.plays
    if options.csv and not wanted.is_empty:
        raise BadInput("The CSV has no place for index plays: use `indices --json`.")
    plays = selected_plays(rules, system, wanted)
    if options.html or options.csv:
        print_in_utf_8()
        page = f"{chart_page(rules, analysis, counting, plays)}\n"
        return [page if options.html else _csv(rules, analysis.chart, delimiter)]
    heading = f"{chart_title(rules)}\n{summary(rules)} {edge_words(rules, analysis.edge)}."
    heading += f"\nIn shorthand: {shorthand_of(rules)}"
    notes = "\n".join(chart_notes(rules, plays))
    parts = [heading, casino_warning(rules), *map(_text, analysis.chart.grids()), notes]
    data = _data(analysis.chart)
    if plays:
        data |= plays_data(system, plays)
        parts.append(plays_text(system, rules.decks, plays))
    if counting.guides_bets(rules):
        parts.append(f"Your bets, by the {system.count_name}: {ramp_words(counting.ramp)}.")
    return report(options, data, "\n\n".join(filter(None, parts)))


def _data(chart: Chart) -> dict[str, Any]:
    """Return the chart for JSON: the best move and the printed code of each cell.

    Both are keyed by kind of hand, row and up card.
    """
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
    """Return one grid of a chart as aligned plain text."""
    lines = [(grid.kind.title(), grid.heads), *((row.label, codes) for row, codes in grid.lines)]
    return "\n".join(
        f"{label:<6}" + "".join(f"{cell:>4}" for cell in cells) for label, cells in lines
    )


def _csv(rules: Rules, chart: Chart, delimiter: str) -> str:
    """Return the chart as CSV, with a line for each row.

    A pair is named by one card, because a spreadsheet would take "8-8" for a date.
    """
    sheet, grids = io.StringIO(), chart.grids()
    writer = csv.writer(sheet, delimiter=delimiter, lineterminator="\n", quoting=csv.QUOTE_ALL)
    name, heads = as_cell(rules.name, delimiter), grids[0].heads
    writer.writerow(["table", "kind", "hand", *heads])
    for grid in grids:
        for row, codes in grid.lines:
            blanks = [""] * (len(heads) - len(codes))
            writer.writerow([name, grid.kind, row.label, *codes, *blanks])
    return sheet.getvalue()
