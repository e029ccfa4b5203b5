"""Many positions at once, one to a row, and the draws that lead from them.

The hole card is left in the pool and thought of as dealt last. That changes no probability,
as long as the outcomes that the player can rule out are given no weight. With no hole card
there is nothing to rule out, and every weight is 1.
"""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, replace
from functools import cached_property
from random import Random
from typing import NewType

import numpy as np
from numpy.typing import NDArray

from game.odds.hands import NEXT, POINTS, TOTAL, Ints, code_of

Floats = NDArray[np.float64]
Mask = NDArray[np.bool_]
#: Values times the chance that the hole card is one that it can be. `Positions.plain` undoes it.
Weighted = NewType("Weighted", Floats)
WeightedValue = NewType("WeightedValue", float)

# A row: the unseen cards by points; the discards that come back if those run out; the player's
# hand; and the dealer's face-up cards.
POOL = slice(0, 10)
RESERVE = slice(10, 20)
PLAYER = 20
DEALER = 21

#: By the dealer's hand and one more card: whether that is no bust.
SURVIVES = TOTAL[NEXT] <= 21

# Rows are told apart by one 64-bit sum. Two that differ share it about once in 10**18 times.
_SALT = np.frombuffer(Random(21).randbytes(8 * 22), np.int64)


def natural_with(up: int) -> int:
    """The second card that makes an opening 21 with this one, or 0 if none does."""
    return {1: 10, 10: 1}.get(up, 0)


def row(
    pool: Sequence[int], reserve: Sequence[int], player: Sequence[int], dealer: Sequence[int]
) -> list[int]:
    return [*pool, *reserve, code_of(*player), code_of(*dealer)]


@dataclass(frozen=True)
class Positions:
    rows: Ints
    #: The second card that makes the dealer's opening 21, or 0 if none does.
    natural: int
    #: Whether the dealer has a hole card, and so is known not to have that one.
    hole: bool = True
    #: Whether five or six digits will do. They take well under half the time.
    rough: bool = False

    @classmethod
    def of(cls, rows: Iterable[list[int]], up: int, hole: bool) -> "Positions":
        return cls(np.array(list(rows), dtype=np.int16), natural_with(up), hole)._refilled()

    def _refilled(self) -> "Positions":
        """Where the pool is empty, the discards take its place. A hole card never leaves it."""
        if self.hole or self.unseen.all():
            return self
        rows, empty = self.rows.copy(), self.unseen == 0
        rows[empty, POOL], rows[empty, RESERVE] = rows[empty, RESERVE], 0
        return replace(self, rows=rows)

    def __len__(self) -> int:
        return len(self.rows)

    def __getitem__(self, which: Mask) -> "Positions":
        return replace(self, rows=self.rows[which])

    @property
    def pool(self) -> Ints:
        return self.rows[:, POOL]

    @property
    def player(self) -> Ints:
        return self.rows[:, PLAYER]

    @property
    def dealer(self) -> Ints:
        return self.rows[:, DEALER]

    @cached_property
    def unseen(self) -> Ints:
        sizes: Ints = np.einsum("ij->i", self.pool)
        return sizes

    @cached_property
    def total(self) -> Ints:
        totals: Ints = TOTAL[self.player]
        return totals

    def chance_of_hole(self, which: Mask) -> Weighted:
        """The chance of a hole card that `which[dealer's hand, card]` marks."""
        possible = which & SURVIVES & (self.natural != POINTS)
        return Weighted(np.einsum("ij,ij->i", self.pool, possible[self.dealer]) / self.unseen)

    @cached_property
    def weight(self) -> Weighted:
        return self.chance_of_hole(SURVIVES) if self.hole else Weighted(np.ones(len(self)))

    @property
    def chance_of_natural(self) -> Floats:
        """That the dealer's second card makes 21, before anyone has looked."""
        chances: Floats = self.pool @ (self.natural == POINTS) / self.unseen
        return chances

    def plain(self, value: WeightedValue) -> float:
        """A value of the first position, given that the hole card is one that it can be."""
        return float(value / self.weight[0])

    def draw(self, who: int) -> "Draw":
        """Deal one card face up in every row. A card that must bust the dealer leads nowhere."""
        rows, pool = self.rows, self.pool
        # The last unseen card is the hole card, so by then the discards have come back.
        run_out = self.unseen == (1 if self.hole else 0)
        source = np.where(run_out[:, None], rows[:, RESERVE], pool) if run_out.any() else pool
        going_on = SURVIVES[NEXT[self.dealer, 0]] if who == DEALER else True
        parents, cards = np.nonzero(source * going_on)
        chances = source[parents, cards] / source.sum(axis=1)[parents]
        taken = cards + RESERVE.start * run_out[parents]
        held = rows[parents, who]
        hands = NEXT[held, cards].astype(np.int64)

        keys = (rows @ _SALT)[parents] - _SALT[taken] + (hands - held) * _SALT[who]
        _, kept, children = np.unique(keys, return_index=True, return_inverse=True)
        after = rows[parents[kept]]
        after[np.arange(len(kept)), taken[kept]] -= 1
        after[:, who] = hands[kept]
        ways = parents.astype(np.int32), children.astype(np.int32)  # there can be millions
        return Draw(replace(self, rows=after)._refilled(), len(rows), *ways, chances)


@dataclass(frozen=True)
class Draw:
    """The positions after a draw, each once, and every way of getting to them."""

    positions: Positions
    before: int
    parents: Ints
    children: Ints
    chances: Floats

    def expect(self, values: Floats) -> Weighted:
        """From a weighted value for each position after the draw, the mean for each before it."""
        sums = np.bincount(self.parents, self.chances * values[self.children], self.before)
        return Weighted(sums.astype(np.float64))

    def reach_after(self, reach: Floats) -> Floats:
        """From the chance of each position before the draw, the chance of each after it."""
        sums = np.bincount(self.children, self.chances * reach[self.parents], len(self.positions))
        return sums.astype(np.float64)
