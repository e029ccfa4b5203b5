"""This module lets the player try a past round again, with the same bet and the same cards."""

from collections.abc import Callable
from functools import partial

from game import Phase
from game.coach.words import Explanation
from game.company.party import Party
from game.money import signed
from game.record import Round
from game.review.words import real_result_words
from scenes.core.context import Context
from scenes.core.current_game import CurrentGame
from scenes.game_scene import GameScene
from scenes.play.remarks import Remarks
from scenes.play.round_dialog import RoundDialog
from scenes.play.session import Session
from scenes.play.side_table import back_button, set_apart
from sprites.paint.canvas import Canvas
from sprites.panels.coach_panel import NARROW_BOX
from sprites.widgets import Action, Controls


class Retry(GameScene):
    """This is a practice game of one round, whose cards come in the order that they did."""

    def __init__(self, context: Context, current: CurrentGame, played: Round) -> None:
        result = partial(RetryResult, played=played, again=self._again, leave=self.leave)
        super().__init__(context, Party.of_past_round(current.name, played), played.table(), result)
        self._current, self._played = current, played
        set_apart(self.stage, current, "Practice")
        self.stage.banner.score = "When you played it", signed(played.net)
        self.session.is_replay = True
        self.session.lead_back(back_button(self.stage, self.leave))
        self.scenes[Phase.RESULT] = result

    def begin(self) -> None:
        """Put the table on the screen, and place the round's bet."""
        self.context.stack.push(self)
        self.session.last_bets.note(self._played.own_index, self._played.moves[0])
        self.session.bet_again()

    def _again(self) -> None:
        self.leave()
        Retry(self.context, self._current, self._played).begin()


class RetryResult(RoundDialog):
    """This window ends a practice round, and recalls how `played` really went."""

    def __init__(
        self,
        context: Context,
        session: Session,
        played: Round,
        again: Callable[[], None],
        leave: Callable[[], None],
    ) -> None:
        super().__init__(context, session, "Try it once more?")
        self._recalled = Explanation("This was practice.", real_result_words(played.net))
        self._remarks = Remarks(context, session, NARROW_BOX)
        yes, back = self.two_buttons("Yes", again, "Back", leave)
        back.shortcuts += (Action.BACK,)
        self.controls = Controls([yes, back, self._remarks.switch])
        self.refresh()

    def refresh(self) -> None:
        self._remarks.refresh([] if self.session.mistakes else [self._recalled])

    def draw_backdrop(self, canvas: Canvas) -> None:
        self._remarks.draw(canvas)
