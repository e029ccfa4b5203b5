"""Each table's chart and edge, worked out at most once. The built-in tables' come with the game.

`python -m tests.support.ship_charts` writes those again, and a test checks them.
"""

from functools import cache
from pathlib import Path

from game.odds.analysis import TableAnalysis, odds_key
from game.rules import Rules
from game.tables import BUILT_IN, built_in

SHIPPED = Path(__file__).with_name("shipped")
_known: dict[Rules, TableAnalysis] = {}


def known_analysis(rules: Rules) -> TableAnalysis | None:
    """The study, if it can be had at once."""
    if odds_key(rules) not in _known and (path := shipped_file(rules)):
        remember(rules, TableAnalysis(path.read_text(encoding="utf-8")))
    return _known.get(odds_key(rules))


def shipped_file(rules: Rules) -> Path | None:
    wanted = odds_key(rules)
    alike = (name for name in BUILT_IN if _essence_of(name) == wanted)
    return next((SHIPPED / f"{name}.json" for name in alike), None)


@cache
def _essence_of(name: str) -> Rules:
    return odds_key(built_in(name))


def remember(rules: Rules, study: TableAnalysis) -> TableAnalysis:
    _known[odds_key(rules)] = study
    return study


def analysis_of(rules: Rules) -> TableAnalysis:
    """One that is not known takes up to a second, and imports NumPy."""
    return known_analysis(rules) or remember(rules, worked_out(rules))


def worked_out(rules: Rules) -> TableAnalysis:
    from game.odds.basic_strategy import chart, edge

    return TableAnalysis.of(edge(rules), chart(rules))
