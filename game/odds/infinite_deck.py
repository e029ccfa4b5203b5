"""A quick model of playing together, in which drawing a card does not change the odds.

A hand is then only its total, so two hands against the dealer fit in one small array. The
exact search leans on it for what it cannot afford.
"""

from functools import cache

import numpy as np

from game.odds.dealer import FINALS, payoffs, stops_at
from game.odds.hands import CODES, EMPTY, HARD, NEXT, POINTS, TOTAL, Ints
from game.odds.positions import RESERVE, SURVIVES, Floats, Positions, Weighted
from game.payout import BOTH_21_PAYS
from game.rules import Rules

#: A hand that is no longer in play.
DECIDED = EMPTY
_LIVE = (TOTAL < 21) & (HARD > 0)
# About as many cards as a round still takes. If the pool has fewer, the discards make them up.
_HORIZON = 8


class InfiniteDeck:
    """Weighted values, indexed by the dealer's face-up cards and then by one or two hands."""

    def __init__(self, rules: Rules, position: Positions) -> None:
        pool, reserve = position.pool[0], position.rows[0, RESERVE]
        shoe = pool * (1 - 1 / pool.sum())  # one of the pool is the hole card
        cards = shoe + reserve * max(0, _HORIZON - shoe.sum()) / max(1, reserve.sum())
        odds = cards / cards.sum()
        step = np.zeros((CODES, CODES))
        np.add.at(step, (np.arange(CODES)[:, None], NEXT), odds)
        step[DECIDED] = np.eye(CODES)[DECIDED]

        holes = pool / pool.sum() * (position.natural != POINTS) * SURVIVES
        self.weight = Weighted(holes.sum(axis=1))
        endings = (holes[:, :, None] * _endings(rules, odds)[NEXT]).sum(axis=1)
        self.stand = Weighted(endings @ payoffs(rules)[np.minimum(TOTAL, 21)].T * _LIVE)

        # What a hit settles on the spot, and where it leaves a hand that is still live.
        busts, makes_21, lives = step @ (TOTAL > 21), step @ (TOTAL == 21), step @ _LIVE
        dealer_21 = step @ (holes * (TOTAL[NEXT] == 21)).sum(axis=1)
        dealer_busts = self.weight - step @ self.weight
        settled = (
            np.outer(self.weight, makes_21 - busts)
            + np.outer(dealer_21, makes_21) * (float(BOTH_21_PAYS) - 1)
            + np.outer(dealer_busts, lives)
        )
        self._onward = step * _LIVE
        self._onward[:, DECIDED] = 1 - lives

        self.hit = np.zeros((CODES, CODES, CODES))
        self.best = np.zeros_like(self.hit)
        for shown in range(2 * 20 + 1, 1, -1):  # a hit always adds to the dealer's hard total
            later = np.tensordot(odds, self.best[NEXT[shown]], 1)
            self.hit[shown] = _both(settled[shown]) + self._onward @ later @ self._onward.T
            self.best[shown] = np.maximum(self.hit[shown], _both(self.stand[shown]))

    def gain(self, shown: Ints, hand: Ints) -> Floats:
        """How much better a lone hand's hit is than its stand, unweighted."""
        gap = self.hit[shown, hand, DECIDED] - self.stand[shown, hand]
        gain: Floats = gap / np.maximum(self.weight[shown], 1e-12)
        return gain

    def hit_toll(self, shown: int, first: int, second: int) -> float:
        """What two hands lose, after a hit, by having to move together."""
        hit = self.hit[shown]
        toll = hit[first, DECIDED] + hit[second, DECIDED] - hit[first, second]
        return float(toll / max(self.weight[shown], 1e-12))

    def split_toll(self, shown: int, one_card: int) -> float:
        """The same, for the two hands that a split is about to make."""
        hands, best = self._onward[one_card], self.best[shown]
        toll = 2 * hands @ best[:, DECIDED] - hands @ best @ hands
        return float(toll / max(self.weight[shown], 1e-12))


def _both(each: Floats) -> Floats:
    return each[:, None] + each[None, :]


def _endings(rules: Rules, odds: Floats) -> Floats:
    """For each of the dealer's whole hands, the chance of each final total."""

    @cache
    def ending(hand: int) -> Floats:
        final = stops_at(rules)[hand]
        chances: Floats = (
            odds @ np.array([ending(after) for after in NEXT[hand].tolist()])
            if final is None
            else np.eye(len(FINALS))[final]
        )
        return chances

    return np.array([ending(hand) for hand in range(CODES)])
