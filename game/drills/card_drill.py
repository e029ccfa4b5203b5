"""This module deals the first counting drill: single cards, for the running count alone."""

from random import Random
from typing import NamedTuple

from game.cards import DECK, Card

#: The fewest and the most cards in a run.
_RUN_LENGTHS = (12, 18)
#: The shoe is shuffled before a run would leave fewer cards than this.
_CARDS_NEVER_DEALT = 13


class Run(NamedTuple):
    """A run is the cards that are shown one by one before the running count is asked for."""

    #: The cards that were dealt between the shuffle and this run.
    earlier: list[Card]
    cards: list[Card]


class CardDrill:
    """A card drill deals runs from one shoe, so the count carries on until it is shuffled."""

    def __init__(self, decks: int, rng: Random) -> None:
        self._decks, self._rng = decks, rng
        self._shoe: list[Card] = []
        self._dealt = 0

    def run(self) -> Run:
        """Deal and return the next run, shuffling first if the shoe is too low for it."""
        length = self._rng.randint(*_RUN_LENGTHS)
        if len(self._shoe) - self._dealt - length < _CARDS_NEVER_DEALT:
            self._shoe = self._rng.sample(DECK * self._decks, len(DECK) * self._decks)
            self._dealt = 0
        start, self._dealt = self._dealt, self._dealt + length
        return Run(self._shoe[:start], self._shoe[start : self._dealt])
