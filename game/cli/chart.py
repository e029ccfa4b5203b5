"""`chart`: a table's basic strategy."""

from argparse import Namespace
from typing import Any

from game.cli.report import chosen_table, report
from game.hand import Total
from game.legality import table_moves
from game.odds.basic_strategy import chart
from game.odds.chart import ROWS, UP_CARDS, Chart, legend


def run(options: Namespace) -> list[str]:
    rules = chosen_table(options)
    strategy = chart(rules)
    data: dict[str, dict[str, Any]] = {}
    for row in ROWS:
        best = {str(up): next(iter(strategy.columns[up][row])).value for up in UP_CARDS}
        data.setdefault(row.kind, {})[row.label] = best
    columns = list(strategy.columns)
    grids = [_grid(strategy, kind, columns) for kind in data]
    later = " After a hit, read the dealer's face-up total (s is soft)." if rules.together else ""
    return report(
        options,
        data,
        "\n\n".join([f"{rules.name}: basic strategy.{later}", *grids, legend(table_moves(rules))]),
    )


def _grid(strategy: Chart, kind: str, columns: list[Total]) -> str:
    def line(label: str, cells: list[str]) -> str:
        return f"{label:<6}" + "".join(f"{cell:>4}" for cell in cells)

    rows = [row for row in ROWS if row.kind == kind]
    shown = UP_CARDS if kind == "pairs" else columns  # a pair is only ever a first move
    lines = [line(kind.title(), [str(total).replace("soft ", "s") for total in shown])]
    lines += [line(row.label, [strategy.code(total, row) for total in shown]) for row in rows]
    return "\n".join(lines)
