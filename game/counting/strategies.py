"""This module gives a table's index plays from the cache, and the strategy that they make."""

import json
from dataclasses import replace

from game.counting.at_table import CANNOT_COUNT, can_count
from game.counting.plays import IndexPlay, Plays, Strategy
from game.counting.selection import Selection
from game.counting.systems import System
from game.errors import BadInput
from game.hand import Total
from game.moves import Move
from game.odds.analysis import odds_key
from game.odds.cache import CacheKey, analysis_of, cached
from game.odds.chart import Row
from game.odds.modelled import check_odds_model
from game.rules import Rules


def index_plays_of(rules: Rules, system: System) -> tuple[IndexPlay, ...]:
    """Return a table's index plays for a counting system, most valuable first.

    Computing them takes a moment, and imports NumPy. A table that cannot be counted raises
    BadInput, as does one with a rule that the odds do not model.
    """
    if not can_count(rules):
        raise BadInput(CANNOT_COUNT)
    check_odds_model(rules)

    def compute() -> str:
        from game.counting.indices import ranked_plays

        ranked = ranked_plays(rules, system, analysis_of(rules).chart)
        return _to_json([each.play for each in ranked])

    return cached(_plays_key(rules, system), compute, _from_json)


def selected_plays(rules: Rules, system: System, selection: Selection) -> tuple[IndexPlay, ...]:
    """Return the index plays that a selection picks at a table, most valuable first."""
    return () if selection.is_empty else selection.of(index_plays_of(rules, system))


def strategy_of(rules: Rules, system: System, selection: Selection) -> Strategy:
    """Return the strategy made of a table's chart and the selected index plays."""
    return Strategy(analysis_of(rules).chart, selected_plays(rules, system, selection))


def _plays_key(rules: Rules, system: System) -> CacheKey:
    """Return the key under which index plays are cached.

    Two fields matter here that do not matter to a chart: the penetration changes the order of
    the plays, and insurance is a play of its own.
    """
    relevant = replace(odds_key(rules), penetration=rules.penetration, insurance=rules.insurance)
    return CacheKey(f"{system.key} index plays", relevant)


def _to_json(plays: Plays) -> str:
    """Return index plays as a JSON array that has an array of fields for each play."""
    return json.dumps(plays)


def _from_json(text: str) -> tuple[IndexPlay, ...]:
    """Return the index plays that `_to_json` wrote."""
    return tuple(
        IndexPlay(Row(*row) if row else None, Total(*dealer), at, Move(above), Move(below), *flags)
        for row, dealer, at, above, below, *flags in json.loads(text)
    )
