"""This module solves a hard hand at Classic when only a few cards are left.

It counts the orders of those cards in which the player wins. Whole numbers make the answer the same
on every machine. The up card is never a ten or an ace, so the dealer has not peeked, and any unseen
card is as likely as any other to be the hole card.
"""

from collections.abc import Iterator
from fractions import Fraction
from functools import lru_cache
from math import factorial
from typing import NamedTuple

from game.cards import ACE
from game.moves import Move

#: The points of the unseen cards, in rising order.
Pool = tuple[int, ...]

#: The dealer stands on this total or more, hard or soft.
_DEALER_STANDS = 17


class Outlook(NamedTuple):
    """An outlook holds the exact chances of one hand, and the card counts that explain them."""

    #: The chance of winning after a hit, with the best play afterwards.
    hit_wins: Fraction
    #: The chance of winning by standing. The dealer wins ties, so all else is a loss.
    stand_wins: Fraction
    #: How many cards are unseen, counting the hole card.
    unseen: int
    #: How many of them would bust the player.
    busting: int
    #: How many of them, as the hole card, give the dealer a total to stand on.
    making: int

    @property
    def best(self) -> Move:
        """Return hit or stand, whichever wins more often. A tie goes to standing."""
        return Move.HIT if self.hit_wins > self.stand_wins else Move.STAND

    def is_most(self, cards: int) -> bool:
        """Return whether `cards` is more than half of the number of unseen cards."""
        return 2 * cards > self.unseen


def can_run_out(total: int, pool: Pool) -> bool:
    """Return whether drawing from `total` to 21 could leave too few cards for the dealer.

    It assumes the worst case, a dealer who shows a 2.
    """
    return sum(pool) < (21 - total) + (_DEALER_STANDS - 2)


def outlook(total: int, up: int, pool: Pool) -> Outlook:
    """Return the outlook of a hard `total` against an up card worth `up` points.

    `pool` has the unseen cards, and must be one that cannot run out (see `can_run_out`).
    """
    orders = factorial(len(pool))
    return Outlook(
        hit_wins=Fraction(_wins_by_hitting(total, up, pool), orders),
        stand_wins=Fraction(_wins_by_standing(total, up, pool, has_ace=False), orders),
        unseen=len(pool),
        busting=sum(total + card > 21 for card in pool),
        making=sum(_best_total(up + card, has_ace=card == ACE) >= _DEALER_STANDS for card in pool),
    )


def _draws(pool: Pool) -> Iterator[tuple[int, Pool]]:
    """Yield each card that could come next, with the pool that it would leave."""
    return ((card, pool[:place] + pool[place + 1 :]) for place, card in enumerate(pool))


def _best_total(points: int, *, has_ace: bool) -> int:
    """Return a hand's total from its `points` with aces as 1, counting one as 11 if it fits."""
    return points + 10 if has_ace and points <= 11 else points


@lru_cache(maxsize=1024)
def _wins_by_hitting(total: int, up: int, pool: Pool) -> int:
    """Return in how many orders of `pool` the player wins by hitting, and then playing best."""
    return sum(
        max(
            _wins_by_standing(total + card, up, left, has_ace=False),
            _wins_by_hitting(total + card, up, left),
        )
        for card, left in _draws(pool)
        if total + card <= 21
    )


@lru_cache(maxsize=4096)
def _wins_by_standing(total: int, dealer_points: int, pool: Pool, *, has_ace: bool) -> int:
    """Return in how many orders of `pool` a player who stands on `total` wins.

    `dealer_points` is the dealer's hand so far with aces as 1, and `has_ace` says if it has one.
    """
    dealer = _best_total(dealer_points, has_ace=has_ace)
    if dealer >= _DEALER_STANDS:
        return factorial(len(pool)) if dealer > 21 or total > dealer else 0
    return sum(
        _wins_by_standing(total, dealer_points + card, left, has_ace=has_ace or card == ACE)
        for card, left in _draws(pool)
    )
