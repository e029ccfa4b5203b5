"""The first step in counting: single cards, and only the running count."""

from random import Random
from typing import NamedTuple

from game.cards import DECK, Card

_LENGTHS = (12, 18)
_NEVER_DEALT = 13


class Run(NamedTuple):
    #: What has gone by since the shuffle, before this run.
    earlier: list[Card]
    cards: list[Card]


class CardDrill:
    """Runs of cards from one shoe. The count goes on from run to run until it is shuffled."""

    def __init__(self, decks: int, rng: Random) -> None:
        self._decks, self._rng = decks, rng
        self._shoe: list[Card] = []
        self._dealt = 0

    def run(self) -> Run:
        length = self._rng.randint(*_LENGTHS)
        if len(self._shoe) - self._dealt - length < _NEVER_DEALT:
            self._shoe = self._rng.sample(DECK * self._decks, len(DECK) * self._decks)
            self._dealt = 0
        start, self._dealt = self._dealt, self._dealt + length
        return Run(self._shoe[:start], self._shoe[start : self._dealt])
