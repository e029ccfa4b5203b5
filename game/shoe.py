"""The cards of a game: those discarded, those on the table and those still to come."""

from collections import Counter
from collections.abc import Sequence
from random import Random

from game.cards import DECK, Card
from game.errors import BadInput


def past_the_cut(dealt: int, size: int, penetration: float) -> bool:
    """Whether a fresh shoe will come in before the next round."""
    return dealt > 0 and dealt / size >= penetration


class Shoe:
    """Every card stays in one list: first the discards, then the table, then the undealt.

    Each draw picks at random from the undealt part. That deals exactly as a shuffled shoe
    would, and makes a shuffle free.
    """

    def __init__(
        self, decks: int, rng: Random, top: Sequence[Card] = (), discards: Sequence[Card] = ()
    ) -> None:
        self._cards = list(DECK * decks)
        self._size = len(self._cards)
        self._rng = rng
        self._discarded = self._dealt = 0
        # Cards staged beyond the end of the shoe come from the discards, once those are back.
        room = max(0, self._size - len(discards))
        for cards in (top, (*discards, *top[:room])):
            if Counter(cards) - Counter(self._cards):
                raise BadInput("The shoe does not hold all of those cards.")
        self._staged = list(reversed(discards))
        while self._staged:
            self.draw()
        self.discard()
        self._staged = list(reversed(top))

    def __len__(self) -> int:
        return self._size - self._dealt

    @property
    def discards(self) -> tuple[Card, ...]:
        return tuple(self._cards[: self._discarded])

    @property
    def in_play(self) -> tuple[Card, ...]:
        """The cards on the table, in the order drawn."""
        return tuple(self._cards[self._discarded : self._dealt])

    @property
    def undealt(self) -> tuple[Card, ...]:
        """The cards still to come, in the order of a new deck."""
        return tuple(sorted(self._cards[self._dealt :], key=DECK.index))

    def dealt(self, but: Sequence[Card]) -> tuple[Card, ...]:
        """The discards and the cards on the table, with some of them left out."""
        cards = self._cards[: self._dealt]
        for card in but:
            cards.remove(card)
        return tuple(cards)

    def draw(self) -> Card | None:
        """The next card, or None if the shoe has run out."""
        cards, top = self._cards, self._dealt
        if top == self._size:
            return None
        if self._staged:
            pick = cards.index(self._staged.pop(), top)
        else:
            pick = top + int(self._rng.random() * (self._size - top))
        card = cards[pick]
        cards[pick] = cards[top]
        cards[top] = card
        self._dealt = top + 1
        return card

    def discard(self) -> None:
        """Move the cards on the table to the discard pile."""
        self._discarded = self._dealt

    def is_spent(self, penetration: float) -> bool:
        return past_the_cut(self._dealt, self._size, penetration)

    def renew(self) -> None:
        """Bring in a fresh shoe, between rounds."""
        self._discarded = self._dealt = 0
        self._staged.clear()

    def recycle(self) -> None:
        """Shuffle the discards into the empty shoe. The cards on the table stay out."""
        self._cards = [*self.in_play, *self.discards]
        self._dealt -= self._discarded
        self._discarded = 0
