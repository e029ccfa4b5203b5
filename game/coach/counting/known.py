"""Each table's index plays for each system, worked out at most once."""

from dataclasses import replace

from game.coach.counting.count import CANNOT_COUNT, can_count
from game.coach.counting.plays import IndexPlay, Strategy
from game.coach.counting.systems import System
from game.coach.studies import study_of
from game.errors import BadInput
from game.odds.study import essence
from game.rules import Rules

_known: dict[tuple[Rules, System], tuple[IndexPlay, ...]] = {}


def counting_essence(rules: Rules) -> Rules:
    """Tables with the same one have the same index plays, in the same order."""
    return replace(essence(rules), penetration=rules.penetration, insurance=rules.insurance)


def remember_plays(rules: Rules, system: System, plays: tuple[IndexPlay, ...]) -> None:
    _known[counting_essence(rules), system] = plays


def plays_of(rules: Rules, system: System) -> tuple[IndexPlay, ...]:
    """Most valuable first. Those that are not known take a moment, and import NumPy."""
    if not can_count(rules):
        raise BadInput(CANNOT_COUNT)
    if (key := (counting_essence(rules), system)) not in _known:
        from game.coach.counting.indices import index_plays

        _known[key] = tuple(index_plays(rules, system, study_of(rules).chart))
    return _known[key]


def strategy_of(rules: Rules, system: System, plays: int) -> Strategy:
    """The chart, with so many of the most valuable index plays."""
    return Strategy(study_of(rules).chart, plays_of(rules, system)[:plays] if plays else ())
