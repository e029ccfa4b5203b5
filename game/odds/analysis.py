"""This module holds a table's chart and edge as plain data that can be saved and loaded."""

import json
from dataclasses import replace
from functools import cached_property

from game.moves import Move
from game.odds.chart import LATER_COLUMNS, ROWS, UP_CARDS, Chart
from game.rules import Rules

#: The fields of `Rules` that cannot change a table's chart or edge. A test checks the list.
IRRELEVANT = ("name", "penetration", "insurance", "min_bet", "max_bet", "starting_cash")

_DEFAULT_RULES = Rules()


def odds_key(rules: Rules) -> Rules:
    """Return the rules with every `IRRELEVANT` field at its default.

    Tables with the same key have the same chart and edge, so they share one result.
    """
    return replace(rules, **{key: getattr(_DEFAULT_RULES, key) for key in IRRELEVANT})


class TableAnalysis:
    """An analysis holds a table's edge and its basic strategy chart, read from JSON `text`.

    The edge is read at once, but the chart only when it is first used: the welcome screen shows
    every table's edge, and should not wait for their charts.
    """

    def __init__(self, text: str) -> None:
        self.text = text
        #: The player's expected gain per unit bet, with flat bets, best play and a fresh shoe.
        self.edge = float(text.partition(",")[0].removeprefix('{\n"edge":'))

    @classmethod
    def of(cls, edge: float, chart: Chart) -> "TableAnalysis":
        """Return the analysis with this edge and chart. The chart's values are rounded to 7 places.

        Its text has a line for the edge and then one for each column, with a cell for each of
        `ROWS`.
        """
        lines = [f'"edge": {edge!r}']
        for shown, column in chart.columns.items():
            cells = [{move: round(value, 7) for move, value in column[row].items()} for row in ROWS]
            lines.append(f'"{shown}": {json.dumps(cells, separators=(",", ":"))}')
        return cls("{\n" + ",\n".join(lines) + "\n}\n")

    @cached_property
    def chart(self) -> Chart:
        """This is the table's basic strategy chart."""
        columns = json.loads(self.text)
        return Chart(
            {
                shown: {
                    row: {Move(move): float(value) for move, value in cell.items()}
                    for row, cell in zip(ROWS, columns[str(shown)], strict=True)
                }
                for shown in UP_CARDS + LATER_COLUMNS
                if str(shown) in columns
            }
        )
