"""This module is a quick model of what each move is worth at each true count.

A *tilted shoe* is the typical shoe at a true count. Start from the unseen cards, and move each
kind's share in proportion to its tag until the tags add up to that count: at a high Hi-Lo count,
tens and aces gain what the low cards lose.

Drawing a card does not change a shoe's odds in this model. That errs by much the same at every
count, so `indices` takes only the difference from an untilted shoe, and adds it to the chart's
exact value.

Arrays have two last axes: one for the shoe (each kind of hand leaves a different one), and one for
the true count. Hands are codes, as in `game.odds.hands`.
"""

from functools import cache

import numpy as np

from game.cards import DECK
from game.counting.systems import System
from game.hand import Outcome
from game.legality import is_pair
from game.moves import Move
from game.odds.chart import Row
from game.odds.dealer import FINALS, NATURAL, payoffs, stops_at
from game.odds.hands import CODES, NEXT, TOTAL, code_for, code_of
from game.odds.in_turn import Pair
from game.odds.positions import Floats, natural_with
from game.payout import pays
from game.rules import Rules

#: How many cards of each kind are in one deck, from aces to tens.
CARDS_IN_A_DECK = np.bincount([card.points - 1 for card in DECK]).astype(np.float64)
#: The player is taken to have cash for this many more bets.
_PLENTY_OF_BETS = 100
#: A kind of card keeps at least this part of its usual share, however far the count goes.
_SCARCEST = 0.02


def tilted(unseen: Floats, system: System, true_counts: Floats) -> Floats:
    """Return the chance of drawing each kind of card, indexed by card, shoe and true count.

    `unseen` counts the cards before the tilt, by card and shoe.
    """
    shares = (unseen / unseen.sum(axis=0))[..., None]
    tags = np.array(system.tags)[:, None, None]
    mean = (shares * tags).sum(axis=0)
    variance = (shares * (tags - mean) ** 2).sum(axis=0)
    tilt = ((system.imbalance - true_counts) / len(DECK) - mean) / variance
    odds: Floats = shares * np.maximum(1 + (tags - mean) * tilt, _SCARCEST)
    odds /= odds.sum(axis=0)
    return odds


def paired_share(rules: Rules, points: int) -> float:
    """Return the share of the cards with these points that pair with a given one of them.

    It is 1, except for tens at a table where only equal ranks are a pair.
    """
    alike = [card for card in DECK if card.points == points]
    return sum(is_pair(rules, alike[0], card) for card in alike) / len(alike)


class TiltedShoes:
    """This holds the value of every hand against one up card, per unit bet, in many shoes.

    `up` is the up card's points, and `odds` is an array such as `tilted` returns.
    """

    def __init__(self, rules: Rules, up: int, odds: Floats) -> None:
        self._rules, self._odds = rules, odds
        self._stand = np.tensordot(payoffs(rules)[np.minimum(TOTAL, 21)], self._finals(up), 1)
        self._stand[TOTAL > 21] = -1
        self._hit, best = self._stand.copy(), self._stand.copy()
        for hand in np.flatnonzero(TOTAL < 21)[::-1]:
            self._hit[hand] = self._after_a_card(best, hand)
            best[hand] = np.maximum(best[hand], self._hit[hand])

    def value(self, row: Row, move: Move, shoe: int) -> Floats:
        """Return a move's value for the hands of `row` at each count, in the shoe of this index."""
        if move is Move.SPLIT:
            return self._split(row.number, shoe)
        if move is Move.SURRENDER:
            return np.full(self._odds.shape[-1], float(pays(self._rules, Outcome.SURRENDER)))
        return self._value(code_for(row.total), move, shoe)

    def _value(self, hand: int, move: Move, shoe: int) -> Floats:
        """Return the value of a hit, a stand or a double for the code `hand`, at each count."""
        values: Floats = (self._hit if move is Move.HIT else self._stand)[hand, shoe]
        if move is Move.DOUBLE:
            values = 2 * (self._odds[:, shoe] * self._stand[NEXT[hand], shoe]).sum(axis=0)
        return values

    def _after_a_card(self, values: Floats, hand: int) -> Floats:
        """Return the mean of `values`, which is indexed by code, over the next card of `hand`."""
        mean: Floats = np.einsum("i...,i...->...", self._odds, values[NEXT[hand]])
        return mean

    def _finals(self, up: int) -> Floats:
        """Return the chance of each of `FINALS`. A dealer with a hole card has no blackjack."""
        stops, odds = stops_at(self._rules), self._odds
        reach, finals = np.zeros((CODES, *odds.shape[1:])), np.zeros((len(FINALS), *odds.shape[1:]))
        for points, chance in enumerate(odds, start=1):
            if points != natural_with(up):
                reach[code_of(up, points)] += chance
            elif not self._rules.hole_card:
                finals[NATURAL] = chance
        for hand in range(CODES):  # a card always leads to a higher code
            if (final := stops[hand]) is not None:
                finals[final] += reach[hand]
            elif reach[hand].any():
                reach[NEXT[hand]] += reach[hand] * odds
        finals /= finals.sum(axis=0)
        return finals

    def _split(self, points: int, shoe: int) -> Floats:
        """Return a split's value at each count: the better of always and never resplitting."""
        pair = Pair.of(self._rules, DECK[points - 1], 0, 1, _PLENTY_OF_BETS)

        def best_with(second: int) -> Floats:
            """Return the value of a split hand that draws `second` and is not split again."""
            moves = {Move.STAND, *pair.moves[second - 1]} - {Move.SPLIT}
            hand = code_of(points, second)
            best: Floats = np.max([self._value(hand, move, shoe) for move in moves], axis=0)
            return best

        hands = np.array([best_with(second) for second in range(1, 11)])
        one_hand: Floats = (self._odds[:, shoe] * hands).sum(axis=0)
        mate = self._odds[points - 1, shoe] * paired_share(self._rules, points)
        unpaired = one_hand - mate * hands[points - 1]

        @cache
        def waiting_value(waiting: int, resplits: int) -> Floats:
            """Return the value of `waiting` one-card hands, with `resplits` splits left."""
            if not (waiting and resplits):
                return waiting * one_hand
            again, done = (
                waiting_value(waiting + 1, resplits - 1),
                waiting_value(waiting - 1, resplits),
            )
            values: Floats = mate * again + unpaired + (1 - mate) * done
            return values

        return np.maximum(2 * one_hand, waiting_value(2, pair.resplits))
