"""Each table's index plays for each system, worked out at most once."""

from dataclasses import replace

from game.counting.count import CANNOT_COUNT, can_count
from game.counting.plays import IndexPlay, Strategy
from game.counting.systems import System
from game.errors import BadInput
from game.odds.analysis import odds_key
from game.odds.cache import analysis_of
from game.rules import Rules

_known: dict[tuple[Rules, System], tuple[IndexPlay, ...]] = {}


def index_plays_key(rules: Rules) -> Rules:
    """Tables with the same one have the same index plays, in the same order."""
    return replace(odds_key(rules), penetration=rules.penetration, insurance=rules.insurance)


def remember_plays(rules: Rules, system: System, plays: tuple[IndexPlay, ...]) -> None:
    _known[index_plays_key(rules), system] = plays


def index_plays_of(rules: Rules, system: System) -> tuple[IndexPlay, ...]:
    """Most valuable first. Those that are not known take a moment, and import NumPy."""
    if not can_count(rules):
        raise BadInput(CANNOT_COUNT)
    if (key := (index_plays_key(rules), system)) not in _known:
        from game.counting.indices import index_plays

        _known[key] = tuple(index_plays(rules, system, analysis_of(rules).chart))
    return _known[key]


def strategy_of(rules: Rules, system: System, plays: int) -> Strategy:
    """The chart, with so many of the most valuable index plays."""
    return Strategy(
        analysis_of(rules).chart, index_plays_of(rules, system)[:plays] if plays else ()
    )
