"""This module has the window that gives the game's version and credits."""

from game import __version__
from scenes.core.context import Context
from scenes.core.dialog import Dialog, centred
from sprites.paint import theme
from sprites.paint.canvas import Canvas
from sprites.paint.plates import draw_heading, wordmark
from sprites.widgets import Controls


class About(Dialog):
    """This window shows the version and the credits."""

    def __init__(self, context: Context) -> None:
        super().__init__(context, "", centred(640, 430))
        self.controls = Controls([self.close_button()])

    def draw_content(self, canvas: Canvas) -> None:
        top = self.box.top
        canvas.put(wordmark(440), (800, top + 88))
        canvas.text(f"Version {__version__}", theme.BODY, (800, top + 152))
        draw_heading(canvas, "Made by", (800, top + 202), 440, theme.ENGRAVED.sized(17))
        canvas.text("No Dice!", theme.TITLE, (800, top + 248))
        credit = "Built on pygame-ce. Set in Source Serif Pro and Source Sans Pro."
        canvas.text(credit, theme.NOTE, (800, top + 304), width=560)
