"""The tally of this game."""

from __future__ import annotations

from typing import TYPE_CHECKING

from pygame import FRect

from game.money import dollars
from game.view import View
from scenes.windows.window import Window, centred
from sprites import theme
from sprites.canvas import LEFT, RIGHT, Canvas
from sprites.widgets.controls import Controls

if TYPE_CHECKING:
    from scenes.app import App


def _figures(view: View) -> list[tuple[str, str]]:
    tally = view.statistics
    return [
        ("Hands won", f"{tally.won:,}"),
        ("Hands lost", f"{tally.lost:,}"),
        *[("Hands pushed", f"{tally.pushed:,}")] * (view.rules.ties == "push"),
        ("Total hands played", f"{tally.played:,}"),
        ("Largest payoff", dollars(tally.largest_payoff)),
        ("Largest loss", dollars(tally.largest_loss)),
    ]


class Statistics(Window):
    def __init__(self, app: App) -> None:
        super().__init__(app, "Statistics", centred(560, 560))
        assert app.sitting
        self._figures = _figures(app.sitting.view)
        self.controls = Controls([self.close_button()])

    def draw_content(self, canvas: Canvas) -> None:
        left, right = self.box.left + 60, self.box.right - 60
        step = 336 / len(self._figures)
        for row, (label, figure) in enumerate(self._figures):
            y = self.box.top + 104 + step * (row + 0.5)
            canvas.text(label, theme.BODY, (left, y), LEFT)
            canvas.text(figure, theme.FIGURE.sized(30), (right, y), RIGHT, 190)
            canvas.fill("#34455A", FRect(left, y + step / 2, right - left, 1))
