"""This table's basic strategy, with the present hand marked."""

from collections.abc import Callable, Collection
from functools import partial

from pygame import FRect

from game import Rules
from game.legality import table_moves
from game.odds.chart import LATER_COLUMNS, UP_CARDS, Place, legend, places_of
from game.position import next_decision
from game.store.desktop import open_outside
from game.store.home import trouble
from game.store.tables import save_chart_page
from game.words.chart_page import chart_page
from scenes.core.context import Context
from scenes.core.dialog import Dialog, centred
from sprites.paint import theme
from sprites.paint.canvas import Canvas
from sprites.panels.chart_grid import GRID_WIDTH, Shade, draw_chart
from sprites.widgets import Button, Chooser, Controls

_CHOOSER, _PRINT = FRect(634, 806, 420, 48), FRect(1068, 804, 160, 52)
_PAGES = {
    UP_CARDS: "The dealer shows 2 to 10, or an ace",
    LATER_COLUMNS[:10]: "The dealer shows a hard 11 to 20",
    LATER_COLUMNS[10:]: "The dealer shows a soft 12 to 21",
}


def _print(rules: Rules, page: str, tell: Callable[[str], None]) -> None:
    try:
        path = save_chart_page(rules, page)
    except OSError as error:
        tell(f"The chart could not be saved: {trouble(error)}.")
    else:
        tell(f"The chart is saved as {path.name} in your folder. Print it from your browser.")
        open_outside(path, tell)


class ChartDialog(Dialog):
    """The chart's grids, with room for a few words under the two shorter ones."""

    def __init__(self, context: Context, title: str, rules: Rules) -> None:
        super().__init__(context, title, centred(1440, 720))
        self.rules = rules
        self.study = context.tables.study(rules)
        self.aside = FRect(self.box.left + 66 + GRID_WIDTH, self.box.top + 456, 850, 170)
        self.pages = Chooser(_CHOOSER, _PAGES, UP_CARDS)
        close = self.close_button(x=self.aside.right - 100)
        self.controls = Controls([self.pages, close] if self.rules.together else [close])

    def draw_grids(
        self, canvas: Canvas, marked: Collection[Place], shade: Shade | None = None
    ) -> bool:
        """Returns whether the chart was ready."""
        if (study := self.study()) is None:
            canvas.text("Working out this table’s chart...", theme.ASIDE, (800, self.box.top + 280))
            return False
        page = self.pages.value
        pairs = page == UP_CARDS and self.rules.max_hands > 1  # a split is only ever a first move
        kinds = ("hard", "soft", "pairs") if pairs else ("hard", "soft")
        corner = self.box.left + 54, self.box.top + 116
        draw_chart(canvas, study.chart, page, corner, kinds, marked, shade)
        return True


class StrategyChart(ChartDialog):
    def __init__(self, context: Context, rules: Rules) -> None:
        super().__init__(context, f"Strategy chart: {rules.name}", rules)
        view = context.stack.view and next_decision(context.stack.view)
        self._marked = places_of(view.glance) if view else []
        pages = (page for page in _PAGES for shown, _ in self._marked if shown in page)
        self.pages.value = next(pages, UP_CARDS)
        self._print = Button("Print...", _PRINT, self._start_printing)
        self.controls.widgets.insert(-1, self._print)
        self.refresh()

    def refresh(self) -> None:
        self._print.enabled = self.study() is not None

    def _start_printing(self) -> None:
        if study := self.study():
            page = chart_page(self.rules, study.chart, study.edge)
            self.context.workers.quick.ask(
                partial(_print, self.rules, page, self.context.notices.flash)
            )

    def draw_content(self, canvas: Canvas) -> None:
        if self.draw_grids(canvas, self._marked):
            about = "Your hand is down the side, and what the dealer shows is along the top. "
            if any(shown in self.pages.value for shown, _ in self._marked):
                about += "The ring marks the hand that you hold. "
            about += "It is computed for a fresh shoe."
            about += " It never takes insurance." if self.rules.insurance else ""
            left, top, width = self.aside.left + 44, self.aside.top + 16, self.aside.width - 44
            top += canvas.paragraph(legend(table_moves(self.rules)), theme.BODY, (left, top), width)
            canvas.paragraph(about, theme.NOTE, (left, top + 14), width)
