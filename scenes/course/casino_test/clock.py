"""This module has the clock that times each decision of the casino test."""

from math import ceil

from pygame import FRect

from game.course.casino_test.conditions import SECONDS_TO_DECIDE
from game.course.casino_test.proctor import Proctor
from game.course.casino_test.words import TOO_LATE
from game.text import counted
from sprites.paint import plates, theme
from sprites.paint.canvas import Canvas

_BOX = FRect(1100, 562, 200, 64)
_BAR = FRect(_BOX.left + 16, _BOX.bottom - 20, _BOX.width - 32, 7)
_WARNING_SECONDS = 3


class DecisionClock:
    """This clock tells the proctor when a decision is late. Play still waits for it."""

    def __init__(self, proctor: Proctor, *, is_on: bool) -> None:
        self._proctor, self.is_on = proctor, is_on
        #: The seconds that are left, or None while no decision is asked for.
        self._left: float | None = None

    def stop(self) -> None:
        self._left = None

    def run(self, seconds: float) -> bool:
        """Start the clock, or let `seconds` pass on it. Return whether it is still running."""
        if not self.is_on:
            return False
        self._left = SECONDS_TO_DECIDE if self._left is None else max(0, self._left - seconds)
        self._proctor.is_late = not self._left
        return bool(self._left)

    def draw(self, canvas: Canvas) -> None:
        if (left := self._left) is None:
            return
        plates.draw_plate(canvas, _BOX, plates.PANEL if left else plates.RED_TAG)
        if not left:
            canvas.text(TOO_LATE, theme.STRONG, _BOX.center, width=_BAR.width)
            return
        ink = theme.BRASS_LIGHT if left > _WARNING_SECONDS else theme.LOSS
        at = _BOX.centerx, _BOX.top + 23
        with canvas.transcript.quietly():
            canvas.text(counted(ceil(left), "second"), theme.STRONG.tinted(ink), at)
        canvas.fill(theme.FELT_DARK, _BAR)
        canvas.fill(ink, FRect(_BAR.topleft, (_BAR.width * left / SECONDS_TO_DECIDE, _BAR.height)))
