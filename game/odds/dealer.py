"""This module computes how the dealer's hand ends, for many shoes at once.

The order of the dealer's draws does not change their probability. So each *way* to finish is listed
once, as a multiset of cards with the number of orders in which the dealer can draw it.

From a pool of 49 cards with 4 fives and 15 tens, one order of two fives and a ten has the chance (4
* 3 * 15) / (49 * 48 * 47). Every way is such a product of *factors* of the form "the count of some
card, less n". In logarithms the product is a sum, so the chance of every way from every pool is one
matrix product.
"""

from collections import Counter
from collections.abc import Iterable
from functools import cache, lru_cache
from typing import Any, NamedTuple

import numpy as np

from game.odds.hands import HARD, NEXT, POINTS, SOFT, TOTAL, Ints, codes
from game.odds.positions import RESERVE, SURVIVES, Floats, Positions, Weighted
from game.payout import pays, showdown
from game.rules import Rules

#: The ways that the dealer's hand can end. 22 stands for every bust, and the last for a blackjack.
FINALS = (17, 18, 19, 20, 21, 22, 21)
#: The index of a bust in `FINALS`.
BUST = 5
#: The index of a blackjack in `FINALS`.
NATURAL = 6

#: A way to finish is one integer in this base. Its lowest digit is an index into `FINALS`, and the
#: next ten count the cards drawn, from aces to tens.
_BASE = 32
#: The value of each of those digits. The type is given because NumPy 1 on Windows would use 32
#: bits.
_DIGITS = _BASE ** np.arange(11, dtype=np.int64)
#: This stands for the logarithm of 0, for a card that the pool does not have.
_LOG_ZERO = -700.0
#: The same in single precision.
_SINGLE_LOG_ZERO = -60.0
#: How many numbers to work on at a time, so that they stay in the processor's cache.
_CHUNK = 100_000


#: By hand code: the index in `FINALS` at which the dealer stops, or None if the dealer draws.
Stops = tuple[int | None, ...]


@lru_cache(maxsize=32)
def stops_at(rules: Rules) -> Stops:
    """Return, for each hand code, its index in `FINALS`, or None if the dealer draws to it."""
    return tuple(
        None if rules.dealer_draws(total, soft) else min(total - FINALS[0], BUST)
        for total, soft in zip(TOTAL.tolist(), SOFT.tolist(), strict=True)
    )


@cache
def _ways(stops: Stops, hand: int) -> Counter[int]:
    """Return each way for the dealer to finish from the code `hand`, with its number of orders."""
    final = stops[hand]
    return _ways_after(range(1, 11), stops, hand) if final is None else Counter({final: 1})


def _ways_after(cards: Iterable[int], stops: Stops, hand: int) -> Counter[int]:
    """Return the ways to finish from the code `hand` in which the next card is one of `cards`."""
    ways: Counter[int] = Counter()
    for card in cards:
        for way, orders in _ways(stops, int(NEXT[hand, card - 1])).items():
            ways[way + _BASE**card] += orders
    return ways


class _Endings(NamedTuple):
    """These matrices turn a pool into the chance of each final total, for one dealer's hand.

    Factor `i` is the pool's count of the card `cards[i]`, less `taken[i]`. Card 10 stands for the
    size of the whole pool, which gives the denominators.
    """

    cards: Ints
    taken: Ints
    #: By factor and way: 1 where the factor multiplies the way's chance, -1 where it divides it.
    powers: Floats
    #: By way and index in `FINALS`: the way's number of orders, in the column where it ends.
    orders: Floats

    def chances(self, pools: Ints, single_precision: bool = False) -> Floats:
        """Return, for each pool, the chance of each of `FINALS`.

        A way that needs cards which the pool lacks has no chance.
        """
        left = np.column_stack([pools, pools.sum(axis=1)])[:, self.cards] - self.taken
        logs = np.where(left > 0, np.log(np.maximum(left, 1)), _LOG_ZERO * (self.cards < 10))
        dtype: Any = np.float32 if single_precision else np.float64
        floor = _SINGLE_LOG_ZERO if single_precision else _LOG_ZERO
        logs, powers, orders = (
            np.asarray(each, dtype) for each in (logs, self.powers, self.orders)
        )
        finals = np.empty((len(pools), len(FINALS)))
        step = max(1, _CHUNK // max(1, len(self.orders)))
        for start in range(0, len(pools), step):
            ways = logs[start : start + step] @ powers
            np.maximum(ways, floor, out=ways)  # exp is slow where it underflows
            finals[start : start + step] = np.exp(ways, out=ways) @ orders
        return finals


@cache
def _endings(stops: Stops, hand: int, banned: int | None) -> _Endings:
    """Return the matrices for a dealer who has the code `hand`.

    If the next card is the dealer's second, `banned` is the points that it is known not to have, or
    0 for none, and it cannot bust the hand. If the dealer already has it, `banned` is None.
    """
    if banned is None:
        ways = _ways(stops, hand)
    else:
        ways = _ways_after(POINTS[SURVIVES[hand] & (banned != POINTS)].tolist(), stops, hand)
    parts = np.array(list(ways), dtype=np.int64)[:, None] // _DIGITS % _BASE
    counts = np.column_stack([parts[:, 1:], parts[:, 1:].sum(axis=1)])
    cards, taken = np.nonzero(np.arange(_BASE) < counts.max(axis=0, initial=0)[:, None])
    powers = np.where(counts[:, cards] > taken, np.where(cards < 10, 1.0, -1.0), 0.0)
    orders = np.eye(len(FINALS))[parts[:, 0]] * np.array(list(ways.values()), float)[:, None]
    return _Endings(cards, taken, powers.T.copy(), orders)


def _rows_by_hand(hands: Ints) -> list[tuple[int, Any]]:
    """Return each distinct code in `hands`, with a mask of the rows that have it."""
    return [(hand, hands == hand) for hand in np.flatnonzero(np.bincount(hands)).tolist()]


def finals(rules: Rules, positions: Positions) -> Weighted:
    """Return, for each position, the weighted chance of each of `FINALS` if the dealer plays."""
    stops, pool, shown = stops_at(rules), positions.pool, positions.dealer
    chances = np.zeros((len(positions), len(FINALS)))
    for hand, rows in _rows_by_hand(shown):
        chances[rows] = _endings(stops, hand, positions.natural).chances(
            pool[rows], positions.single_precision
        )
    if not positions.has_hole_card:
        chances[:, NATURAL] = positions.chance_of_natural

    # A dealer who runs out of cards has taken the whole pool, so there is only one hand to go on.
    for hand, rows in _rows_by_hand(codes(HARD[shown] + pool @ POINTS, SOFT[shown] + pool[:, 0])):
        if stops[hand] is None:
            unfinished = positions.weight[rows] - chances[rows].sum(axis=1)
            rest = _endings(stops, hand, None).chances(positions.rows[rows, RESERVE])
            chances[rows] += unfinished[:, None] * rest
    return Weighted(chances)


@lru_cache(maxsize=32)
def payoffs(rules: Rules) -> Floats:
    """Return what standing gains per unit bet, by the player's total (0 to 21) and by `FINALS`."""
    outcomes = [
        [
            showdown(rules, mine, theirs, their_natural=final == NATURAL)
            for final, theirs in enumerate(FINALS)
        ]
        for mine in range(22)
    ]
    return np.array([[float(pays(rules, each)) for each in line] for line in outcomes])


def stand(rules: Rules, positions: Positions) -> Weighted:
    """Return the weighted value of standing in each position."""
    return Weighted((finals(rules, positions) * payoffs(rules)[positions.total]).sum(axis=1))
