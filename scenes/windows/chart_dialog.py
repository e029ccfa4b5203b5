"""This module has the base of the windows that show a chart's grids."""

from collections.abc import Collection, Mapping

from pygame import FRect

from game import Rules
from game.coach.chart_page import casino_warning
from game.odds.chart import LATER_COLUMNS, UP_CARDS, Place
from scenes.core.context import Context
from scenes.core.dialog import Dialog, centred
from scenes.windows.chart_grid import GRID_WIDTH, Shade, cell_boxes, draw_chart
from sprites.paint import theme
from sprites.paint.canvas import Canvas
from sprites.widgets import Chooser, Controls

#: The place for a choice of page.
PAGE_CHOOSER = FRect(634, 806, 420, 48)
#: The dealer's totals on each page. Only a table whose hits deal to both has more than the first.
PAGES = {
    UP_CARDS: "The dealer shows 2 to 10, or an ace",
    LATER_COLUMNS[:10]: "The dealer shows a hard 11 to 20",
    LATER_COLUMNS[10:]: "The dealer shows a soft 12 to 21",
}
_GRIDS = "The chart has a row for each of your hands, and a column for what the dealer shows."


class ChartDialog(Dialog):
    """This window has a chart's grids, and room for a few words under the two shorter ones."""

    def __init__(self, context: Context, title: str, rules: Rules) -> None:
        super().__init__(context, title, centred(1440, 720))
        self.rules = rules
        self.analysis = context.tables.analysis(rules)
        #: The room for words.
        self.aside = FRect(self.box.left + 66 + GRID_WIDTH, self.box.top + 456, 850, 170)
        self.pages = Chooser(PAGE_CHOOSER, PAGES, UP_CARDS, name="Dealer’s cards")
        close = self.close_button(x=self.aside.right - 100)
        self.controls = Controls([self.pages, close] if self.rules.together else [close])

    def cells(self) -> Mapping[Place, FRect]:
        """Return the box of each cell on the page that is showing."""
        page = self.pages.value
        pairs = page == UP_CARDS and self.rules.max_hands > 1  # a split is only ever a first move
        kinds = ("hard", "soft", "pairs") if pairs else ("hard", "soft")
        return cell_boxes(page, (self.box.left + 54, self.box.top + 116), kinds)

    def draw_grids(
        self,
        canvas: Canvas,
        marked: Collection[Place],
        shade: Shade | None = None,
        cornered: Collection[Place] = (),
    ) -> bool:
        """Draw the grids as `draw_chart` does, and return whether the chart was ready."""
        if (analysis := self.analysis.result) is None:
            canvas.text(self.analysis.status, theme.ASIDE, (800, self.box.top + 280))
            return False
        with canvas.transcript.read_as(_GRIDS):
            draw_chart(canvas, analysis.chart, self.cells(), marked, shade, cornered)
        canvas.text(casino_warning(self.rules), theme.WARNING, (800, self.box.top + 91))
        return True
