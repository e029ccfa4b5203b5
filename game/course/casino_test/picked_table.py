"""This module has a table that deals one given shoe after another, whatever the players do."""

from collections.abc import Sequence
from random import Random

from game.cards import Card
from game.rules import Rules
from game.seats import Seat
from game.shoe import Shoe
from game.table import Table

#: The cards of a whole shoe, in the order in which they are dealt.
ShoeOrder = tuple[Card, ...]


class PickedShoe(Shoe):
    """This shoe takes the next of `orders` at each shuffle. After the last, it is random."""

    def __init__(self, decks: int, rng: Random, orders: Sequence[ShoeOrder]) -> None:
        super().__init__(decks, rng, orders[0] if orders else ())
        self._orders = orders
        #: Which shoe is being dealt, counted from 1.
        self.number = 1
        self._has_run_out = False

    def is_spent(self, penetration: float) -> bool:
        """Return whether the cut has come, or the shoe ran out in the last round."""
        return self._has_run_out or super().is_spent(penetration)

    def recycle(self) -> None:
        super().recycle()
        self._has_run_out = True

    def renew(self) -> None:
        super().renew()
        if self.number < len(self._orders):
            self._staged = list(reversed(self._orders[self.number]))
        self.number += 1
        self._has_run_out = False


class PickedTable(Table):
    """This table deals the shoes in `orders`. Every player starts with `cash` cents."""

    def __init__(
        self,
        rules: Rules,
        seats: Sequence[Seat],
        orders: Sequence[ShoeOrder],
        rng: Random,
        *,
        cash: int,
        quiet: bool = False,
    ) -> None:
        super().__init__(rules, cash=cash, seats=seats, quiet=quiet)
        self._shoe: PickedShoe = PickedShoe(rules.decks, rng, orders)

    @property
    def shoe_number(self) -> int:
        """This says which shoe is being dealt, counted from 1."""
        return self._shoe.number

    @property
    def is_shuffle_due(self) -> bool:
        """This says whether the next round starts a new shoe."""
        return self._shoe.is_spent(self._rules.penetration)
