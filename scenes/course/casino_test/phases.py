"""This module fits a round's scenes to the casino test, with its clock and its question."""

from collections.abc import Callable

import pygame
from pygame import FRect

from game.course.casino_test import words
from game.course.casino_test.proctor import Proctor
from scenes.betting import Betting
from scenes.core.context import Context
from scenes.core.dialog import Dialog
from scenes.course.casino_test.clock import DecisionClock
from scenes.play import result_strip
from scenes.play.phase import PhaseScene
from scenes.play.session import Session
from scenes.player_turn import PlayerTurn
from scenes.result import Result
from sprites.paint import theme
from sprites.paint.canvas import Canvas
from sprites.widgets import Action, Button, Controls, NumberField, QuietWindowButton

#: How long a finished round's cards lie on the felt, with the clock on and with it off.
_SECONDS_ON_THE_FELT = 3
_UNTIMED_SECONDS_ON_THE_FELT = 10
_QUESTION = FRect(520, 572, 560, 200)
_FIELD = FRect(600, 684, 104, 52)
_ANSWER = FRect(762, 684, 176, 52)
_SKIP = FRect(946, 684, 104, 52)
_GO_ON = FRect(710, 694, 180, 50)


class ClockedPhase(PhaseScene):
    """This phase runs `clock` while the table is still and waits for the student."""

    def __init__(self, context: Context, session: Session, clock: DecisionClock) -> None:
        super().__init__(context, session)
        self._clock = clock

    def update(self, seconds: float) -> bool:
        moving = super().update(seconds)
        is_asked = self.session.view.legal_moves and not self.director.busy
        return (
            bool(is_asked and self.context.stack.top is self and self._clock.run(seconds)) or moving
        )


class ClockedBetting(ClockedPhase, Betting):
    """This is the bet, against the clock."""

    def __init__(self, context: Context, session: Session, clock: DecisionClock) -> None:
        super().__init__(context, session, clock)
        # A lone Enter was meant for the result, which went by itself.
        if not any(event.type == pygame.TEXTINPUT for event in session.typed_ahead):
            session.typed_ahead.clear()


class ClockedTurn(ClockedPhase, PlayerTurn):
    """This is the student's turn, against the clock."""


class PassingResult(Result):
    """This is a round's result, which stays only for a moment before it calls `go_on`."""

    is_always_a_strip = True

    def __init__(
        self, context: Context, session: Session, go_on: Callable[[], None], *, is_timed: bool
    ) -> None:
        self._go_on = go_on
        self._left: float = _SECONDS_ON_THE_FELT if is_timed else _UNTIMED_SECONDS_ON_THE_FELT
        super().__init__(context, session)

    def strip_buttons(self) -> list[Button]:
        return [Button("Go on", result_strip.CHANGE_BET, self._go_on, Action.CONFIRM, gold=True)]

    def update(self, seconds: float) -> bool:
        super().update(seconds)
        self._left -= seconds
        if self._left <= 0:
            self._go_on()
        return True


class DealersQuestion(Dialog):
    """This window asks for the running count, puts a lost count right, and calls `go_on`."""

    dismissable = False
    opens_by_itself = True
    defines_terms = False

    def __init__(
        self,
        context: Context,
        session: Session,
        proctor: Proctor,
        clock: DecisionClock,
        go_on: Callable[[], None],
    ) -> None:
        super().__init__(context, words.QUESTION, _QUESTION)
        self._session, self._proctor, self._clock, self._go_on = session, proctor, clock, go_on
        self._note = ""
        session.typed_ahead.clear()
        self._field = field = NumberField(
            _FIELD, proctor.conditions.counting.system.step, name="Running count"
        )
        answer = Button("Answer", _ANSWER, self._answer, Action.CONFIRM, gold=True)
        skip = QuietWindowButton("Skip", _SKIP, lambda: self._give(None))
        self.controls = Controls([field, answer, skip, *field.steppers, *session.exits], field)

    def _answer(self) -> None:
        if self._field.number is not None:
            self._give(self._field.number)

    def _give(self, said: float | None) -> None:
        self._clock.stop()
        answer = self._proctor.take_answer(said)
        if answer.is_close:
            self._go_on()
            return
        self.title, self._note = words.correction(answer)
        go_on = Button("Go on", _GO_ON, self._go_on, Action.CONFIRM, gold=True)
        self.controls = Controls([go_on, *self._session.exits])

    def update(self, seconds: float) -> bool:
        moving = self._session.director.advance(seconds)
        is_running = not self._note and self._clock.run(seconds)
        return super().update(seconds) or moving or is_running

    def draw_backdrop(self, canvas: Canvas) -> None:
        """Draw nothing, so that the clock stays in the light."""

    def draw_title(self, canvas: Canvas) -> None:
        at = self.box.centerx, self.box.top + (50 if self._note else 62)
        canvas.text(self.title, theme.HEADING.sized(32), at, width=self.box.width - 70)

    def draw_content(self, canvas: Canvas) -> None:
        canvas.text(self._note, theme.BODY, (self.box.centerx, self.box.top + 92))
