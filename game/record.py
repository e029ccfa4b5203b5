"""A finished round, with all that is needed to play it again."""

from collections.abc import Sequence
from dataclasses import dataclass
from random import Random

from game.cards import DECK, Card, spell
from game.events import Event, Happened
from game.moves import Bet, Move
from game.rules import Rules
from game.table import Table
from game.view import View


@dataclass(frozen=True)
class Round:
    rules: Rules
    cash_before: int
    #: The discard pile when the first card was dealt, in the order of a new deck.
    discards: tuple[Card, ...]
    #: In the order drawn.
    cards: tuple[Card, ...]
    moves: tuple[Move | Bet, ...]
    #: What it made, insurance included.
    net: int
    hands: int
    #: Whether any of its cards was chosen with `--cards`.
    staged: bool

    def table(self) -> Table:
        """A table that is about to deal this round, and always the same cards after it."""
        rng = Random(spell(self.discards + self.cards))
        return Table(
            self.rules, rng=rng, cash=self.cash_before, cards=self.cards, discards=self.discards
        )

    def steps(self) -> list[tuple[View, Move | Bet | None]]:
        """What the player saw before each move, with that move. The last view is the result."""
        table, steps = self.table(), list[tuple[View, Move | Bet | None]]()
        table.start_round()
        for move in self.moves:
            steps.append((table.view, move))
            table.apply(move)
        return [*steps, (table.view, None)]


class Recorder:
    """Watches a game's events. `staged` is how many of the first cards were chosen."""

    def __init__(self, staged: int = 0) -> None:
        self._staged = staged
        self._events: list[Event] = []
        self._moves: list[Move | Bet] = []

    def watch(self, events: Sequence[Event], move: Move | Bet | None = None) -> Round | None:
        """Returns the round, if these events finish one."""
        self._events += events
        self._moves += [move] if move else []
        if not any(event.what is Happened.PAID for event in events):
            return None
        dealt = [event for event in self._events if event.what is Happened.DEALT]
        opening = self._events[: self._events.index(dealt[0])]
        if any(event.what is Happened.SHUFFLED for event in opening):
            self._staged = 0
        end = events[-1].view
        finished = Round(
            rules=end.rules,
            cash_before=end.cash - end.net,
            discards=tuple(sorted(dealt[0].view.discards, key=DECK.index)),
            cards=tuple(_card(event, end) for event in dealt),
            moves=tuple(self._moves),
            net=end.net,
            hands=len(end.hands),
            staged=self._staged > 0,
        )
        self._staged -= len(dealt)
        self._events, self._moves = [], []
        return finished


def _card(dealt: Event, end: View) -> Card:
    if dealt.hand is not None:
        return dealt.view.hands[dealt.hand].cards[-1]
    return end.dealer.face_up[len(dealt.view.dealer.cards) - 1]  # by now the hole card shows
