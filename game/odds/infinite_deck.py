"""This module is a quick model of a table that plays together, with an infinite deck.

In an infinite deck, drawing a card does not change the odds of the next. A hand is then only its
code, so every state of two hands against the dealer fits in one small array. The exact search in
`together` uses the model for what it cannot afford to search.
"""

from functools import cache

import numpy as np

from game.odds.dealer import FINALS, payoffs, stops_at
from game.odds.hands import CODES, EMPTY, HARD, NEXT, POINTS, TOTAL, Ints
from game.odds.positions import RESERVE, SURVIVES, Floats, Positions, Weighted
from game.payout import BOTH_21_PAYS
from game.rules import Rules

#: The code that stands for a hand that is no longer in play, or for no second hand.
DECIDED = EMPTY
#: By code: whether the hand is still in play.
_LIVE = (TOTAL < 21) & (HARD > 0)
#: About how many cards a round still takes. If the pool has fewer, the discards make them up.
_CARDS_TO_COME = 8


class InfiniteDeck:
    """The model holds weighted values for a deck with the odds of the first `position`.

    Its arrays are indexed by hand codes, the dealer's face-up cards first: `weight[dealer]`,
    `stand[dealer, hand]`, `hit[dealer, hand, hand]` and `best[dealer, hand, hand]`. For a single
    hand, the second is `DECIDED`.
    """

    def __init__(self, rules: Rules, position: Positions) -> None:
        pool, reserve = position.pool[0], position.rows[0, RESERVE]
        shoe = pool * (1 - 1 / pool.sum())  # one of the pool is the hole card
        cards = shoe + reserve * max(0, _CARDS_TO_COME - shoe.sum()) / max(1, reserve.sum())
        odds = cards / cards.sum()
        # By code and code: the chance that one card turns the first hand into the second.
        transitions = np.zeros((CODES, CODES))
        np.add.at(transitions, (np.arange(CODES)[:, None], NEXT), odds)
        transitions[DECIDED] = np.eye(CODES)[DECIDED]

        holes = pool / pool.sum() * (position.natural != POINTS) * SURVIVES
        self.weight = Weighted(holes.sum(axis=1))
        endings = (holes[:, :, None] * _endings(rules, odds)[NEXT]).sum(axis=1)
        self.stand = Weighted(endings @ payoffs(rules)[np.minimum(TOTAL, 21)].T * _LIVE)

        # What a hit settles on the spot, and where it leaves a hand that is still live.
        busts, makes_21, lives = (
            transitions @ (TOTAL > 21),
            transitions @ (TOTAL == 21),
            transitions @ _LIVE,
        )
        dealer_21 = transitions @ (holes * (TOTAL[NEXT] == 21)).sum(axis=1)
        dealer_busts = self.weight - transitions @ self.weight
        settled = (
            np.outer(self.weight, makes_21 - busts)
            + np.outer(dealer_21, makes_21) * (float(BOTH_21_PAYS) - 1)
            + np.outer(dealer_busts, lives)
        )
        self._onward = transitions * _LIVE
        self._onward[:, DECIDED] = 1 - lives

        self.hit = np.zeros((CODES, CODES, CODES))
        self.best = np.zeros_like(self.hit)
        for shown in range(2 * 20 + 1, 1, -1):  # a hit always adds to the dealer's hard total
            later = np.tensordot(odds, self.best[NEXT[shown]], 1)
            self.hit[shown] = _pair_sums(settled[shown]) + self._onward @ later @ self._onward.T
            self.best[shown] = np.maximum(self.hit[shown], _pair_sums(self.stand[shown]))

    def gain(self, shown: Ints, hand: Ints) -> Floats:
        """Return how much more a hit is worth than a stand, per unit bet and not weighted.

        `shown` and `hand` are parallel arrays of codes: the dealer's, and a single hand's.
        """
        gap = self.hit[shown, hand, DECIDED] - self.stand[shown, hand]
        gain: Floats = gap / np.maximum(self.weight[shown], 1e-12)
        return gain

    def hit_penalty(self, shown: int, first: int, second: int) -> float:
        """Return what two hands lose, after a hit, by having to make the same moves.

        The arguments are the codes of the dealer and the hands. The result is not weighted.
        """
        hit = self.hit[shown]
        penalty = hit[first, DECIDED] + hit[second, DECIDED] - hit[first, second]
        return float(penalty / max(self.weight[shown], 1e-12))

    def split_penalty(self, shown: int, one_card: int) -> float:
        """Return what the two hands of a split lose by having to make the same moves.

        `one_card` is the code of one of the pair's cards. The result is not weighted.
        """
        hands, best = self._onward[one_card], self.best[shown]
        penalty = 2 * hands @ best[:, DECIDED] - hands @ best @ hands
        return float(penalty / max(self.weight[shown], 1e-12))


def _pair_sums(each: Floats) -> Floats:
    """Return the matrix whose entry `[i, j]` is `each[i] + each[j]`."""
    return each[:, None] + each[None, :]


def _endings(rules: Rules, odds: Floats) -> Floats:
    """Return the chance of each of `FINALS`, by the code of the dealer's whole hand.

    `odds` is the chance of each kind of card.
    """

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
