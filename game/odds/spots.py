"""Many positions at once, one to a row, and the draws that lead from them.

The hole card is left in the pool and thought of as dealt last. That changes no probability,
as long as the outcomes that the player can rule out are given no weight. So every value here
is *weighted*: an expected value times the chance that the hole card is one that it can be.
"""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, replace
from functools import cached_property
from random import Random
from typing import Any

import numpy as np
from numpy.typing import NDArray

Ints = NDArray[np.signedinteger[Any]]
Floats = NDArray[np.float64]
Mask = NDArray[np.bool_]

POINTS = np.arange(1, 11)

# A row: the unseen cards by points; the discards that come back if those run out; and for the
# player and for the dealer's face-up cards, the total with aces as 1 and whether there is an ace.
POOL, RESERVE = slice(0, 10), slice(10, 20)
PLAYER, DEALER = 20, 22

#: The dealer's hard total with the hole card, by the face-up hard total and that card.
WITH_HOLE = np.arange(32)[:, None] + POINTS
_SURVIVES = WITH_HOLE <= 21

# Rows are told apart by one 64-bit sum. Two that differ share it about once in 10**18 times.
_SALT = np.frombuffer(Random(21).randbytes(8 * 24), np.int64)


def best_total(hard: Ints, ace: Ints) -> Ints:
    return np.where((ace > 0) & (hard <= 11), hard + 10, hard)


def kinds(hard: Ints, ace: Ints) -> Iterator[tuple[int, bool, Mask]]:
    """Each kind of hand that there is, and which rows have it."""
    codes = 2 * hard + ((ace > 0) & (hard <= 11))
    for code in np.flatnonzero(np.bincount(codes)).tolist():
        yield code // 2, bool(code % 2), codes == code


def row(
    pool: Sequence[int], reserve: Sequence[int], player: Sequence[int], dealer: Sequence[int]
) -> list[int]:
    return [*pool, *reserve, sum(player), 1 in player, sum(dealer), 1 in dealer]


@dataclass(frozen=True)
class Spots:
    rows: Ints
    #: The hole card that would have made the dealer's opening 21, or 0 if none would.
    banned: int
    #: Whether five or six digits will do. They take well under half the time.
    rough: bool = False

    @classmethod
    def of(cls, rows: Iterable[list[int]], up: int) -> "Spots":
        return cls(np.array(list(rows), dtype=np.int16), {1: 10, 10: 1}.get(up, 0))

    def __len__(self) -> int:
        return len(self.rows)

    def __getitem__(self, which: Mask) -> "Spots":
        return replace(self, rows=self.rows[which])

    @property
    def pool(self) -> Ints:
        return self.rows[:, POOL]

    def hand(self, who: int) -> tuple[Ints, Ints]:
        return self.rows[:, who], self.rows[:, who + 1]

    @cached_property
    def unseen(self) -> Ints:
        sizes: Ints = np.einsum("ij->i", self.pool)
        return sizes

    @cached_property
    def total(self) -> Ints:
        return best_total(*self.hand(PLAYER))

    def chance_of_hole(self, which: Mask) -> Floats:
        """The weighted chance of a hole card that `which[dealer's hard total, card]` marks."""
        possible = which & _SURVIVES & (self.banned != POINTS)
        marked = np.einsum("ij,ij->i", self.pool, possible[self.rows[:, DEALER]])
        chances: Floats = marked / self.unseen
        return chances

    @cached_property
    def weight(self) -> Floats:
        return self.chance_of_hole(_SURVIVES)

    def draw(self, who: int) -> "Draw":
        """Deal one card face up in every row. A card that must bust the dealer leads nowhere."""
        rows = self.rows
        # The last unseen card is the hole card, so by then the discards have come back.
        run_out = self.unseen == 1
        source = (
            np.where(run_out[:, None], rows[:, RESERVE], self.pool) if run_out.any() else self.pool
        )
        going_on = _SURVIVES[rows[:, DEALER] + 1] if who == DEALER else True
        parents, cards = np.nonzero(source * going_on)
        chances = source[parents, cards] / source.sum(axis=1)[parents]
        taken = cards + RESERVE.start * run_out[parents]
        first_ace = (cards == 0) & (rows[parents, who + 1] == 0)

        keys = (rows @ _SALT)[parents] - _SALT[taken]
        keys += (cards + 1) * _SALT[who] + first_ace * _SALT[who + 1]
        _, kept, children = np.unique(keys, return_index=True, return_inverse=True)
        after = rows[parents[kept]]
        after[np.arange(len(kept)), taken[kept]] -= 1
        after[:, who] += cards[kept] + 1
        after[:, who + 1] += first_ace[kept]
        ways = parents.astype(np.int32), children.astype(np.int32)  # there can be millions
        return Draw(replace(self, rows=after), len(rows), *ways, chances, cards.astype(np.int8) + 1)


@dataclass(frozen=True)
class Draw:
    """The spots after a draw, each once, and every way of getting to them."""

    spots: Spots
    before: int
    parents: Ints
    children: Ints
    chances: Floats
    cards: Ints

    def expect(self, values: Floats) -> Floats:
        """From a value for each spot after the draw, the mean for each spot before it."""
        sums = np.bincount(self.parents, self.chances * values[self.children], self.before)
        return sums.astype(np.float64)

    def spread(self, reach: Floats) -> Floats:
        """From the chance of each spot before the draw, the chance of each after it."""
        sums = np.bincount(self.children, self.chances * reach[self.parents], len(self.spots))
        return sums.astype(np.float64)
