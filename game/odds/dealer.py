"""How the dealer finishes, for many shoes at once.

The order of a dealer's draws does not change their probability, so the ways to finish are
listed once as multisets. The chance of one is a ratio of falling factorials, and in logarithms
that makes the whole job one matrix product.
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

#: The dealer's final totals. 22 stands for every bust, and the last for an opening 21.
FINALS = (17, 18, 19, 20, 21, 22, 21)
BUST = 5
NATURAL = 6

_BASE = 32  # a way to finish is one number, whose digits are its final total and its cards
_DIGITS = _BASE ** np.arange(11, dtype=np.int64)  # NumPy 1 on Windows would take 32 bits
_NEVER = -700.0  # the logarithm of a card that is not there
_ROUGH_NEVER = -60.0
_CHUNK = 100_000  # numbers at a time, which keeps them in the processor's cache


#: For each hand, its place in FINALS, or None if the dealer draws to it.
Stops = tuple[int | None, ...]


@lru_cache(maxsize=32)
def stops_at(rules: Rules) -> Stops:
    return tuple(
        None if rules.dealer_draws(total, soft) else min(total - FINALS[0], BUST)
        for total, soft in zip(TOTAL.tolist(), SOFT.tolist(), strict=True)
    )


@cache
def _ways(stops: Stops, hand: int) -> Counter[int]:
    """Each way for a hand to finish, and in how many orders."""
    final = stops[hand]
    return _ways_after(range(1, 11), stops, hand) if final is None else Counter({final: 1})


def _ways_after(cards: Iterable[int], stops: Stops, hand: int) -> Counter[int]:
    ways: Counter[int] = Counter()
    for card in cards:
        for way, orders in _ways(stops, int(NEXT[hand, card - 1])).items():
            ways[way + _BASE**card] += orders
    return ways


class _Endings(NamedTuple):
    """A factor is "the nth of this card", where the eleventh kind of card is any card at all."""

    cards: Ints
    nths: Ints
    #: Factors by ways: 1 where it multiplies the chance of the way, and -1 where it divides it.
    powers: Floats
    #: Ways by FINALS: the number of orders.
    orders: Floats

    def chances(self, pools: Ints, rough: bool = False) -> Floats:
        """For each pool, the chance of each final total. A way that it cannot supply has none."""
        left = np.column_stack([pools, pools.sum(axis=1)])[:, self.cards] - self.nths
        logs = np.where(left > 0, np.log(np.maximum(left, 1)), _NEVER * (self.cards < 10))
        kind: Any = np.float32 if rough else np.float64
        floor = _ROUGH_NEVER if rough else _NEVER
        logs, powers, orders = (np.asarray(each, kind) for each in (logs, self.powers, self.orders))
        finals = np.empty((len(pools), len(FINALS)))
        step = max(1, _CHUNK // max(1, len(self.orders)))
        for start in range(0, len(pools), step):
            ways = logs[start : start + step] @ powers
            np.maximum(ways, floor, out=ways)  # exp is slow where it underflows
            finals[start : start + step] = np.exp(ways, out=ways) @ orders
        return finals


@cache
def _endings(stops: Stops, hand: int, banned: int | None) -> _Endings:
    """`banned` is the next card that is left out, 0 for none, or None if it is no second card."""
    if banned is None:
        ways = _ways(stops, hand)
    else:
        ways = _ways_after(POINTS[SURVIVES[hand] & (banned != POINTS)].tolist(), stops, hand)
    parts = np.array(list(ways), dtype=np.int64)[:, None] // _DIGITS % _BASE
    counts = np.column_stack([parts[:, 1:], parts[:, 1:].sum(axis=1)])
    cards, nths = np.nonzero(np.arange(_BASE) < counts.max(axis=0, initial=0)[:, None])
    powers = np.where(counts[:, cards] > nths, np.where(cards < 10, 1.0, -1.0), 0.0)
    orders = np.eye(len(FINALS))[parts[:, 0]] * np.array(list(ways.values()), float)[:, None]
    return _Endings(cards, nths, powers.T.copy(), orders)


def _groups(hands: Ints) -> list[tuple[int, Any]]:
    """Each hand that there is, and which rows have it."""
    return [(hand, hands == hand) for hand in np.flatnonzero(np.bincount(hands)).tolist()]


def finals(rules: Rules, positions: Positions) -> Weighted:
    """The chance of each of FINALS, if the dealer plays from each position."""
    stops, pool, shown = stops_at(rules), positions.pool, positions.dealer
    chances = np.zeros((len(positions), len(FINALS)))
    for hand, rows in _groups(shown):
        chances[rows] = _endings(stops, hand, positions.natural).chances(
            pool[rows], positions.rough
        )
    if not positions.hole:
        chances[:, NATURAL] = positions.chance_of_natural

    # A dealer who runs out of cards has taken the whole pool, so there is only one hand to go on.
    for hand, rows in _groups(codes(HARD[shown] + pool @ POINTS, SOFT[shown] + pool[:, 0])):
        if stops[hand] is None:
            unfinished = positions.weight[rows] - chances[rows].sum(axis=1)
            rest = _endings(stops, hand, None).chances(positions.rows[rows, RESERVE])
            chances[rows] += unfinished[:, None] * rest
    return Weighted(chances)


@lru_cache(maxsize=32)
def payoffs(rules: Rules) -> Floats:
    """What each total from 0 to 21 earns by standing, against each of FINALS."""
    outcomes = [
        [
            showdown(rules, mine, theirs, False, final == NATURAL)
            for final, theirs in enumerate(FINALS)
        ]
        for mine in range(22)
    ]
    return np.array([[float(pays(rules, each)) for each in line] for line in outcomes])


def stand(rules: Rules, positions: Positions) -> Weighted:
    return Weighted((finals(rules, positions) * payoffs(rules)[positions.total]).sum(axis=1))
