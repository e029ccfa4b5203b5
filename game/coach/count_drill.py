"""Which cards to count."""

from random import Random

from game.cards import DECK, Card
from game.coach.count import Count


class CountDrill:
    """Runs of cards from one shoe. The count goes on from run to run until it is shuffled."""

    def __init__(self, decks: int, rng: Random) -> None:
        self._decks, self._rng = decks, rng
        self._shoe: list[Card] = []
        self._seen: list[Card] = []
        #: The count before the latest run.
        self.before = self.count

    def run(self) -> list[Card]:
        """The next cards to go by."""
        length = self._rng.randint(12, 18)
        if len(self._shoe) - length < 13:
            self._shoe, self._seen = self._rng.sample(DECK * self._decks, 52 * self._decks), []
        cards, self._shoe = self._shoe[:length], self._shoe[length:]
        self.before = self.count
        self._seen += cards
        return cards

    @property
    def count(self) -> Count:
        return Count.of(self._seen, self._decks)

    def is_true_count(self, answer: float) -> bool:
        """Counters round up, down or to the nearest, so any of those is right."""
        return abs(answer - self.count.true) < 1
