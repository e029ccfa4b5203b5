"""The Hi-Lo count."""

from collections.abc import Sequence
from typing import NamedTuple

from game.cards import ACE, Card
from game.view import View


class Count(NamedTuple):
    running: int
    unseen: int

    @classmethod
    def of(cls, seen: Sequence[Card], decks: int) -> "Count":
        return cls(sum(map(tag, seen)), 52 * decks - len(seen))

    @property
    def true(self) -> float:
        """The running count for each deck of unseen cards."""
        return self.running * 52 / self.unseen if self.unseen else 0


def tag(card: Card) -> int:
    return -1 if card.points in (ACE, 10) else 1 if card.points <= 6 else 0


def count(view: View) -> Count:
    """Of the cards seen since the last shuffle. The hole card is unseen until it is turned."""
    return Count.of((*view.discards, *view.face_up), view.rules.decks)
