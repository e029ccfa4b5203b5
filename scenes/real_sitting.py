"""The sitting that counts: its rounds go in the books."""

from __future__ import annotations

from collections.abc import Sequence
from random import Random
from typing import TYPE_CHECKING

from game.cards import Card
from game.events import Event, Happened
from game.moves import Bet, Move
from game.record import Recorder, Round
from game.rules import Rules
from game.table import Table
from game.view import Phase
from scenes.sitting import Sitting

if TYPE_CHECKING:
    from scenes.app import App


class RealSitting(Sitting):
    def __init__(
        self, app: App, name: str, rules: Rules, rng: Random, cards: Sequence[Card]
    ) -> None:
        super().__init__(app, name, Table(rules, rng=rng, cards=cards))
        self._recorder = Recorder(staged=len(cards))
        self._finished: Round | None = None
        app.books.new_game()

    @property
    def in_progress(self) -> bool:
        """Whether leaving would give anything up."""
        return self.last_bet is not None and self.view.phase is not Phase.GAME_OVER

    @property
    def takings(self) -> int:
        """The cash to leave with. A round that is not paid is void, so its stakes come back."""
        view = self.view
        return view.cash + (view.stake - view.net if view.stake else 0)

    def show(self, events: list[Event], move: Move | Bet | None = None) -> None:
        self._finished = self._recorder.watch(events, move)
        super().show(events, move)

    def cue(self, event: Event) -> None:
        if event.what is Happened.PAID and self._finished:  # before the result is on the screen
            self.app.books.record(self.name, self._finished, keep=self.app.settings.journal)
        super().cue(event)
