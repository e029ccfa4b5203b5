"""All that is known of a table from a fresh shoe, as plain data that can be kept."""

import json
from dataclasses import replace
from functools import cached_property

from game.moves import Move
from game.odds.chart import LATER_COLUMNS, ROWS, UP_CARDS, Chart
from game.rules import Rules

#: The fields that make no difference to a fresh shoe's odds. A test shows that all others do.
IRRELEVANT = ("name", "penetration", "insurance", "min_bet", "max_bet", "starting_cash")

_PLAIN = Rules()


def odds_key(rules: Rules) -> Rules:
    """Tables that differ only in what a fresh shoe's odds ignore share their results."""
    return replace(rules, **{key: getattr(_PLAIN, key) for key in IRRELEVANT})


class TableAnalysis:
    """A table's edge and its chart."""

    def __init__(self, text: str) -> None:
        self.text = text
        # The welcome screen wants every table's edge, and should not wait for their charts.
        self.edge = float(text.partition(",")[0].removeprefix('{\n"edge":'))

    @classmethod
    def of(cls, edge: float, chart: Chart) -> "TableAnalysis":
        """A line for each column, with a cell for each of `ROWS`."""
        lines = [f'"edge": {edge!r}']
        for shown, column in chart.columns.items():
            cells = [{move: round(value, 7) for move, value in column[row].items()} for row in ROWS]
            lines.append(f'"{shown}": {json.dumps(cells, separators=(",", ":"))}')
        return cls("{\n" + ",\n".join(lines) + "\n}\n")

    @cached_property
    def chart(self) -> Chart:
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
