"""This module defines one hand of Today's Ten."""

from dataclasses import dataclass
from functools import cached_property

from game.cards import DECK, Card
from game.moves import Move
from game.position import position
from game.tables import built_in
from game.view import View


@dataclass(frozen=True)
class Puzzle:
    """A puzzle is one hand of Today's Ten: the cards on the table, and the right answer."""

    #: The player's two cards.
    cards: tuple[Card, ...]
    up_card: Card
    #: The only answer that scores.
    best: Move
    #: The basic-strategy chart's move, which may differ from `best` at the end of the deck.
    chart_move: Move
    #: At the end of the deck, every card left, counting the hole card. Empty for a fresh shoe.
    unseen: tuple[Card, ...] = ()

    @cached_property
    def view(self) -> View:
        """Return the hand as the engine shows it: at Vegas Strip if fresh, or else Classic."""
        if not self.unseen:
            return position(built_in("vegas-strip"), self.cards, [self.up_card])
        in_play = {*self.cards, self.up_card, *self.unseen}
        seen = [card for card in DECK if card not in in_play]
        return position(built_in("classic"), self.cards, [self.up_card], seen)
