"""How the dealer finishes, for many shoes at once.

The order of a dealer's draws does not change their probability, so the ways to finish are
listed once as multisets. The chance of one is a ratio of falling factorials, and in logarithms
that makes the whole job one matrix product.
"""

from collections import Counter
from functools import cache
from typing import Any, NamedTuple

import numpy as np

from game.odds.spots import (
    DEALER,
    POINTS,
    RESERVE,
    WITH_HOLE,
    Floats,
    Ints,
    Spots,
    kinds,
)
from game.rules import Rules

#: The dealer's final totals. 22 stands for every bust.
FINALS = np.arange(17, 23)
BUST = len(FINALS) - 1

_BASE = 32  # a way to finish is one number, whose digits are its final total and its cards
_NEVER = -700.0  # the logarithm of a card that is not there
_ROUGH_NEVER = -60.0
_CHUNK = 100_000  # numbers at a time, which keeps them in the processor's cache


def stands_on(hard: int, ace: bool, hits_soft_17: bool) -> int | None:
    """The place in FINALS of a hand that takes no more cards."""
    soft = ace and hard <= 11
    total = hard + 10 * soft
    if total < 17 or (total == 17 and soft and hits_soft_17):
        return None
    return min(total - 17, BUST)


@cache
def _ways(hard: int, ace: bool, hits_soft_17: bool) -> Counter[int]:
    """Each way for a hand to finish, and in how many orders."""
    final = stands_on(hard, ace, hits_soft_17)
    if final is not None:
        return Counter({final: 1})
    return _ways_after(range(1, 11), hard, ace, hits_soft_17)


def _ways_after(cards: range | list[int], hard: int, ace: bool, hits_soft_17: bool) -> Counter[int]:
    ways: Counter[int] = Counter()
    for card in cards:
        soft = (ace or card == 1) and hard + card <= 11
        for way, orders in _ways(hard + card, soft, hits_soft_17).items():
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
        logs, powers, orders = (
            each.astype(kind, copy=False) for each in (logs, self.powers, self.orders)
        )
        finals = np.empty((len(pools), len(FINALS)))
        step = max(1, _CHUNK // max(1, len(self.orders)))
        for start in range(0, len(pools), step):
            ways = logs[start : start + step] @ powers
            np.maximum(ways, floor, out=ways)  # exp is slow where it underflows
            finals[start : start + step] = np.exp(ways, out=ways) @ orders
        return finals


@cache
def _endings(hard: int, ace: bool, hits_soft_17: bool, banned: int | None) -> _Endings:
    """`banned` is as in `Spots`, or None if the hole card is already in the hand."""
    if banned is None:
        ways = _ways(hard, ace, hits_soft_17)
    else:
        holes = [card for card in range(1, 11) if card != banned and hard + card <= 21]
        ways = _ways_after(holes, hard, ace, hits_soft_17)
    parts = np.array(list(ways), dtype=np.int64)[:, None] // _BASE ** np.arange(11) % _BASE
    counts = np.column_stack([parts[:, 1:], parts[:, 1:].sum(axis=1)])
    cards, nths = np.nonzero(np.arange(_BASE) < counts.max(axis=0, initial=0)[:, None])
    powers = np.where(counts[:, cards] > nths, np.where(cards < 10, 1.0, -1.0), 0.0)
    orders = np.eye(len(FINALS))[parts[:, 0]] * np.array(list(ways.values()))[:, None]
    return _Endings(cards, nths, powers.T.copy(), orders)


def finals(rules: Rules, spots: Spots) -> Floats:
    """The weighted chance of each of FINALS, if the dealer plays from each spot."""
    hits = rules.dealer_hits_soft_17
    hard, ace = spots.hand(DEALER)
    chances = np.zeros((len(spots), len(FINALS)))
    for total, soft, rows in kinds(hard, ace):
        chances[rows] = _endings(total, soft, hits, spots.banned).chances(
            spots.pool[rows], spots.rough
        )

    # A dealer who runs out of cards has taken the whole pool, so there is only one hand to go on.
    hard, ace = hard + spots.pool @ POINTS, ace + spots.pool[:, 0]
    if (hard < 17).any():
        unfinished = spots.weight - chances.sum(axis=1)
        for total, soft, rows in kinds(np.minimum(hard, 17), ace):
            if stands_on(total, soft, hits) is None:
                rest = _endings(total, soft, hits, None).chances(spots.rows[rows, RESERVE])
                chances[rows] += unfinished[rows, None] * rest
    return chances


def payoffs(rules: Rules) -> Floats:
    """What each total from 0 to 21 earns by standing, against each of FINALS."""
    mine = np.arange(22)[:, None]
    table = np.where((mine > FINALS) | (FINALS > 21), 1.0, -1.0)
    if rules.ties == "push":
        table[mine == FINALS] = 0
    if rules.together:
        table[21, FINALS == 21] = 2
    return table


def stand(rules: Rules, spots: Spots) -> Floats:
    values: Floats = (finals(rules, spots) * payoffs(rules)[spots.total]).sum(axis=1)
    return values


def makes_21(spots: Spots) -> Floats:
    """The weighted chance that the face-up cards and the hole card total exactly 21."""
    hard = WITH_HOLE == 21
    soft_by_hole = (WITH_HOLE == 11) & (POINTS == 1)
    return np.where(
        spots.hand(DEALER)[1],
        spots.chance_of_hole(hard | (WITH_HOLE == 11)),
        spots.chance_of_hole(hard | soft_by_hole),
    )
