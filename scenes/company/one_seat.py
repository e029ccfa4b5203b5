"""This module has the window that says why a table with the No Dice rules has no company."""

from game import Rules
from game.seats import ONE_SEAT_ONLY
from scenes.core.context import Context
from scenes.core.dialog import Dialog, centred
from sprites.paint import theme
from sprites.paint.canvas import CENTRE, Canvas
from sprites.widgets import Controls


class OneSeat(Dialog):
    """This window opens in place of the seating window, at a table that has only one seat."""

    def __init__(self, context: Context, rules: Rules) -> None:
        super().__init__(context, f"{rules.name} is for one player", centred(760, 320))
        self.controls = Controls([self.close_button()])

    def draw_content(self, canvas: Canvas) -> None:
        words = f"{ONE_SEAT_ONLY} Choose another table to have company."
        canvas.paragraph(words, theme.BODY, (800, self.box.top + 122), 640, CENTRE)
