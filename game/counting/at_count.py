"""This module says what a move, or a whole round, is worth at a true count.

Each value is the exact one for a fresh shoe, plus what the model in `tilted` says that the count
adds. Index plays are found in the same way, so the two agree.
"""

from functools import lru_cache
from itertools import product

import numpy as np

from game.cards import ACE, DECK
from game.counting.systems import System
from game.counting.tilted import CARDS_IN_A_DECK, TiltedShoes, tilted
from game.hand import Hand, Total
from game.legality import hand_moves
from game.moves import Move
from game.odds.cache import analysis_of
from game.odds.chart import UP_CARDS, Column, places_of, row_of
from game.odds.positions import Floats, natural_with
from game.payout import against_natural, insurance_value
from game.rules import Rules
from game.view import View

#: The edge is worked out at these true counts. Beyond the ends, it stays as it is there.
_COUNTS = np.arange(-30.0, 31.0)
#: Enough cents for any split or double of a hand that has no bet.
_AMPLE_CASH = 1


def values_at(
    view: View, fresh: dict[Move, float], system: System, true_count: float
) -> dict[Move, float]:
    """Return each move's value per unit bet at a true count, given its value in a `fresh` shoe."""
    unseen = view.rules.decks * CARDS_IN_A_DECK
    for card in (*view.live_hands[0].cards, *view.dealer.face_up):
        unseen[card.points - 1] = max(0, unseen[card.points - 1] - 1)
    at_count = tilted(unseen[:, None], system, np.array([true_count]))
    if Move.INSURE in fresh:
        return fresh | {Move.INSURE: insurance_value(float(at_count[-1, 0, 0]))}
    untilted = (unseen / unseen.sum())[:, None, None]
    up = view.dealer.face_up[0].points
    shoes = TiltedShoes(view.rules, up, np.concatenate([untilted, at_count], axis=2))
    ((_, row),) = places_of(view.glance)
    return {
        move: value + float(np.diff(shoes.value(row, move, 0))[0]) for move, value in fresh.items()
    }


def edge_at(rules: Rules, system: System, true_count: float) -> float:
    """Return what a round played by the chart makes per unit bet, if it is dealt at this count."""
    return float(np.interp(true_count, _COUNTS, _edges(rules, system)))


@lru_cache(maxsize=8)
def _edges(rules: Rules, system: System) -> Floats:
    """Return the player's edge at each of `_COUNTS`."""
    analysis = analysis_of(rules)
    odds = tilted(CARDS_IN_A_DECK[:, None], system, _COUNTS)
    model = np.zeros(len(_COUNTS))
    for dealer in UP_CARDS:
        up = ACE if dealer.soft else dealer.points
        model += odds[up - 1, 0] * _value_against(rules, up, analysis.chart.columns[dealer], odds)
    edges: Floats = analysis.edge + model - model[_COUNTS == 0]
    return edges


def _value_against(rules: Rules, up: int, column: Column, odds: Floats) -> Floats:
    """Return the value of a deal against one up card, for each count of the tilted `odds`."""
    shoes, chances = TiltedShoes(rules, up, odds), odds[:, 0]
    dealer_natural = chances[natural_with(up) - 1] if natural_with(up) else 0 * chances[0]
    total = np.zeros(chances.shape[1])
    for first, second in product(range(10), repeat=2):
        hand = Hand.of([DECK[first], DECK[second]])
        lost = dealer_natural * against_natural(rules, my_natural=hand.natural)
        if hand.natural:
            value = lost + (1 - dealer_natural) * float(rules.blackjack_pays)
        else:
            legal = hand_moves(rules, hand, 1, _AMPLE_CASH, DECK[up - 1])
            row = row_of(Total(hand.total, hand.soft), legal)
            value = shoes.value(row, max(legal, key=column[row].__getitem__), 0)
            if rules.hole_card:  # without one, the value allows for a blackjack already
                value = lost + (1 - dealer_natural) * value
        total += chances[first] * chances[second] * value
    return total
