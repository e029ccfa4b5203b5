"""A hard hand at Classic with a few cards left, solved by counting the orders they can lie in.

Whole numbers make it the same on every machine. The up card is never a ten or an ace, so the
dealer has not peeked, and any unseen card is as likely as any other to be the hole card.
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

_DEALER_STANDS = 17


class Outlook(NamedTuple):
    #: Chances, with the best play afterwards. The dealer wins ties, so all else is a loss.
    hit_wins: Fraction
    stand_wins: Fraction
    #: How many of the cards are unseen, and how many would bust the player.
    unseen: int
    busting: int
    #: How many, as the hole card, give the dealer a hand to stand on.
    making: int

    @property
    def best(self) -> Move:
        return Move.HIT if self.hit_wins > self.stand_wins else Move.STAND

    def is_most(self, cards: int) -> bool:
        return 2 * cards > self.unseen


def can_run_out(total: int, pool: Pool) -> bool:
    """Whether the player could draw to 21 and leave too little for a dealer who shows a 2."""
    return sum(pool) < (21 - total) + (_DEALER_STANDS - 2)


def outlook(total: int, up: int, pool: Pool) -> Outlook:
    """For a pool that cannot run out."""
    orders = factorial(len(pool))
    return Outlook(
        hit_wins=Fraction(_hitting(total, up, pool), orders),
        stand_wins=Fraction(_standing(total, up, False, pool), orders),
        unseen=len(pool),
        busting=sum(total + card > 21 for card in pool),
        making=sum(_best_total(up + card, card == ACE) >= _DEALER_STANDS for card in pool),
    )


def _draws(pool: Pool) -> Iterator[tuple[int, Pool]]:
    return ((card, pool[:place] + pool[place + 1 :]) for place, card in enumerate(pool))


def _best_total(points: int, has_ace: bool) -> int:
    return points + 10 if has_ace and points <= 11 else points


@lru_cache(maxsize=1024)
def _hitting(total: int, up: int, pool: Pool) -> int:
    """The orders of the pool in which the player wins."""
    return sum(
        max(_standing(total + card, up, False, left), _hitting(total + card, up, left))
        for card, left in _draws(pool)
        if total + card <= 21
    )


@lru_cache(maxsize=4096)
def _standing(total: int, dealer_points: int, has_ace: bool, pool: Pool) -> int:
    dealer = _best_total(dealer_points, has_ace)
    if dealer >= _DEALER_STANDS:
        return factorial(len(pool)) if dealer > 21 or total > dealer else 0
    return sum(
        _standing(total, dealer_points + card, has_ace or card == ACE, left)
        for card, left in _draws(pool)
    )
