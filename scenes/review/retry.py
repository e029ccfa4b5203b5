"""This module lets the player try a past round again, with the same bet and the same cards."""

from functools import partial

from game import Phase
from game.money import signed
from game.record import Round
from scenes.core.context import Context
from scenes.core.current_game import CurrentGame
from scenes.game_scene import GameScene
from scenes.play.session import Session
from scenes.play.side_table import back_button, set_apart
from scenes.player_turn import PlayerTurn
from scenes.result import RoundDialog
from sprites.widgets import Action


class Retry(GameScene):
    """This is a practice game of one round, whose cards come in the order that they did."""

    def __init__(self, context: Context, current: CurrentGame, played: Round) -> None:
        super().__init__(context, current.name, played.table(), self._result)
        self._current, self._played = current, played
        set_apart(self.stage, current, "Practice")
        self.stage.banner.score = "For real", signed(played.net)
        self.scenes[Phase.PLAYER_TURN] = partial(PlayerTurn, exits=[back_button(self.leave)])
        self.scenes[Phase.RESULT] = self._result

    def begin(self) -> None:
        """Put the table on the screen, and place the round's bet."""
        self.context.stack.push(self)
        self.session.make(self._played.moves[0])

    def _again(self) -> None:
        self.leave()
        Retry(self.context, self._current, self._played).begin()

    def _result(self, context: Context, session: Session) -> RoundDialog:
        result = RoundDialog(context, session, "No cash was at stake. Again?")
        result.ask("Yes", self._again, "Back", self.leave)
        result.controls.widgets[-1].shortcuts += (Action.BACK,)
        return result
