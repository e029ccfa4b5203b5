"""This module has the window that shows a table's basic strategy, and says why."""

from collections.abc import Callable
from functools import partial

from pygame import FRect

from game import Rules
from game.coach.chart_page import HOW_TO_READ, chart_page
from game.coach.chart_reasons import explain_cell
from game.coach.words import Explanation
from game.counting.choices import Counting
from game.counting.plays import USUAL_NUMBER, Plays
from game.counting.words import departure, how_to_read, plays_title
from game.legality import table_moves
from game.odds.chart import UP_CARDS, Place, legend, places_of
from game.position import next_decision
from game.store.desktop import open_outside
from game.store.home import trouble
from game.store.tables import save_chart_page
from game.text import capitalised, counted, listed, printable
from scenes.core.context import Context
from scenes.core.jobs import Job, Lane
from scenes.journal.plans import Plans
from scenes.windows.cell_picker import CellPicker
from scenes.windows.chart_dialog import PAGE_CHOOSER, PAGES, ChartDialog
from scenes.windows.plays_list import PAGE, draw_plays
from sprites.paint import theme
from sprites.paint.canvas import LEFT, Canvas
from sprites.widgets import Button, Chooser
from sprites.widgets.pad import worded

_PRINT = FRect(1068, 804, 160, 52)
_LIST = FRect(134, 300, 1332, 486)
_FOOT = FRect(134, 818, 490, 48)
_IF_NOT = " if you cannot surrender"
_PLAYS_NOTE = theme.NOTE.tinted(theme.BRASS_LIGHT)
_PICK_A_SQUARE = "Click a square, or press Tab and the arrow keys, to see why."
_STEER_TO_A_SQUARE = "Move to a square with the D-pad to see why."


def _print(rules: Rules, page: str, tell: Callable[[str], None]) -> None:
    try:
        path = save_chart_page(rules, page)
    except OSError as error:
        tell(f"The chart could not be saved: {trouble(error)}.")
    else:
        tell(f"The chart is saved as {printable(str(path))}. Print it from your browser.")
        open_outside(path, tell)


class StrategyChart(ChartDialog):
    """This window shows the chart, rings the present hand, and explains the cell that is picked.

    With counting on, further pages list the index plays. It opens at page `leaf`, from 0.
    """

    def __init__(self, context: Context, player: str, rules: Rules, leaf: int = 0) -> None:
        super().__init__(context, f"Strategy chart: {rules.name}", rules)
        view = context.stack.view and next_decision(context.stack.view)
        self._marked = places_of(view.glance) if view else []
        pages = (page for page in PAGES for shown, _ in self._marked if shown in page)
        self.pages.value = next(pages, UP_CARDS)
        self._print = Button("Print...", _PRINT, self._start_printing)
        self.controls.widgets.insert(-1, self._print)
        self._picker = CellPicker(self.cells, next(iter(self._marked), None), self._cell_words)
        self.controls.widgets.insert(0, self._picker)
        #: The cell that was last picked, and the job that works out its reason.
        self._explained: Place | None = None
        self._reason: Job[Explanation] | None = None

        counting = context.service(Plans).counting(player, rules)
        self._counting = counting or Counting()
        self._system = self._counting.system
        self._plays_job = (
            context.tables.index_plays(rules, self._system) if counting else Job[Plays].finished(())
        )
        #: All of the table's index plays at the player's own indices, and those that they use.
        self._plays: Plays = ()
        self._chosen: Plays = ()
        self._leaves = Chooser(PAGE_CHOOSER, {}, leaf, name="Page")
        self.refresh()

    @property
    def _to_learn(self) -> Plays:
        return self._chosen or self._plays[:USUAL_NUMBER]

    def _cell_words(self, place: Place) -> str:
        assert self.analysis.result  # until then the picker is not shown
        return capitalised(self.analysis.result.chart.in_words(place))

    def refresh(self) -> None:
        self._follow_the_picker()
        plays = self._plays_job.result
        self._print.enabled = self.analysis.result is not None and plays is not None
        if plays and not self._plays:
            spans = [(n + 1, min(n + PAGE, len(plays))) for n in range(0, len(plays), PAGE)]
            leaves = ["The chart", *(f"Index plays {first} to {last}" for first, last in spans)]
            selection = self._counting.plays
            self._plays, self._chosen = selection.renumbered(plays), selection.of(plays)
            self._leaves = Chooser(
                PAGE_CHOOSER, dict(enumerate(leaves)), self._leaves.value, name="Page"
            )
            self.controls.widgets.insert(1, self._leaves)

    def _follow_the_picker(self) -> None:
        """Have the reason for the picked cell worked out, in place of any that is still to come."""
        picker = self._picker
        picker.enabled = picker.shown = self.analysis.result is not None and not self._leaves.value
        picker.follow_the_page()
        if picker.focused and picker.place != self._explained:
            if self._reason:
                self._reason.cancel()
            self._explained, work = picker.place, partial(explain_cell, self.rules, picker.place)
            self._reason = self.context.jobs.submit(Lane.QUICK, "Working out the reason", work)

    def _start_printing(self) -> None:
        if analysis := self.analysis.result:
            page = chart_page(self.rules, analysis, self._counting, self._to_learn)
            self.context.jobs.submit(
                Lane.QUICK,
                "Saving the chart",
                partial(_print, self.rules, page, self.context.notices.flash),
            )

    def draw_content(self, canvas: Canvas) -> None:
        cornered = [(play.dealer, play.row) for play in self._to_learn if play.row]
        marked = [self._picker.place] if self._picker.focused else self._marked
        if self._leaves.value:
            self._draw_plays(canvas)
        elif self.draw_grids(canvas, marked, cornered=cornered):
            box = FRect(self.aside.left + 44, self.aside.top + 4, self.aside.width - 44, 0)
            if self._reason and self._picker.focused:
                _draw_reason(canvas, box, self._reason)
                key = legend(table_moves(self.rules))
                canvas.paragraph(key, theme.NOTE.sized(17), _FOOT.topleft, _FOOT.width)
            else:
                self._draw_key(canvas, box)

    def _draw_key(self, canvas: Canvas, box: FRect) -> None:
        top = box.top
        for words, style in (
            (legend(table_moves(self.rules)), theme.BODY.sized(21)),
            (f"{self._about()} {worded(_PICK_A_SQUARE, _STEER_TO_A_SQUARE)}", theme.NOTE),
            (self._about_plays(), _PLAYS_NOTE),
        ):
            top += canvas.paragraph(words, style, (box.left, top), box.width) + 8

    def _about(self) -> str:
        about = HOW_TO_READ
        if any(shown in self.pages.value for shown, _ in self._marked):
            about += " The ring marks the hand that you hold."
        return about + (
            " Never take insurance." if self.rules.insurance and not self._plays else ""
        )

    def _about_plays(self) -> str:
        if not self._plays:
            return ""
        here = [play for play in self._to_learn if (play.dealer, play.row) in self._marked]
        rules = [departure(play) + (_IF_NOT if play.after_surrender else "") for play in here]
        yours = f" Here, {listed(rules, 'and')}." if here else ""
        plays = counted(len(self._to_learn), f"{self._system.name} index play")
        return f"A dark corner marks {'your' if self._chosen else 'the top'} {plays}.{yours}"

    def _draw_plays(self, canvas: Canvas) -> None:
        if not self._plays:
            canvas.text(self._plays_job.status, theme.ASIDE, _LIST.center)
            return
        title = plays_title(self._system) + (
            " · The coach checks those ticked" if self._chosen else ""
        )
        canvas.text(title, theme.LABEL, (800, _LIST.top - 24))
        draw_plays(canvas, _LIST, self._plays, PAGE * (self._leaves.value - 1), self._chosen)
        note = how_to_read(self._system, self.rules.decks, self._plays)
        canvas.paragraph(note, theme.NOTE.sized(18), _FOOT.topleft, _FOOT.width)


def _draw_reason(canvas: Canvas, box: FRect, job: Job[Explanation]) -> None:
    if job.result:
        rule, reason, _ = job.result
        canvas.text(rule, theme.TITLE.sized(32), (box.left, box.top + 20), LEFT, box.width)
        canvas.paragraph(reason, theme.BODY.sized(23), (box.left, box.top + 64), box.width)
    else:
        canvas.text(job.status, theme.ASIDE, (box.left, box.top + 20), LEFT)
