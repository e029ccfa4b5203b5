"""The running count and the true count."""

from collections.abc import Sequence
from dataclasses import dataclass

from game.cards import DECK, Card
from game.counting.systems import System
from game.rules import Rules
from game.shoe import past_the_cut
from game.view import Phase, View

CANNOT_COUNT = (
    "Playing by the count needs a table that plays in turn. This one plays together: the bet "
    "comes after the deal, and every hit changes what the dealer shows."
)


def can_count(rules: Rules) -> bool:
    """Whether the count can steer the bets and the play."""
    return not rules.together


@dataclass(frozen=True, slots=True)
class Count:
    running: float
    #: How many cards have not been seen, a hole card included.
    unseen: int

    @property
    def true(self) -> int:
        """The running count for each deck of unseen cards, rounded down."""
        return int(self.running * len(DECK) // self.unseen) if self.unseen else 0

    @property
    def decks(self) -> float:
        """How many are unseen."""
        return self.unseen / len(DECK)


def count_cards(seen: Sequence[Card], decks: int, system: System) -> Count:
    return Count(system.total(seen), len(DECK) * decks - len(seen))


def count(view: View, system: System) -> Count:
    """Of the cards seen since the last shuffle. The hole card is unseen until it is turned."""
    return count_cards(view.seen, view.rules.decks, system)


def count_for_bet(view: View, system: System) -> Count:
    """What the next bet goes by. Between rounds, a shuffle may be about to come."""
    size = len(DECK) * view.rules.decks
    if view.phase is Phase.RESULT and past_the_cut(
        size - view.shoe_size, size, view.rules.penetration
    ):
        return Count(0, size)
    return count(view, system)
