"""The sitting that counts: its rounds go in the books."""

from __future__ import annotations

from collections.abc import Sequence
from random import Random
from typing import TYPE_CHECKING

from game.cards import Card
from game.events import Event
from game.moves import Bet, Move
from game.record import Recorder
from game.rules import Rules
from game.table import Table
from game.view import Phase, View
from scenes.sitting import Sitting

if TYPE_CHECKING:
    from scenes.app import App


class RealSitting(Sitting):
    def __init__(
        self, app: App, name: str, rules: Rules, rng: Random, cards: Sequence[Card]
    ) -> None:
        super().__init__(app, name, Table(rules, rng=rng, cards=cards))
        self._recorder = Recorder(staged=len(cards))
        app.books.new_game()

    @property
    def in_progress(self) -> bool:
        """Whether leaving would give anything up."""
        return self.last_bet is not None and self.table.view.phase is not Phase.GAME_OVER

    @property
    def takings(self) -> int:
        """The cash to leave with. A round that is not over is void, so its stakes come back."""
        view = self.table.view
        return view.cash + (view.stake - view.net if view.stake else 0)

    def show(self, events: list[Event], move: Move | Bet | None = None) -> None:
        if finished := self._recorder.watch(events, move):  # before any of it is on the screen
            self.app.books.record(self.name, finished, keep=self.app.settings.journal)
        super().show(events, move)

    def enter(self, view: View) -> None:
        if view.phase in (Phase.RESULT, Phase.GAME_OVER):
            self.app.books.reveal()
        super().enter(view)
