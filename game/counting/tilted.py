"""A quick model of many shoes at once, each tilted to a true count.

Drawing a card does not change a shoe's odds here. That errs by much the same at every count, so
the chart's exact values correct it. Arrays have the shoes on their last axes.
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

_PLENTY = 100  # bets in hand
#: The least of its usual share that a card keeps, however far the count goes.
_SCARCEST = 0.02


def tilted(unseen: Floats, system: System, true_counts: Floats) -> Floats:
    """Card by shoe by count: the chance of each card, given what is `unseen` and the true count.

    Each card's share is moved in proportion to its tag, until the tags add up to the count.
    """
    shares = (unseen / unseen.sum(axis=0))[..., None]
    tags = np.array(system.tags)[:, None, None]
    mean = (shares * tags).sum(axis=0)
    variance = (shares * (tags - mean) ** 2).sum(axis=0)
    tilt = (-true_counts / len(DECK) - mean) / variance
    odds: Floats = shares * np.maximum(1 + (tags - mean) * tilt, _SCARCEST)
    odds /= odds.sum(axis=0)
    return odds


def paired_share(rules: Rules, points: int) -> float:
    """Of the cards with these points, how many pair with one of them."""
    alike = [card for card in DECK if card.points == points]
    return sum(is_pair(rules, alike[0], card) for card in alike) / len(alike)


class TiltedShoes:
    """The value of every hand against one up card, per unit bet, in shoes with these `odds`."""

    def __init__(self, rules: Rules, up: int, odds: Floats) -> None:
        self._rules, self._odds = rules, odds
        self._stand = np.tensordot(payoffs(rules)[np.minimum(TOTAL, 21)], self._finals(up), 1)
        self._stand[TOTAL > 21] = -1
        self._hit, best = self._stand.copy(), self._stand.copy()
        for hand in np.flatnonzero(TOTAL < 21)[::-1]:
            self._hit[hand] = self._after_a_card(best, hand)
            best[hand] = np.maximum(best[hand], self._hit[hand])

    def value(self, row: Row, move: Move, shoe: int) -> Floats:
        """In one of the shoes, at each of its counts."""
        if move is Move.SPLIT:
            return self._split(row.number, shoe)
        if move is Move.SURRENDER:
            return np.full(self._odds.shape[-1], float(pays(self._rules, Outcome.SURRENDER)))
        return self._value(code_for(row.total), move, shoe)

    def _value(self, hand: int, move: Move, shoe: int) -> Floats:
        values: Floats = (self._hit if move is Move.HIT else self._stand)[hand, shoe]
        if move is Move.DOUBLE:
            values = 2 * (self._odds[:, shoe] * self._stand[NEXT[hand], shoe]).sum(axis=0)
        return values

    def _after_a_card(self, values: Floats, hand: int) -> Floats:
        mean: Floats = np.einsum("i...,i...->...", self._odds, values[NEXT[hand]])
        return mean

    def _finals(self, up: int) -> Floats:
        """The chance of each of FINALS. With a hole card, the dealer is known not to have 21."""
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
        """The better of always and never resplitting."""
        pair = Pair.of(self._rules, DECK[points - 1], 0, 1, _PLENTY)
        hands = np.array(
            [
                np.max(
                    [
                        self._value(code_of(points, second), move, shoe)
                        for move in {Move.STAND, *moves} - {Move.SPLIT}
                    ],
                    axis=0,
                )
                for second, moves in enumerate(pair.moves, start=1)
            ]
        )
        one_hand: Floats = (self._odds[:, shoe] * hands).sum(axis=0)
        mate = self._odds[points - 1, shoe] * paired_share(self._rules, points)
        unpaired = one_hand - mate * hands[points - 1]

        @cache
        def rest(waiting: int, resplits: int) -> Floats:
            if not (waiting and resplits):
                return waiting * one_hand
            again, done = rest(waiting + 1, resplits - 1), rest(waiting - 1, resplits)
            values: Floats = mate * again + unpaired + (1 - mate) * done
            return values

        return np.maximum(2 * one_hand, rest(2, pair.resplits))
