"""This table's basic strategy, with the present hand marked."""

from __future__ import annotations

from collections.abc import Collection
from functools import partial
from typing import TYPE_CHECKING

from pygame import FRect

from game.chart import LATER_COLUMNS, UP_CARDS, Chart, Place, legend, row_for
from game.coach.advice import shown_by
from game.imagine import after_the_bet
from game.legality import table_moves
from game.rules import Rules
from game.view import Phase, View
from scenes.windows.window import Window, centred
from sprites import theme
from sprites.canvas import Canvas
from sprites.chart_grid import GRID_WIDTH, Shade, draw_chart
from sprites.widgets.chooser import Chooser
from sprites.widgets.controls import Controls

if TYPE_CHECKING:
    from scenes.app import App

_PAGES = {
    UP_CARDS: "The dealer shows 2 to 10, or an ace",
    LATER_COLUMNS[:10]: "The dealer shows a hard 11 to 20",
    LATER_COLUMNS[10:]: "The dealer shows a soft 12 to 21",
}


def _compute(rules: Rules) -> Chart:
    from game.odds.fresh import chart

    return chart(rules)


def _cells(view: View) -> set[Place]:
    """Where the hands that are about to move are on the chart."""
    if view.phase is Phase.BETTING and view.hands and view.dealer.total < 21:
        view = after_the_bet(view)
    if view.phase is not Phase.PLAYER_TURN:
        return set()
    return {(shown_by(view), row_for(hand, view.legal_moves)) for hand in view.live_hands}


class ChartWindow(Window):
    """The chart's grids, with room for a few words under the two shorter ones."""

    def __init__(self, app: App, title: str, marked: Collection[Place] = ()) -> None:
        super().__init__(app, title, centred(1440, 720))
        self.rules, self.marked = app.shown_rules, marked
        self._chart = app.studies.ask(partial(_compute, self.rules))
        self.aside = FRect(self.box.left + 66 + GRID_WIDTH, self.box.top + 456, 850, 170)
        page = next((page for page in _PAGES for shown, _ in marked if shown in page), UP_CARDS)
        self.pages = Chooser(
            FRect(self.aside.left + 44, self.box.bottom - 78, 480, 48), _PAGES, page
        )
        close = self.close_button(x=self.aside.right - 100)
        self.controls = Controls([self.pages, close] if self.rules.together else [close])

    def draw_grids(self, canvas: Canvas, shade: Shade | None = None) -> bool:
        """Returns whether the chart was ready."""
        if self._chart.answer is None:
            canvas.text("Working out this table’s chart...", theme.ASIDE, (800, self.box.top + 280))
            return False
        page = self.pages.value
        pairs = page == UP_CARDS and self.rules.max_hands > 1  # a split is only ever a first move
        kinds = ("hard", "soft", "pairs")[: 2 + pairs]
        corner = self.box.left + 54, self.box.top + 116
        draw_chart(canvas, self._chart.answer, page, corner, kinds, self.marked, shade)
        return True


class StrategyChart(ChartWindow):
    def __init__(self, app: App) -> None:
        view = app.stack.visible[0].view
        marked = _cells(view) if view else set()
        super().__init__(app, f"Strategy chart: {app.shown_rules.name}", marked)

    def draw_content(self, canvas: Canvas) -> None:
        if self.draw_grids(canvas):
            about = "Your hand is down the side, and what the dealer shows is along the top. "
            about += "The ring marks the hand that you hold. " * any(
                shown in self.pages.value for shown, _ in self.marked
            )
            about += (
                "It is computed for a fresh shoe."
                + " It never takes insurance." * self.rules.insurance
            )
            left, top, width = self.aside.left + 44, self.aside.top + 16, self.aside.width - 44
            top += canvas.paragraph(legend(table_moves(self.rules)), theme.BODY, (left, top), width)
            canvas.paragraph(about, theme.NOTE, (left, top + 14), width)
