"""This module says why a cell of the strategy chart has its move."""

from dataclasses import replace
from random import Random

from game.coach.advice import advise
from game.coach.words import Explanation, explain
from game.errors import BadInput
from game.made_hands import real_cards, ways_to_make
from game.moves import Move
from game.odds.cache import analysis_of
from game.odds.chart import Place
from game.position import position
from game.rules import Rules
from game.view import View

#: At most this many hands are tried in search of one that is typical of its cell.
_MOST_TRIED = 4


def explain_cell(rules: Rules, place: Place) -> Explanation:
    """Return the rule of one cell and its reason, from a hand that is typical of the cell.

    It can take seconds, so the window calls it off the main thread.
    """
    for view in _examples(rules, place)[:_MOST_TRIED]:
        try:
            advice = advise(view)
        except BadInput as error:
            return Explanation("This does not come up.", str(error))
        if advice.odds.best is advice.chart_move:
            break
    rule, reason, _ = explain(advice)
    if fallback := analysis_of(rules).chart.fallback(*place):
        rule += f" If you cannot, {fallback}."
    return Explanation(rule, reason)


def _examples(rules: Rules, place: Place) -> list[View]:
    """Return a decision for each two-card hand that falls on a cell. Those with a ten are first."""
    shown, row = place
    dealer = (ways_to_make(shown, 1) or ways_to_make(shown, 2) or ways_to_make(shown, 3))[0]
    hands = [(row.number, row.number)] if row.kind == "pairs" else ways_to_make(row.total, 2)
    views = []
    for hand in hands:
        cards = real_cards(rules, (*reversed(hand), *dealer), Random(0))
        view = position(rules, cards[:2], cards[2:])
        # Hard 4 and soft 12 are pairs that can no longer be split.
        moves = (move for move in view.legal_moves if row.kind == "pairs" or move is not Move.SPLIT)
        views.append(replace(view, legal_moves=tuple(moves)))
    return views
