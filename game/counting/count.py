"""This module computes the running count and the true count."""

from collections.abc import Sequence
from dataclasses import dataclass
from math import ceil, floor

from game.cards import DECK, Card
from game.counting.systems import System
from game.rules import Rules
from game.shoe import past_the_cut
from game.view import Phase, View

#: The message for a request for index plays or a ramp at a table that can have neither.
CANNOT_COUNT = (
    "Counting cannot guide you at this table: the bet comes after the deal, and every hit "
    "changes what the dealer shows."
)


def can_count(rules: Rules) -> bool:
    """Return whether the count can guide bets and moves at this table."""
    return not rules.together


@dataclass(frozen=True, slots=True)
class Count:
    """A count sums up the cards seen since the last shuffle. A high one favours the player.

    >>> count = Count(running=5, unseen=104)
    >>> count.decks, count.true
    (2.0, 2)
    >>> Count(running=-1, unseen=260).true
    -1
    """

    #: The running count: the sum of the tags of the cards that have been seen.
    running: float
    #: How many cards have not been seen, a hole card included.
    unseen: int

    @property
    def true(self) -> int:
        """This is the true count: the running count per deck of unseen cards, rounded down."""
        return int(self.running * len(DECK) // self.unseen) if self.unseen else 0

    @property
    def unrounded(self) -> float:
        """This is the true count before it is rounded down."""
        return self.running * len(DECK) / self.unseen if self.unseen else 0

    @property
    def defensible(self) -> range:
        """These are the true counts that a player could fairly act on.

        Nobody judges the decks left exactly, so anything within half a point is allowed.
        """
        return range(ceil(self.unrounded - 0.5) - 1, floor(self.unrounded + 0.5) + 1)

    @property
    def decks(self) -> float:
        """This is the number of unseen cards, in decks."""
        return self.unseen / len(DECK)


def count_cards(seen: Sequence[Card], decks: int, system: System) -> Count:
    """Return the count after the `seen` cards have come out of a shoe of `decks` decks."""
    return Count(system.total(seen), len(DECK) * decks - len(seen))


def count(view: View, system: System) -> Count:
    """Return the count of the cards seen since the last shuffle, but for a face-down hole card."""
    return count_cards(view.seen, view.rules.decks, system)


def count_for_bet(view: View, system: System) -> Count:
    """Return the count that the next bet goes by: a fresh shoe's, if a shuffle is due first."""
    size = len(DECK) * view.rules.decks
    if view.phase is Phase.RESULT and past_the_cut(
        size - view.shoe_size, size, view.rules.penetration
    ):
        return Count(0, size)
    return count(view, system)


def is_true_count(said: float, *quotients: float) -> bool:
    """Return whether `said` is one of some unrounded true counts, floored, truncated or rounded.

    Books differ on which to do, so all three are right. So is a fraction within half a point.
    """
    return any(said in (floor(each), int(each)) or abs(said - each) <= 0.5 for each in quotients)
