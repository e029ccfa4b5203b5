"""This module defines the count: the running count, the true count and the number to act on."""

from dataclasses import dataclass
from math import ceil, floor

from game.cards import DECK


@dataclass(frozen=True, slots=True)
class Count:
    """A count sums up the cards seen since the last shuffle. A high one favours the player.

    >>> count = Count(running=5, unseen=104)
    >>> count.decks, count.true
    (2.0, 2)
    >>> Count(running=-1, unseen=260).true
    -1
    """

    #: The running count: the system's starting count, plus the tags of the cards seen.
    running: float
    #: How many cards have not been seen, a hole card included.
    unseen: int
    #: What the tags of a whole deck add up to. It is 0 unless the system is unbalanced, as KO is.
    imbalance: int = 0

    @property
    def true(self) -> int:
        """This is the true count: the running count per deck of unseen cards, rounded down.

        An unbalanced count drifts upwards as cards are dealt, and that drift is taken out.
        """
        return floor(self.unrounded)

    @property
    def unrounded(self) -> float:
        """This is the true count before it is rounded down."""
        if not self.unseen:
            return 0
        return self.imbalance + (self.running - self.imbalance) * len(DECK) / self.unseen

    @property
    def to_act_on(self) -> int:
        """This is the number that ramps and index plays go by.

        It is the true count, except in an unbalanced system, which uses the running count.
        """
        return floor(self.running) if self.imbalance else self.true

    @property
    def defensible(self) -> range:
        """These are the numbers that a player could fairly act on.

        Nobody judges the decks left exactly, so a true count may be half a point out. A running
        count needs no judging.
        """
        if self.imbalance:
            return range(self.to_act_on, self.to_act_on + 1)
        return range(ceil(self.unrounded - 0.5) - 1, floor(self.unrounded + 0.5) + 1)

    @property
    def decks(self) -> float:
        """This is the number of unseen cards, in decks."""
        return self.unseen / len(DECK)


def is_true_count(said: float, *quotients: float) -> bool:
    """Return whether `said` is one of some unrounded true counts, floored, truncated or rounded.

    Books differ on which to do, so all three are right. So is a fraction within half a point.
    """
    return any(said in (floor(each), int(each)) or abs(said - each) <= 0.5 for each in quotients)
