"""This table's basic strategy, with the present hand marked."""

from collections.abc import Callable, Collection
from functools import partial

from pygame import FRect

from game import Rules
from game.coach.chart_page import HOW_TO_READ, chart_page
from game.counting.choices import Counting
from game.counting.plays import USUAL_NUMBER, Plays
from game.counting.words import departure, how_to_read, plays_title
from game.legality import table_moves
from game.odds.chart import LATER_COLUMNS, UP_CARDS, Place, legend, places_of
from game.position import next_decision
from game.store.desktop import open_outside
from game.store.home import trouble
from game.store.tables import save_chart_page
from game.text import listed, printable
from scenes.core.context import Context
from scenes.core.dialog import Dialog, centred
from scenes.core.jobs import Job, Lane
from scenes.windows.chart_grid import GRID_WIDTH, Shade, draw_chart
from scenes.windows.plays_list import PAGE, draw_plays
from sprites.paint import theme
from sprites.paint.canvas import Canvas
from sprites.widgets import Button, Chooser, Controls

_CHOOSER = FRect(634, 806, 420, 48)
_PRINT = FRect(1068, 804, 160, 52)
_LIST = FRect(134, 300, 1332, 486)
_FOOT = FRect(134, 818, 490, 48)
_IF_NOT = " if you cannot surrender"
_PLAYS_NOTE = theme.NOTE.tinted(theme.BRASS_LIGHT)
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
        tell(f"The chart is saved as {printable(str(path))}. Print it from your browser.")
        open_outside(path, tell)


class ChartDialog(Dialog):
    """The chart's grids, with room for a few words under the two shorter ones."""

    def __init__(self, context: Context, title: str, rules: Rules) -> None:
        super().__init__(context, title, centred(1440, 720))
        self.rules = rules
        self.analysis = context.tables.analysis(rules)
        self.aside = FRect(self.box.left + 66 + GRID_WIDTH, self.box.top + 456, 850, 170)
        self.pages = Chooser(_CHOOSER, _PAGES, UP_CARDS)
        close = self.close_button(x=self.aside.right - 100)
        self.controls = Controls([self.pages, close] if self.rules.together else [close])

    def draw_grids(
        self,
        canvas: Canvas,
        marked: Collection[Place],
        shade: Shade | None = None,
        cornered: Collection[Place] = (),
    ) -> bool:
        """Returns whether the chart was ready."""
        if (analysis := self.analysis.result) is None:
            canvas.text(self.analysis.status, theme.ASIDE, (800, self.box.top + 280))
            return False
        page = self.pages.value
        pairs = page == UP_CARDS and self.rules.max_hands > 1  # a split is only ever a first move
        kinds = ("hard", "soft", "pairs") if pairs else ("hard", "soft")
        corner = self.box.left + 54, self.box.top + 116
        draw_chart(canvas, analysis.chart, page, corner, kinds, marked, shade, cornered)
        return True


class StrategyChart(ChartDialog):
    """With counting on, further pages list the index plays. `leaf` is the page to open at."""

    def __init__(self, context: Context, rules: Rules, leaf: int = 0) -> None:
        super().__init__(context, f"Strategy chart: {rules.name}", rules)
        view = context.stack.view and next_decision(context.stack.view)
        self._marked = places_of(view.glance) if view else []
        pages = (page for page in _PAGES for shown, _ in self._marked if shown in page)
        self.pages.value = next(pages, UP_CARDS)
        self._print = Button("Print...", _PRINT, self._start_printing)
        self.controls.widgets.insert(-1, self._print)

        self._system, self._held, _ = context.settings.counting or Counting()
        counts = context.settings.count
        self._plays_job = (
            context.tables.index_plays(rules, self._system) if counts else Job[Plays].finished(())
        )
        self._plays: Plays = ()
        self._leaves = Chooser(_CHOOSER, {}, leaf)
        self.refresh()

    @property
    def _to_learn(self) -> Plays:
        return self._plays[: self._held or USUAL_NUMBER]

    def refresh(self) -> None:
        plays = self._plays_job.result
        self._print.enabled = self.analysis.result is not None and plays is not None
        if plays and not self._plays:
            spans = [(n + 1, min(n + PAGE, len(plays))) for n in range(0, len(plays), PAGE)]
            leaves = ["The chart", *(f"Index plays {first} to {last}" for first, last in spans)]
            self._plays = plays
            self._leaves = Chooser(_CHOOSER, dict(enumerate(leaves)), self._leaves.value)
            self.controls.widgets.insert(0, self._leaves)

    def _start_printing(self) -> None:
        if analysis := self.analysis.result:
            page = chart_page(self.rules, analysis, self._system, self._to_learn)
            self.context.jobs.submit(
                Lane.QUICK,
                "Saving the chart",
                partial(_print, self.rules, page, self.context.notices.flash),
            )

    def draw_content(self, canvas: Canvas) -> None:
        cornered = [(play.dealer, play.row) for play in self._to_learn if play.row]
        if self._leaves.value:
            self._draw_plays(canvas)
        elif self.draw_grids(canvas, self._marked, cornered=cornered):
            left, top, width = self.aside.left + 44, self.aside.top + 8, self.aside.width - 44
            top += canvas.paragraph(legend(table_moves(self.rules)), theme.BODY, (left, top), width)
            top += canvas.paragraph(self._about(), theme.NOTE, (left, top + 8), width)
            canvas.paragraph(self._about_plays(), _PLAYS_NOTE, (left, top + 16), width)

    def _about(self) -> str:
        about = f"{HOW_TO_READ} "
        if any(shown in self.pages.value for shown, _ in self._marked):
            about += "The ring marks the hand that you hold. "
        about += "It is computed for a fresh shoe."
        return about + (
            " It never takes insurance." if self.rules.insurance and not self._plays else ""
        )

    def _about_plays(self) -> str:
        if not self._plays:
            return ""
        here = [play for play in self._to_learn if (play.dealer, play.row) in self._marked]
        rules = [departure(play) + (_IF_NOT if play.after_surrender else "") for play in here]
        yours = f" Here, {listed(rules, 'and')}." if here else ""
        top = f"the top {len(self._to_learn)} {self._system.name} index plays"
        return f"A dark corner marks {top}.{yours}"

    def _draw_plays(self, canvas: Canvas) -> None:
        if not self._plays:
            canvas.text(self._plays_job.status, theme.ASIDE, _LIST.center)
            return
        title = plays_title(self._system) + (
            " · You are held to those ticked" if self._held else ""
        )
        canvas.text(title, theme.LABEL, (800, _LIST.top - 24))
        draw_plays(canvas, _LIST, self._plays, PAGE * (self._leaves.value - 1), self._held)
        canvas.paragraph(how_to_read(self._plays), theme.NOTE.sized(18), _FOOT.topleft, _FOOT.width)
