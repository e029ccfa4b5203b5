"""This module holds many game states in one array, and deals a card in all of them at once.

A *position* is one row of 22 integers:

- The *pool* counts the unseen cards of each kind, from aces to tens. It includes the hole card.
- The *reserve* counts the discards, which are shuffled back in if the pool runs out.
- The last two are the codes (see `hands`) of the player's hand and the dealer's face-up cards.

The hole card stays in the pool and is thought of as dealt last, which changes no probability. But
the player knows something about it: it did not give the dealer a blackjack, or the round would be
over. A position's *weight* is the chance that a card from its pool could be the hole card. Under an
ace, that is the chance of anything but a ten.

A *weighted value* is an expected value times that weight: the impossible hole cards count as 0.
Weighted values can be averaged over draws with the pool's plain probabilities, with no conditioning
at each step, and the moves of one position can be compared as they are. One division at the end,
`Positions.unweighted`, gives the true value. With no hole card there is nothing to rule out, and
every weight is 1.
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
#: One weighted value for each position: an expected value times the position's weight.
Weighted = NewType("Weighted", Floats)
#: The weighted value of a single position.
WeightedValue = NewType("WeightedValue", float)

# The columns of a position's row.
POOL = slice(0, 10)
RESERVE = slice(10, 20)
PLAYER = 20
DEALER = 21

#: By the code of the dealer's hand and a card's points less 1: whether that card avoids a bust.
SURVIVES = TOTAL[NEXT] <= 21

#: A row's hash is its dot product with these random 64-bit numbers. Two rows that differ share a
#: hash about once in 10**18 times.
_HASH_FACTORS = np.frombuffer(Random(21).randbytes(8 * 22), np.int64)


def natural_with(up: int) -> int:
    """Return the points of the card that makes a blackjack with `up`, or 0 if none does."""
    return {1: 10, 10: 1}.get(up, 0)


def row(
    pool: Sequence[int], reserve: Sequence[int], player: Sequence[int], dealer: Sequence[int]
) -> list[int]:
    """Return one position as a row.

    `pool` and `reserve` are counts of each kind of card. `player` and `dealer` are the points of
    their face-up cards.
    """
    return [*pool, *reserve, code_of(*player), code_of(*dealer)]


@dataclass(frozen=True)
class Positions:
    """Positions are game states with the same up card, one to each row of an array."""

    rows: Ints
    #: The points of the second card that would give the dealer a blackjack, or 0 if none would.
    natural: int
    #: Whether the dealer has a hole card, and so is known not to have a blackjack.
    has_hole_card: bool = True
    #: Whether to work out the dealer's hand to only five or six digits, in well under half the
    #: time.
    single_precision: bool = False

    @classmethod
    def of(cls, rows: Iterable[list[int]], up: int, has_hole_card: bool) -> "Positions":
        """Return the positions with these rows, where the dealer's up card has `up` points."""
        array = np.array(list(rows), dtype=np.int16)
        return cls(array, natural_with(up), has_hole_card)._refilled()

    def _refilled(self) -> "Positions":
        """Return the positions with each empty pool replaced by its reserve.

        With a hole card a pool is never empty, because that card stays in it.
        """
        if self.has_hole_card or self.unseen.all():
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
        """This has a row for each position, which counts the unseen cards from aces to tens."""
        return self.rows[:, POOL]

    @property
    def player(self) -> Ints:
        """This is the code of the player's hand in each position."""
        return self.rows[:, PLAYER]

    @property
    def dealer(self) -> Ints:
        """This is the code of the dealer's face-up cards in each position."""
        return self.rows[:, DEALER]

    @cached_property
    def unseen(self) -> Ints:
        """This is the number of cards in each position's pool."""
        sizes: Ints = np.einsum("ij->i", self.pool)
        return sizes

    @cached_property
    def total(self) -> Ints:
        """This is the player's total in each position."""
        totals: Ints = TOTAL[self.player]
        return totals

    def chance_of_hole(self, which: Mask) -> Weighted:
        """Return each position's weighted chance that the hole card is one that `which` marks.

        `which` has a row for each code of the dealer's hand, and a column for each card from an
        ace to a ten. "Weighted" means that a card which cannot be the hole card counts as 0.
        """
        possible = which & SURVIVES & (self.natural != POINTS)
        return Weighted(np.einsum("ij,ij->i", self.pool, possible[self.dealer]) / self.unseen)

    @cached_property
    def weight(self) -> Weighted:
        """This is the chance, in each position, that a card from the pool could be the hole card.

        It cannot be one that makes a blackjack, or that would already have bust the dealer.
        """
        return self.chance_of_hole(SURVIVES) if self.has_hole_card else Weighted(np.ones(len(self)))

    @property
    def chance_of_natural(self) -> Floats:
        """This is each position's chance of a dealer's blackjack, before the dealer has looked."""
        chances: Floats = self.pool @ (self.natural == POINTS) / self.unseen
        return chances

    def unweighted(self, value: WeightedValue) -> float:
        """Return the true expected value for a weighted value of the first position."""
        return float(value / self.weight[0])

    def draw(self, who: int) -> "Draw":
        """Deal every possible next card face up in every position, to `PLAYER` or to `DEALER`.

        Equal results are merged, which keeps the search small. A card that busts the dealer
        whatever the hole card is leads to no position, because its weight would be 0.
        """
        rows, pool = self.rows, self.pool
        # The last unseen card is the hole card, so by then the discards have come back.
        run_out = self.unseen == (1 if self.has_hole_card else 0)
        source = np.where(run_out[:, None], rows[:, RESERVE], pool) if run_out.any() else pool
        going_on = SURVIVES[NEXT[self.dealer, 0]] if who == DEALER else True
        parents, cards = np.nonzero(source * going_on)
        chances = source[parents, cards] / source.sum(axis=1)[parents]
        taken = cards + RESERVE.start * run_out[parents]
        held = rows[parents, who]
        hands = NEXT[held, cards].astype(np.int64)

        # Each new row's hash follows from its parent's, so only the distinct rows are built.
        hashes = (
            (rows @ _HASH_FACTORS)[parents]
            - _HASH_FACTORS[taken]
            + (hands - held) * _HASH_FACTORS[who]
        )
        _, kept, children = np.unique(hashes, return_index=True, return_inverse=True)
        after = rows[parents[kept]]
        after[np.arange(len(kept)), taken[kept]] -= 1
        after[:, who] = hands[kept]
        ways = parents.astype(np.int32), children.astype(np.int32)  # there can be millions
        return Draw(replace(self, rows=after)._refilled(), len(rows), *ways, chances)


@dataclass(frozen=True)
class Draw:
    """A draw holds the distinct positions after one more card, and every way to reach them.

    `parents`, `children` and `chances` are parallel arrays with one entry for each way.
    """

    positions: Positions
    #: How many positions there were before the draw.
    before: int
    #: The index of the position before the card.
    parents: Ints
    #: The index, in `positions`, of the position after the card.
    children: Ints
    #: The chance of that card.
    chances: Floats

    def expect(self, values: Floats) -> Weighted:
        """Return the expected value of each position before the draw, from the `values` after it.

        Both are weighted values.
        """
        sums = np.bincount(self.parents, self.chances * values[self.children], self.before)
        return Weighted(sums.astype(np.float64))

    def reach_after(self, reach: Floats) -> Floats:
        """Return the chance of reaching each position after the draw, given `reach` before it."""
        sums = np.bincount(self.children, self.chances * reach[self.parents], len(self.positions))
        return sums.astype(np.float64)
