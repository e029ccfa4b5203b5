"""This module names the standards that a player can be judged by, and the verdicts that result."""

from enum import StrEnum
from typing import NamedTuple

from game.counting.choices import Counting


class Standard(NamedTuple):
    """A standard is what the player is learning, and so what counts as right.

    With neither field set it is basic strategy. docs/coach.md defines all three.
    """

    #: How the player counts cards, or None if they do not.
    counting: Counting | None = None
    #: Whether the player has asked to be judged by the exact cards that are left.
    exact: bool = False

    @property
    def name(self) -> str:
        """This is "basic", "counting" or "exact", as the journal stores it."""
        return "exact" if self.exact else "counting" if self.counting else "basic"


BASIC_STRATEGY = Standard()


class ErrorKind(StrEnum):
    """Every decision tests one of these skills, so every error is of one kind."""

    #: A move that basic strategy decides.
    PLAY = "play"
    #: A move that an index play changes, or the answer to an offer of insurance.
    INDEX = "index"
    #: A bet that the player's ramp decides.
    BET = "bet"
    #: An answer to the dealer's question about the count.
    COUNT = "count"


class Verdict(NamedTuple):
    """A verdict says whether one decision was right, and what it cost if it was not."""

    kind: ErrorKind
    is_right: bool
    #: The cents that the error loses on average. It is 0 for an error that only adds risk, and
    #: for a wrong count, whose price is in the bets and moves that it leads to.
    cost: float = 0
