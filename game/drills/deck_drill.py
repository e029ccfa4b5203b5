"""This module deals the decks that are counted against the clock."""

from random import Random
from typing import NamedTuple

from game.cards import DECK, Card
from game.counting.systems import System

#: A deck is to be counted within this many seconds.
SECONDS_FOR_A_DECK = 40
#: The fewest and the most cards that are held back.
_HELD_BACK = (3, 6)


class ShortDeck(NamedTuple):
    """This is a shuffled deck with a few cards held back, so that its count cannot be foreseen."""

    shown: list[Card]
    held_back: list[Card]


def short_decks(system: System, number: int, rng: Random) -> list[ShortDeck]:
    """Return a few decks. No two end on the same count, and none on that of a whole deck."""
    decks: dict[float, ShortDeck] = {}
    while len(decks) < number:
        cards, held = rng.sample(DECK, len(DECK)), rng.randint(*_HELD_BACK)
        if missing := system.total(cards[:held]):
            decks[missing] = ShortDeck(cards[held:], cards[:held])
    return list(decks.values())
