"""This module holds a game's cards: those discarded, those on the table and those to come."""

from collections import Counter
from collections.abc import Sequence
from random import Random

from game.cards import DECK, Card
from game.errors import BadInput


def past_the_cut(dealt: int, size: int, penetration: float) -> bool:
    """Return whether a shoe of `size` cards is due to be replaced once `dealt` are out."""
    return dealt > 0 and dealt / size >= penetration


class Shoe:
    """A shoe deals `decks` decks at random, and keeps track of where each card is.

    `top` are dealt first, in order, and `discards` start on the discard pile. `len(shoe)` is how
    many cards are left to deal.

    Every card stays in one list: first the discards, then the table, then the undealt. Each draw
    picks at random from the undealt part. That deals exactly as a shuffled shoe would, and makes a
    shuffle free.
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
        """These are the cards of earlier rounds that have not been shuffled back in."""
        return tuple(self._cards[: self._discarded])

    @property
    def in_play(self) -> tuple[Card, ...]:
        """These are this shoe's cards on the table, in the order drawn."""
        return tuple(self._cards[self._discarded : self._dealt])

    @property
    def undealt(self) -> tuple[Card, ...]:
        """These are the cards still to come, sorted as in a new deck so as to hide their order."""
        return tuple(sorted(self._cards[self._dealt :], key=DECK.index))

    def dealt(self, but: Sequence[Card]) -> tuple[Card, ...]:
        """Return the discards and the cards on the table, leaving out the cards in `but`."""
        cards = self._cards[: self._dealt]
        for card in but:
            cards.remove(card)
        return tuple(cards)

    def draw(self) -> Card | None:
        """Deal and return the next card, or return None if the shoe has run out."""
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
        """Return whether the share of the shoe that has been dealt has reached `penetration`."""
        return past_the_cut(self._dealt, self._size, penetration)

    def renew(self) -> None:
        """Bring in a fresh, full shoe. Cards that are still on the table are no part of it."""
        self._discarded = self._dealt = 0
        self._staged.clear()

    def recycle(self) -> None:
        """Shuffle the discards into the empty shoe. The cards on the table stay out."""
        self._cards = [*self.in_play, *self.discards]
        self._dealt -= self._discarded
        self._discarded = 0
