"""This module deals the drill for counting as at a casino: whole rounds for several seats."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from itertools import dropwhile
from random import Random
from typing import NamedTuple

from game.cards import DECK
from game.counting.at_table import count
from game.counting.count import Count, is_true_count
from game.counting.systems import System
from game.drills.tray_drill import deck_step
from game.events import Event, Happened
from game.money import DOLLAR
from game.moves import Bet, Move
from game.odds.chart import Chart
from game.rules import Rules
from game.shoe import past_the_cut
from game.table import Table

#: The least and the greatest share of a shoe that is dealt, whatever the table's own.
_SHALLOWEST = 0.6
_DEEPEST = 0.8
#: No round is dealt that would leave fewer cards than this.
_FEWEST_LEFT = 13
#: Most true counts are near 0, which teaches nothing. A shoe with more such rounds is not dealt.
_MOST_DULL = 1 / 8
#: The events that move or turn a card.
_CARD_EVENTS = (Happened.DEALT, Happened.SPLIT, Happened.HOLE_TURNED)
#: Each seat has enough cents to make every move that the chart calls for.
_AMPLE_CASH = 10**9


class DealtRound(NamedTuple):
    """A dealt round is the events that moved its cards, with the count before and after them."""

    steps: list[Event]
    before: Count
    after: Count


class TableDrill:
    """This drill deals rounds in which every seat plays by the chart, and marks the counts."""

    def __init__(self, rules: Rules, chart: Chart, system: System, rng: Random) -> None:
        self._rules, self._chart, self._system, self._rng = rules, chart, system, rng
        #: How finely the decks left are to be judged.
        self.deck_step = deck_step(rules.decks)
        self._ahead: list[DealtRound] = []
        #: Whether the latest rounds are the player's first from their shoe.
        self.is_new_shoe = True

    def deal(self, seats: int, rounds: int) -> list[DealtRound]:
        """Return the next `rounds` rounds, or fewer if the shoe ends. New seats get a new shoe."""
        self.is_new_shoe = not self._ahead or len(self._ahead[0].steps[0].view.seats) != seats
        if self.is_new_shoe:
            self._ahead = self._lively_shoe(seats)
        dealt, self._ahead = self._ahead[:rounds], self._ahead[rounds:]
        return dealt

    def mark(self, count: Count, said: Sequence[float]) -> list[bool]:
        """Return whether each answer is right: the running count, the decks left, the true count.

        The true count may come from a fair guess at the decks. KO asks only for the first.
        """
        if not self._system.is_balanced:
            return [said[0] == count.running]
        running, decks, true = said
        fair = decks > 0 and abs(decks - count.decks) <= self.deck_step
        quotients = count.unrounded, count.running / decks if fair else count.unrounded
        return [running == count.running, fair, is_true_count(true, *quotients)]

    def _lively_shoe(self, seats: int) -> list[DealtRound]:
        """Return a shoe's rounds from some point in its first half at which the count is not 0."""

        def is_dull(dealt: DealtRound) -> bool:
            return is_true_count(0, dealt.after.unrounded)

        while True:
            whole = list(self._shoe(seats))
            rounds = list(dropwhile(is_dull, whole[self._rng.randint(0, len(whole) // 2) :]))
            if rounds and sum(map(is_dull, rounds)) <= _MOST_DULL * len(rounds):
                return rounds

    def _shoe(self, seats: int) -> Iterator[DealtRound]:
        rules = replace(self._rules, min_bet=1, max_bet=0, penetration=1.0)
        table = Table(rules, rng=self._rng, cash=_AMPLE_CASH, seats=seats)
        size = len(DECK) * rules.decks
        depth = min(max(self._rules.penetration, _SHALLOWEST), _DEEPEST)
        before = self._system.count_after((), rules.decks)
        while not past_the_cut(size - before.unseen, size, depth):
            events = [event for _ in range(seats) for event in table.apply(Bet(DOLLAR))]
            while Move.BET not in table.legal_moves:
                events += table.apply(self._chart.move(table.glance))
            if before.unseen - len(table.view.face_up) < _FEWEST_LEFT:
                return
            after = count(table.view, self._system)
            steps = [self._at_this_table(each) for each in events if each.what in _CARD_EVENTS]
            yield DealtRound(steps, before, after)
            before = after

    def _at_this_table(self, event: Event) -> Event:
        """Return an event with the table's own rules, so that its felt and cards look right."""
        return replace(event, view=replace(event.view, rules=self._rules))
