"""The version, and who made it."""

from __future__ import annotations

from typing import TYPE_CHECKING

from game import __version__
from scenes.windows.window import Window, centred
from sprites import theme
from sprites.canvas import Canvas
from sprites.plates import draw_heading, wordmark
from sprites.widgets.controls import Controls

if TYPE_CHECKING:
    from scenes.app import App


class About(Window):
    def __init__(self, app: App) -> None:
        super().__init__(app, "", centred(640, 430))
        self.controls = Controls([self.close_button()])

    def draw_content(self, canvas: Canvas) -> None:
        top = self.box.top
        canvas.put(wordmark(440), (800, top + 88))
        canvas.text(f"Version {__version__}", theme.BODY, (800, top + 152))
        draw_heading(canvas, "Made by", (800, top + 202), 440, theme.ENGRAVED.sized(16))
        canvas.text("No Dice!", theme.TITLE, (800, top + 248))
        credit = "Built on pygame-ce. Set in Source Serif Pro and Source Sans Pro."
        canvas.text(credit, theme.NOTE, (800, top + 304), width=560)
