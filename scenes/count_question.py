"""This module has the window in which the dealer asks a counter for the hidden count."""

from collections.abc import Callable

from pygame import FRect

from game.counting.choices import Counting
from scenes.core.context import Context
from scenes.play.round_dialog import RoundDialog
from scenes.play.session import Session
from sprites.widgets import Action, Button, Controls, NumberField, QuietWindowButton

_FIELD = FRect(600, 772, 104, 52)
_CHECK = FRect(772, 772, 160, 52)
_SKIP = FRect(940, 772, 116, 52)


class CountQuestion(RoundDialog):
    """This window asks for the running count while the cards still lie there, and calls `go_on`."""

    def __init__(self, context: Context, session: Session, go_on: Callable[[], None]) -> None:
        super().__init__(context, session, "“What is the running count?”")
        self._go_on = go_on
        self._field = NumberField(
            _FIELD, (session.counting or Counting()).system.step, name="Running count"
        )
        check = Button("Check", _CHECK, self._check, Action.CONFIRM, gold=True)
        skip = QuietWindowButton("Skip", _SKIP, go_on, Action.BACK)
        self.controls = Controls([self._field, check, skip, *self._field.steppers], self._field)

    def _check(self) -> None:
        if (said := self._field.number) is not None:
            self.context.play_sound("chips" if self.session.answer_count(said) else "loss")
            self._go_on()
