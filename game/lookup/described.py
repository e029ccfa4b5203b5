"""This module holds the cards of a hand that a player describes, one card at a time."""

from typing import NamedTuple

from game.cards import DECK, SUITS, Card
from game.hand import Hand
from game.position import position
from game.rules import Rules
from game.view import View

#: The ranks on offer. A picture card is described as a 10.
RANKS = ("2", "3", "4", "5", "6", "7", "8", "9", "10", "A")


class DescribedHand(NamedTuple):
    """A described hand is the player's cards and the dealer's face-up cards, at one table."""

    rules: Rules
    mine: tuple[Card, ...] = ()
    dealers: tuple[Card, ...] = ()

    @property
    def view(self) -> View:
        """Return the decision as the player saw it. Both sides must have cards."""
        return position(self.rules, self.mine, self.dealers)

    def with_mine(self, rank: str) -> "DescribedHand | None":
        """Return this with one more card for the player, or None if there could not be one."""
        card = self._next_card(rank)
        if card is None or Hand.of(self.mine).total >= 21:
            return None
        return self._replace(mine=(*self.mine, card))

    def with_dealers(self, rank: str) -> "DescribedHand | None":
        """Return this with a card for the dealer, or None if the dealer could not show it.

        The card replaces the up card, unless the table's hits deal to the dealer too.
        """
        kept = self if self.rules.together else self._replace(dealers=())
        card = kept._next_card(rank)
        # With more than 20 points showing, the hole card would have ended the round.
        if card is None or sum(each.points for each in (*kept.dealers, card)) > 20:
            return None
        return kept._replace(dealers=(*kept.dealers, card))

    def at(self, rules: Rules) -> "DescribedHand":
        """Return the same hand at another table, without any card that it could not have there."""
        moved = DescribedHand(rules)
        for card in self.dealers if rules.together else self.dealers[:1]:
            moved = moved.with_dealers(card.rank) or moved
        for card in self.mine:
            moved = moved.with_mine(card.rank) or moved
        return moved

    def _next_card(self, rank: str) -> Card | None:
        """Return a card of this rank, or None if the shoe has no more. The suits take turns."""
        dealt = (*self.mine, *self.dealers)
        card = Card(rank, SUITS[len(dealt) % len(SUITS)])
        in_a_deck = sum(each.points == card.points for each in DECK)
        taken = sum(each.points == card.points for each in dealt)
        return card if taken < in_a_deck * self.rules.decks else None
