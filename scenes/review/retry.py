"""A past round played again: the same bet and the same cards, in the same order."""

from functools import partial

import pygame

from game import Phase
from game.money import signed
from game.record import Round
from scenes.core.context import Context
from scenes.game_scene import GameScene
from scenes.play.session import Session
from scenes.play.side_table import CurrentGame, back_button, set_apart
from scenes.player_turn import PlayerTurn
from scenes.result import RoundDialog


class Retry(GameScene):
    def __init__(self, context: Context, seat: CurrentGame, played: Round) -> None:
        super().__init__(context, seat.name, played.table(), self._result)
        self._seat, self._played = seat, played
        set_apart(self.stage, seat, "Practice")
        self.stage.banner.score = "For real", signed(played.net)
        self.scenes[Phase.PLAYER_TURN] = partial(PlayerTurn, exits=[back_button(self.leave)])
        self.scenes[Phase.RESULT] = self._result

    def begin(self) -> None:
        self.context.stack.push(self)
        self.session.make(self._played.moves[0])

    def _again(self) -> None:
        self.leave()
        Retry(self.context, self._seat, self._played).begin()

    def _result(self, context: Context, session: Session) -> RoundDialog:
        result = RoundDialog(context, session, "No cash was at stake. Again?")
        result.ask("Yes", self._again, "Back", self.leave)
        result.controls.widgets[-1].keys += (pygame.K_ESCAPE,)
        return result
