"""Counting as at a casino: whole rounds for several seats, and the decks left judged by eye."""

from collections.abc import Iterator
from itertools import dropwhile
from math import floor
from random import Random
from typing import NamedTuple

from game.cards import Card
from game.counting.count import Count, count_cards
from game.counting.systems import System
from game.hand import Hand
from game.odds.chart import Chart
from game.rules import Rules
from game.shoe import Shoe
from game.simulation.full_table import FullTable

#: A shoe is dealt between these shares of its depth, whatever the table's own, and never so far
#: that fewer than these cards are left.
_SHALLOWEST = 0.6
_DEEPEST = 0.8
_FEWEST_LEFT = 13
#: Most true counts are near 0, which teaches nothing. A shoe with more such rounds is not dealt.
_MOST_DULL = 1 / 8


class Felt(NamedTuple):
    """The cards on the table at one moment."""

    #: Each seat's hands.
    seats: tuple[tuple[tuple[Card, ...], ...], ...]
    #: A face-down card is None.
    dealer: tuple[Card | None, ...]
    #: The place among `cards` of the one that has just been dealt, if one has.
    newest: int | None = None

    @property
    def cards(self) -> list[Card | None]:
        return [*(card for seat in self.seats for hand in seat for card in hand), *self.dealer]


class DealtRound(NamedTuple):
    steps: list[Felt]
    before: Count
    after: Count


class Marks(NamedTuple):
    running: bool
    decks: bool
    true: bool


class TableDrill:
    def __init__(self, rules: Rules, chart: Chart, system: System, rng: Random) -> None:
        self._rules, self._chart, self._system, self._rng = rules, chart, system, rng
        #: How finely the decks left are to be judged.
        self.deck_step = 0.5 if rules.decks > 2 else 0.25
        self._ahead: list[DealtRound] = []
        #: Whether the latest rounds are the player's first from their shoe.
        self.is_new_shoe = True

    def deal(self, seats: int, rounds: int) -> list[DealtRound]:
        """Fewer rounds, if the shoe ends. Another number of seats is another table."""
        self.is_new_shoe = not self._ahead or len(self._ahead[0].steps[0].seats) != seats
        if self.is_new_shoe:
            self._ahead = self._lively_shoe(seats)
        dealt, self._ahead = self._ahead[:rounds], self._ahead[rounds:]
        return dealt

    def mark(self, count: Count, running: float, decks: float, true: float) -> Marks:
        """A true count is also right if it follows from a fair guess at the decks."""
        fair = decks > 0 and abs(decks - count.decks) <= self.deck_step
        right = {count.true, floor(count.running / decks) if fair else count.true}
        return Marks(running == count.running, fair, floor(true) in right)

    def _lively_shoe(self, seats: int) -> list[DealtRound]:
        """The player sits down somewhere in its first half, at a count that has moved."""

        def is_dull(dealt: DealtRound) -> bool:
            return dealt.after.true == 0

        while True:
            whole = list(self._shoe(seats))
            rounds = list(dropwhile(is_dull, whole[self._rng.randint(0, len(whole) // 2) :]))
            if rounds and sum(map(is_dull, rounds)) <= _MOST_DULL * len(rounds):
                return rounds

    def _shoe(self, seats: int) -> Iterator[DealtRound]:
        rules, shoe, steps = self._rules, Shoe(self._rules.decks, self._rng), list[Felt]()
        table: FullTable = FullTable(rules, shoe, 2, lambda hand: steps.append(_felt(table, hand)))
        before = count_cards((), rules.decks, self._system)
        while not shoe.is_spent(min(max(rules.penetration, _SHALLOWEST), _DEEPEST)):
            table.play([self._chart.move] * seats)
            after = count_cards(table.seen, rules.decks, self._system)
            if before.unseen - len(steps[-1].cards) < _FEWEST_LEFT:
                return
            yield DealtRound(steps.copy(), before, after)
            before = after
            steps.clear()


def _felt(table: FullTable, dealt_to: Hand | None) -> Felt:
    hands = [*(hand for seat in table.seats for hand in seat), table.dealer]
    upto = hands[: hands.index(dealt_to) + 1] if dealt_to else []
    cards = enumerate(table.dealer.cards)
    return Felt(
        tuple(tuple(tuple(hand.cards) for hand in seat) for seat in table.seats),
        tuple(None if table.hole_is_down and place == 1 else card for place, card in cards),
        sum(len(hand.cards) for hand in upto) - 1 if upto else None,
    )
