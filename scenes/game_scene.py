"""This module has the scene that lies under every phase of a game."""

from collections.abc import Callable, Iterable
from functools import partial

from game import Phase, Table
from game.company.party import Party
from game.recorder import Recorder
from scenes import player_turn, result
from scenes.betting import Betting
from scenes.core.context import Context
from scenes.core.stack import Scene
from scenes.count_question import CountQuestion
from scenes.dealer_turn import DealerTurn
from scenes.dealing import Dealing
from scenes.play.session import Session
from scenes.play.table_scene import TableScene
from scenes.player_turn import PlayerTurn
from scenes.result import Result
from sprites.paint.canvas import Canvas
from sprites.paint.pictures import Picture

#: How many rounds may pass from one of the dealer's questions about the count to the next.
_ROUNDS_APART = range(3, 8)


class GameScene(TableScene):
    """This scene draws the table, and puts the scene for each phase of the round above itself.

    `game_over` makes the last window. With no `recorder`, the game is practice.
    """

    def __init__(
        self,
        context: Context,
        party: Party,
        table: Table,
        game_over: Callable[[Context, Session], Scene],
        recorder: Recorder | None = None,
    ) -> None:
        self.session = Session(context, party, table, self.enter_phase, recorder)
        super().__init__(context, self.session.stage)
        self._until_asked = 0
        #: What makes the scene for each phase.
        self.scenes: dict[Phase, Callable[[Context, Session], Scene]] = {
            Phase.BETTING: Betting,
            Phase.DEALING: Dealing,
            Phase.PLAYER_TURN: PlayerTurn,
            Phase.DEALER_TURN: DealerTurn,
            Phase.RESULT: Result,
            Phase.GAME_OVER: game_over,
        }

    def pictures(self) -> Iterable[Picture]:
        return [*player_turn.pictures(), *result.pictures(), *super().pictures()]

    def enter_phase(self, phase: Phase) -> None:
        """Put up the scene for a phase, or a turn, that the animation has reached."""
        if phase is Phase.RESULT and self._dealer_asks():
            self._show(partial(CountQuestion, go_on=partial(self._show, self.scenes[phase])))
        elif phase is Phase.BETTING and not self.view.legal_moves:  # a computer player is to bet
            self._show(self.scenes[Phase.DEALING])
        else:
            self._show(self.scenes[phase])

    def _show(self, scene: Callable[[Context, Session], Scene]) -> None:
        self.context.stack.uncover(self)
        self.context.stack.push(scene(self.context, self.session))

    def _dealer_asks(self) -> bool:
        """Count down one round, and return whether the dealer now asks for the count."""
        if self.session.is_unaided or not self.hides_numbers:
            return False
        self._until_asked = self._until_asked or self.context.practice_rng.choice(_ROUNDS_APART)
        self._until_asked -= 1
        return not self._until_asked

    @property
    def allows_help(self) -> bool:
        return not self.session.is_unaided

    @property
    def hides_numbers(self) -> bool:
        return self.session.hides_count

    def draw(self, canvas: Canvas) -> None:
        super().draw(canvas)
        if self.view.phase is not Phase.GAME_OVER:
            self.draw_count(canvas, self.session.counting)
