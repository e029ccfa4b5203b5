"""This module has the window that shows how well a player knows one table's chart."""

from collections.abc import Callable
from functools import partial
from itertools import islice
from math import sqrt

from pygame import Color, FRect

from game import Rules
from game.drills.learning import Learning
from game.drills.mastery import known, weaknesses
from game.drills.strategy_words import knows_words, where_missed
from game.hand import Total
from game.money import DOLLAR, dollars
from game.odds.chart import Place, Row, cell_name
from game.store import drill_answers
from game.store.queries import ProgressFigures, Rounds
from game.text import capitalised, counted
from scenes.core.context import Context
from scenes.core.jobs import Lane
from scenes.journal.query import JournalQuery, StoredQuery, still_going_over
from scenes.windows.chart_dialog import ChartDialog
from sprites.paint import theme
from sprites.paint.canvas import LEFT, RIGHT, Canvas
from sprites.panels.graph import draw_graph
from sprites.widgets import Button

#: Costs are shown for bets of this many cents in all.
_STAKE = 100 * DOLLAR
#: This many of the weakest hands are listed and ringed.
_LISTED = 3
_GRAPH_WIDTH = 440
_KEY = FRect(134, 822, 370, 48)
_PAGES = FRect(514, 806, 400, 48)
_DRILL = FRect(926, 804, 302, 52)
_TOO_FEW = "A graph shows after 40 rounds here."
_NONE_WEAK = "None so far. Hands that you get wrong will be listed here."
_COLOURS = "You know the green hands, and miss the red ones. Grey ones are still untried."
_UNMET = "#A3AEBB"
_KNOWN = "#B5E0BE"
_SLIGHT = "#F3C4AE"
_WORST = "#F58468"


class Progress(ChartDialog):
    """This window shades the chart by real rounds and drill answers, and graphs the mistakes."""

    def __init__(
        self, context: Context, name: str, rules: Rules, drill_weakest: Callable[[], None]
    ) -> None:
        super().__init__(context, f"Progress: {name} at {rules.name}", rules)
        query = partial(Rounds(name).progress, rules=rules)
        self._played = JournalQuery(context, query, ProgressFigures([], 0, 0, {}, 0))
        self._drilled = StoredQuery(
            context, Lane.FILES, lambda: Learning(drill_answers.kept(name, rules)), Learning()
        )
        self._drill_weakest = drill_weakest
        self.controls.widgets.insert(-1, Button("Drill my weakest hands", _DRILL, self._drill))
        self.pages.box = _PAGES

    def _drill(self) -> None:
        self.close()
        self._drill_weakest()

    def refresh(self) -> None:
        self._played.update()
        self._drilled.update()

    def draw_content(self, canvas: Canvas) -> None:
        figures, learning = self._played.found, self._drilled.found
        graph = FRect(self.aside.left + 44, self.aside.top + 26, _GRAPH_WIDTH, 120)
        if figures is None or learning is None:
            status = (self._drilled if figures else self._played).status
            _draw_graphs_title(canvas, graph)
            draw_graph(canvas, graph, (), 0, (status, ""))
            return
        weak = weaknesses(figures.habits, learning)
        worst = list(islice(weak, _LISTED))
        self.draw_grids(canvas, worst, partial(_shade, weak, known(figures.habits, learning)))
        _draw_graphs_title(canvas, graph)
        _draw_trend(canvas, graph, figures)

        left, right, top = graph.right + 24, self.aside.right, graph.top - 16
        canvas.text("My weakest hands", theme.LABEL, (left, top), LEFT)
        if not worst:
            canvas.paragraph(_NONE_WEAK, theme.BODY.sized(20), (left, top + 35), right - left)
        for number, place in enumerate(worst, start=1):
            y, where = top + 2 + 33 * number, where_missed(place, figures.habits, learning)
            canvas.text(capitalised(cell_name(place)), theme.BODY.sized(20), (left, y), LEFT, 200)
            canvas.text(where, theme.NOTE, (right, y), RIGHT)
        knows = knows_words(self.rules, figures.habits, learning)
        canvas.text(knows, theme.STRONG.sized(20), (left, graph.bottom + 18), LEFT, right - left)
        canvas.paragraph(_COLOURS, theme.NOTE, _KEY.topleft, _KEY.width)


def _shade(weak: dict[Place, float], knows: set[Place], shown: Total, row: Row) -> str:
    """Return a cell's colour. The weaker the player is on it, the redder it is."""
    if (shown, row) not in weak:
        return _KNOWN if (shown, row) in knows else _UNMET
    share = sqrt(weak[shown, row] / max(weak.values()))
    return "#{:02X}{:02X}{:02X}".format(*Color(_SLIGHT).lerp(_WORST, share)[:3])


def _draw_graphs_title(canvas: Canvas, box: FRect) -> None:
    title = f"Cost of mistakes per {dollars(_STAKE)} bet"
    canvas.text(title, theme.LABEL, (box.left, box.top - 16), LEFT)


def _draw_trend(canvas: Canvas, box: FRect, figures: ProgressFigures) -> None:
    """Draw the graph of what mistakes cost in `box`, and their average under it."""
    ends = ("At first", "Lately") if len(figures.trend) > 1 else (_TOO_FEW, "")
    draw_graph(canvas, box, tuple(_STAKE * cost for cost in figures.trend), 0, ends, is_cost=True)
    cost = f"{dollars(round(_STAKE * figures.cost))} per {dollars(_STAKE)} bet"
    note = f"In {counted(figures.rounds, 'round')}, mistakes cost {cost}." if figures.rounds else ""
    note = still_going_over(figures.waiting) or note
    canvas.text(note, theme.NOTE, (box.left, box.bottom + 18), LEFT, box.width)
