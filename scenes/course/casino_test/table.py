"""This module has the casino test's table, which lies over any game and leaves it alone."""

from functools import partial
from random import Random

from game import Bet, Event, Move, Phase
from game.course.casino_test import words
from game.course.casino_test.conditions import Conditions
from game.course.casino_test.proctor import Proctor
from game.course.casino_test.shoes import PickedShoes
from scenes.core.confirm import Confirm
from scenes.core.context import Context
from scenes.core.stack import Scene
from scenes.course.casino_test.clock import DecisionClock
from scenes.course.casino_test.examiner import Examiner
from scenes.course.casino_test.phases import (
    ClockedBetting,
    ClockedTurn,
    DealersQuestion,
    PassingResult,
)
from scenes.course.casino_test.report_window import open_report
from scenes.course.student import Student
from scenes.game_scene import GameScene
from scenes.play.session import Session
from scenes.play.side_table import back_button
from sprites.paint.canvas import Canvas


class CasinoTest(GameScene):
    """This is real play with no help and a hidden count. None of its rounds is journalled."""

    def __init__(
        self, student: Student, conditions: Conditions, shoes: PickedShoes, rng: Random
    ) -> None:
        context, self._student = student.context, student
        self.proctor = Proctor(conditions, shoes, rng)
        self._clock = clock = DecisionClock(self.proctor, is_on=context.settings.clocks)
        self._examiner = Examiner(student, self.proctor, is_timed=clock.is_on)
        result = partial(PassingResult, go_on=self._go_on, is_timed=clock.is_on)
        super().__init__(context, conditions.party, self.proctor.table, result)
        self.scenes[Phase.BETTING] = self._question_or_bet
        self.scenes[Phase.PLAYER_TURN] = partial(ClockedTurn, clock=clock)
        self.scenes[Phase.RESULT] = result
        self.session.is_unaided = True
        self.session.paced = lambda seconds: seconds
        self.session.watchers.append(self._watch)
        self.session.lead_back(back_button(self.stage, self._ask_to_leave))

    def begin(self) -> None:
        """Put the table on the screen, and open the betting."""
        self.context.stack.push(self)
        self._start_round()

    def _start_round(self) -> None:
        self.stage.banner.title = words.progress_title(self.proctor.progress)
        self.session.start_round()

    def _watch(self, events: list[Event], move: Move | Bet | None) -> None:
        self._clock.stop()
        if self.session.last_move:  # only the student's own bets and moves count there
            self._examiner.begin_try()
        if sheet := self.proctor.watch(events, move):
            self._examiner.mark(sheet)

    def _question_or_bet(self, context: Context, session: Session) -> Scene:
        if not self.proctor.asks_for_count:
            return ClockedBetting(context, session, self._clock)
        go_on = partial(self._show, self._question_or_bet)
        return DealersQuestion(context, session, self.proctor, self._clock, go_on)

    @property
    def is_test(self) -> bool:
        return True

    def _go_on(self) -> None:
        if not self.proctor.is_over:
            self._start_round()
            return
        self.leave()
        open_report(self._student, self._examiner, is_timed=self._clock.is_on)

    def _ask_to_leave(self) -> None:
        if self._examiner.has_begun:
            self.context.stack.push(
                Confirm(self.context, *words.GIVE_UP, self.leave, loses_data=True)
            )
        else:
            self.leave()

    def draw(self, canvas: Canvas) -> None:
        super().draw(canvas)
        self._clock.draw(canvas)
