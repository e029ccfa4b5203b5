"""This module has the window that ends a set of the strategy drill."""

from collections.abc import Callable

from pygame import FRect

from game.drills import strategy_words as words
from game.drills.drill_set import DrillSet
from game.text import counted
from scenes.core.context import Context
from scenes.core.dialog import Dialog, centred
from scenes.drills.set_panel import draw_attempts
from sprites.paint import theme
from sprites.paint.canvas import CENTRE, Canvas
from sprites.panels.medal import draw_medal
from sprites.widgets import Action, Button, Controls

_WINDOW = centred(1480, 720)
_MEDAL = (278, 410)
_LEARNED = FRect(108, 592, 340, 180)
_TILES = FRect(476, 268, 1016, 508)
_AGAIN = FRect(520, 796, 290, 52)
_BACK = FRect(830, 796, 250, 52)
_UNKEPT = FRect(1110, 810, 380, 48)


class DrillSummary(Dialog):
    """This window shows the score, every hand, and what was learned.

    `knows` says how much of the chart the player knows, and `record` gives their earlier scores.
    `unkept` is why the answers are not being stored, or "" if they are.
    """

    # The Enter that ends a set must not start the next as well.
    opens_by_itself = True

    def __init__(
        self,
        context: Context,
        played: DrillSet,
        knows: str,
        record: str,
        unkept: str,
        again: Callable[[], None],
        leave: Callable[[], None],
    ) -> None:
        super().__init__(context, "Strategy drill", _WINDOW)
        self._played, self._knows, self._unkept = played, knows, unkept
        self._record = record
        self.controls = Controls(
            [
                Button("Another set", _AGAIN, again, Action.CONFIRM, gold=True),
                Button("Back", _BACK, leave, Action.BACK),
            ]
        )

    def draw_content(self, canvas: Canvas) -> None:
        draw_medal(canvas, self._played.marks, _MEDAL)
        self._draw_learned(canvas, _LEARNED)
        draw_attempts(canvas, _TILES, self._played.attempts, self.context.settings.four_colour)
        canvas.text(self._record, theme.NOTE, (_LEARNED.centerx, _AGAIN.centery), width=380)
        if self._unkept:
            note = f"These answers are not kept: {self._unkept}."
            canvas.paragraph(note, theme.NOTE, _UNKEPT.topleft, _UNKEPT.width)

    def _draw_learned(self, canvas: Canvas, box: FRect) -> None:
        shaky = len(self._played.learning.shaky)
        lines = self._knows, f"You have {counted(shaky, 'missed hand')} to try again."
        for number, line in enumerate(lines if shaky else lines[:1]):
            canvas.text(line, theme.BODY, (box.centerx, box.top + 32 * number), width=box.width)
        canvas.fill(theme.DIVIDER, FRect(box.left, box.top + 63, box.width, 1.2))
        learned = self._played.put_right
        style = theme.NOTE.tinted(theme.GAIN) if learned else theme.NOTE
        at = box.centerx, box.top + 94
        canvas.paragraph(words.put_right(learned), style, at, box.width, CENTRE)
