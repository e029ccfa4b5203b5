"""One hand of the ten."""

from dataclasses import dataclass
from functools import cached_property

from game.cards import DECK, Card
from game.moves import Move
from game.position import position
from game.tables import built_in
from game.view import View


@dataclass(frozen=True)
class Puzzle:
    cards: tuple[Card, ...]
    up_card: Card
    best: Move
    chart_move: Move
    #: At the end of the deck, all that is left, with the hole card. Empty for a fresh shoe.
    unseen: tuple[Card, ...] = ()

    @cached_property
    def view(self) -> View:
        if not self.unseen:
            return position(built_in("vegas-strip"), self.cards, [self.up_card])
        in_play = {*self.cards, self.up_card, *self.unseen}
        seen = [card for card in DECK if card not in in_play]
        return position(built_in("classic"), self.cards, [self.up_card], seen)
