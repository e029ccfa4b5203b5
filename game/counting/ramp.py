"""This module defines bet ramps, which say how much to bet at each count, and on how many hands."""

from bisect import bisect_right
from collections.abc import Callable, Iterable, Sequence
from itertools import groupby
from typing import NamedTuple

from game.money import DOLLAR

#: No step of a ramp starts further from 0 than this count.
FURTHEST_COUNT = 40
#: The most steps that a ramp can have.
LONGEST = FURTHEST_COUNT + 1
#: The most units that a step can bet.
MOST_UNITS = 1000
#: The most hands that a player takes in one round.
MOST_HANDS = 2


class Wager(NamedTuple):
    """A wager is what a player puts down for one round: `bet` on each of `hands` hands."""

    bet: int
    hands: int = 1

    @property
    def total(self) -> int:
        """This is the sum of the bets on all the hands."""
        return self.bet * self.hands


#: The wager of a player who sits the round out.
NO_WAGER = Wager(0, 0)


class Ramp(NamedTuple):
    """A ramp gives a wager for every count. Each wager, with the counts that it covers, is a step.

    >>> ramp = Ramp((NO_WAGER, Wager(1), Wager(4, hands=2)), starts=(-1, 2))
    >>> ramp.at(-5), ramp.at(1), ramp.at(9)
    (Wager(bet=0, hands=0), Wager(bet=1, hands=1), Wager(bet=4, hands=2))
    """

    wagers: tuple[Wager, ...]
    #: The count at which each step but the first starts, in rising order.
    starts: tuple[int, ...] = ()
    #: Whether the bets are in cents. Otherwise they are in units.
    is_money: bool = False

    @classmethod
    def of(cls, bets: Sequence[int], *, is_money: bool = False) -> "Ramp":
        """Return the ramp with one hand of each bet at a count of 0 or less, +1, +2 and so on."""
        wagers = tuple(Wager(bet) if bet else NO_WAGER for bet in bets)
        return cls(wagers, tuple(range(1, len(bets))), is_money)

    def at(self, count: int) -> Wager:
        """Return the wager at this count."""
        return self.wagers[bisect_right(self.starts, count)]

    @property
    def spans(self) -> list[tuple[int | None, int | None]]:
        """These are the lowest and highest count of each step, with None for an open end."""
        highs = (start - 1 for start in self.starts)
        return list(zip((None, *self.starts), (*highs, None), strict=True))

    @property
    def smallest(self) -> int:
        """This is the smallest bet on a hand. Sitting out is not a bet."""
        return min(wager.bet for wager in self.wagers if wager.hands)

    @property
    def largest(self) -> int:
        """This is the largest bet on a hand."""
        return max(wager.bet for wager in self.wagers)

    @property
    def is_flat(self) -> bool:
        """This says whether the wager is the same at every count."""
        return len(set(self.wagers)) == 1

    @property
    def sits_out(self) -> bool:
        """This says whether the player sits out at any count."""
        return NO_WAGER in self.wagers

    @property
    def most_hands(self) -> int:
        """This is the most hands that the player takes at any count."""
        return max(wager.hands for wager in self.wagers)

    @property
    def shape(self) -> "Ramp":
        """This is the ramp that plays the same hands at every count, for one unit each.

        Ramps of one shape are dealt the same cards, so one simulation serves them all.
        """
        return self.with_bets(lambda _: 1)._replace(is_money=False).merged()

    def with_bets(self, change: Callable[[int], int]) -> "Ramp":
        """Return the ramp with `change` applied to each bet. It still sits out where it did."""
        wagers = (Wager(change(bet), hands) if hands else NO_WAGER for bet, hands in self.wagers)
        return self._replace(wagers=tuple(wagers))

    def in_money(self, unit: int) -> "Ramp":
        """Return the ramp in cents. If it is in units, each is worth `unit` cents."""
        if self.is_money:
            return self
        return self.with_bets(lambda units: units * unit)._replace(is_money=True)

    def within(self, least: int, most: int) -> "Ramp":
        """Return a ramp in cents, brought within a table's limits. A `most` of 0 is no limit.

        If the smallest bet is too small, all the bets grow together, which keeps the spread.
        """
        growth = least / self.smallest
        grown = self.with_bets(lambda bet: round(bet * growth / DOLLAR) * DOLLAR)
        return (grown if growth > 1 else self).with_bets(lambda bet: min(bet, most or bet))

    def merged(self) -> "Ramp":
        """Return the same ramp with neighbouring steps of one wager made into one step."""
        steps = zip(self.wagers, (0, *self.starts), strict=True)
        wagers, starts = zip(
            *(next(run) for _, run in groupby(steps, lambda step: step[0])), strict=True
        )
        return self._replace(wagers=wagers, starts=starts[1:])

    def divided_at(self, counts: Iterable[int]) -> "Ramp":
        """Return the same ramp with a step starting at each of `counts` too."""
        starts = tuple(sorted({*self.starts, *counts}))
        return self._replace(wagers=(self.wagers[0], *map(self.at, starts)), starts=starts)


#: The ramp that bets one unit on one hand at every count.
FLAT = Ramp.of([1])
#: A usual ramp for Hi-Lo at a table with several decks, in units from a true count of 0 up.
USUAL_UNITS = (1, 2, 4, 8, 12)
