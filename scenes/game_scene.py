"""A game on the screen. It draws the table, and puts the scene of each phase above itself."""

from collections.abc import Callable

from game import Phase, Table
from game.coach.count import count
from game.record import Recorder
from scenes.betting import Betting
from scenes.core.context import Context
from scenes.core.stack import Scene
from scenes.dealer_turn import DealerTurn
from scenes.dealing import Dealing
from scenes.play.session import Session
from scenes.play.table_scene import TableScene
from scenes.player_turn import PlayerTurn
from scenes.result import Result
from sprites.paint.canvas import Canvas
from sprites.panels.coach_panel import draw_count


class GameScene(TableScene):
    def __init__(
        self,
        context: Context,
        name: str,
        table: Table,
        game_over: Callable[[Context, Session], Scene],
        recorder: Recorder | None = None,
    ) -> None:
        self.session = Session(context, name, table, self._enter, recorder)
        super().__init__(context, self.session.stage)
        self.scenes: dict[Phase, Callable[[Context, Session], Scene]] = {
            Phase.BETTING: Betting,
            Phase.DEALING: Dealing,
            Phase.PLAYER_TURN: PlayerTurn,
            Phase.DEALER_TURN: DealerTurn,
            Phase.RESULT: Result,
            Phase.GAME_OVER: game_over,
        }

    def _enter(self, phase: Phase) -> None:
        stack = self.context.stack
        stack.uncover(self)
        stack.push(self.scenes[phase](self.context, self.session))

    def draw(self, canvas: Canvas) -> None:
        super().draw(canvas)
        if self.context.settings.count and self.view.phase is not Phase.GAME_OVER:
            draw_count(canvas, count(self.view))
