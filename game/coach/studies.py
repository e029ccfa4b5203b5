"""Each table's chart and edge, worked out at most once. The built-in tables' come with the game.

`python -m tests.support.ship_studies` writes those again, and a test checks them.
"""

from functools import cache
from pathlib import Path

from game.odds.study import Study, essence
from game.rules import Rules
from game.tables import BUILT_IN, built_in

SHIPPED = Path(__file__).with_name("shipped")
_known: dict[Rules, Study] = {}


def known_study(rules: Rules) -> Study | None:
    """The study, if it can be had at once."""
    if essence(rules) not in _known and (path := shipped_file(rules)):
        remember(rules, Study(path.read_text(encoding="utf-8")))
    return _known.get(essence(rules))


def shipped_file(rules: Rules) -> Path | None:
    wanted = essence(rules)
    alike = (name for name in BUILT_IN if _essence_of(name) == wanted)
    return next((SHIPPED / f"{name}.json" for name in alike), None)


@cache
def _essence_of(name: str) -> Rules:
    return essence(built_in(name))


def remember(rules: Rules, study: Study) -> Study:
    _known[essence(rules)] = study
    return study


def study_of(rules: Rules) -> Study:
    """One that is not known takes up to a second, and imports NumPy."""
    return known_study(rules) or remember(rules, worked_out(rules))


def worked_out(rules: Rules) -> Study:
    from game.odds.basic_strategy import chart, edge

    return Study.of(edge(rules), chart(rules))
