"""One game at one table: the engine, the stage that shows it, and the scene for its phase."""

from __future__ import annotations

from typing import TYPE_CHECKING

from game.coach.count import count
from game.events import Event, Happened
from game.moves import Bet, Move
from game.table import Table
from game.view import Phase
from scenes.betting import Betting
from scenes.coaching import Coaching
from scenes.dealer_turn import DealerTurn
from scenes.dealing import Dealing
from scenes.director import Director
from scenes.player_turn import PlayerTurn
from scenes.result import GameOver, Result
from scenes.stack import Scene
from scenes.table_scene import TableScene
from sprites.canvas import Canvas
from sprites.card import lying
from sprites.coach_panel import draw_count, draw_slip
from sprites.stage import places
from sprites.widgets.controls import Widget

if TYPE_CHECKING:
    from collections.abc import Callable

    from scenes.app import App

_SCENES: dict[Phase, Callable[[Sitting], Scene]] = {
    Phase.BETTING: Betting,
    Phase.DEALING: Dealing,
    Phase.PLAYER_TURN: PlayerTurn,
    Phase.DEALER_TURN: DealerTurn,
    Phase.RESULT: Result,
    Phase.GAME_OVER: GameOver,
}


class Sitting(TableScene):
    """It lies under the scene of the phase, and draws what outlives that scene."""

    def __init__(self, app: App, name: str, table: Table) -> None:
        super().__init__(app, name, table.view)
        self.table = table
        self.director = Director(self.stage, app.play_sound, self.cue)
        self.coaching = Coaching(app.answers)
        self.last_bet: int | None = None
        #: Buttons that leave this table, shown beside the moves.
        self.exits: list[Widget] = []

    @property
    def coach_mode(self) -> str:
        return self.app.settings.coach

    def start_round(self) -> None:
        self.coaching.new_round()
        self.show(self.table.start_round())

    def make(self, move: Move | Bet) -> None:
        asked = self.view
        events = self.table.apply(move)
        if isinstance(move, Bet):
            self.last_bet = move.cents
        elif self.coach_mode == "check":
            self.coaching.check(asked, move)
        self.show(events, move)

    def show(self, events: list[Event], move: Move | Bet | None = None) -> None:
        """Play what `move` led to."""
        studio, four_colour = self.app.canvas.studio, self.app.settings.four_colour
        for event in events:  # so that no card is first painted in mid-flight
            for pose, card in places(event.view):
                studio.get(lying(card, four_colour, pose.size, pose.angle))
        if self.coach_mode != "off" and events[-1].view.phase is Phase.PLAYER_TURN:
            self.coaching.advice(events[-1].view)  # to be ready by the time that the cards land
        self.director.play(events)
        self.director.advance(0)

    def scene_for(self, phase: Phase) -> Scene:
        return _SCENES[phase](self)

    def cue(self, event: Event) -> None:
        """The director is about to play `event`."""
        if event.what is Happened.PHASE:
            self.stage.settle(event.view)
            self.app.stack.uncover(self)
            self.app.stack.push(self.scene_for(event.view.phase))

    def draw(self, canvas: Canvas) -> None:
        super().draw(canvas)
        if self.app.settings.count:
            draw_count(canvas, count(self.view))

    def draw_slip(self, canvas: Canvas) -> bool:
        """Returns whether the coach had a mistake to show."""
        slip = self.coaching.slip if self.coach_mode == "check" else None
        if slip:
            draw_slip(canvas, *slip)
        return slip is not None
