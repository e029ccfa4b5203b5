"""This module takes the count of a table in play, and says which tables can be counted."""

from game.cards import DECK
from game.counting.count import Count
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


def count(view: View, system: System) -> Count:
    """Return the count of the cards seen since the last shuffle, but for a face-down hole card."""
    return system.count_after(view.seen, view.rules.decks)


def count_for_bet(view: View, system: System) -> Count:
    """Return the count that the next bet goes by: a fresh shoe's, if a shuffle is due first."""
    size = len(DECK) * view.rules.decks
    if view.phase is Phase.RESULT and past_the_cut(
        size - view.shoe_size, size, view.rules.penetration
    ):
        return system.count_after((), view.rules.decks)
    return count(view, system)
