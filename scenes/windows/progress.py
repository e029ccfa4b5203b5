"""What mistakes cost over time, and where on the chart the money goes."""

from collections.abc import Callable
from functools import partial
from math import sqrt

from pygame import Color, FRect

from game import Rules
from game.hand import Total
from game.money import dollars
from game.odds.chart import Row, cell_name
from game.store.queries import ProgressFigures as Figures
from game.store.queries import Rounds
from game.text import capitalised, counted
from scenes.core.context import Context
from scenes.journal.query import JournalQuery, still_valuing
from scenes.windows.strategy_chart import ChartDialog
from sprites.paint import theme
from sprites.paint.canvas import LEFT, RIGHT, Canvas
from sprites.panels.graph import draw_graph
from sprites.widgets import Button

_KEY = FRect(134, 822, 370, 48)
_PAGES = FRect(514, 806, 400, 48)
_DRILL = FRect(926, 804, 302, 52)
_TOO_FEW = "The trend shows after 40 rounds."
_UNMET = "#A3AEBB"
_CLEAN = "#E9E1CB"
_SLIGHT = "#F3CFA4"
_WORST = "#F58468"


class Progress(ChartDialog):
    def __init__(
        self, context: Context, name: str, rules: Rules, drill_costliest: Callable[[], None]
    ) -> None:
        super().__init__(context, f"Progress: {name} at {rules.name}", rules)
        query = partial(Rounds(name).progress, rules=rules)
        self._query = JournalQuery(context, query, Figures([], 0, 0, {}, 0))
        self._drill_costliest = drill_costliest
        self.controls.widgets.insert(-1, Button("Drill my costliest cells", _DRILL, self._drill))
        self.pages.box = _PAGES

    def _drill(self) -> None:
        self.close()
        self._drill_costliest()

    def refresh(self) -> None:
        self._query.update()

    def draw_content(self, canvas: Canvas) -> None:
        figures = self._query.found
        graph = FRect(self.aside.left + 44, self.aside.top + 26, 480, 146)
        title = "Cost of mistakes per 100 hands, all tables"
        canvas.text(title, theme.LABEL, (graph.left, graph.top - 16), LEFT)
        if figures is None:
            draw_graph(canvas, graph, (), 0, (self._query.status, ""))
            return
        costs = {place: habit.cents for place, habit in figures.habits.items() if habit.cents}
        worst = sorted(costs, key=costs.__getitem__, reverse=True)[:3]

        def shade(shown: Total, row: Row) -> str:
            if (shown, row) not in costs:
                return _CLEAN if (shown, row) in figures.habits else _UNMET
            share = sqrt(costs[shown, row] / costs[worst[0]])
            return "#{:02X}{:02X}{:02X}".format(*Color(_SLIGHT).lerp(_WORST, share)[:3])

        self.draw_grids(canvas, worst, shade)
        ends = ("At first", "Lately") if len(figures.trend) > 1 else (_TOO_FEW, "")
        draw_graph(canvas, graph, tuple(figures.trend), 0, ends)

        left, right, top = graph.right + 24, self.aside.right, graph.top - 16
        canvas.text("Where the money goes", theme.LABEL, (left, top), LEFT)
        if not worst:
            nothing = "Nowhere yet. Your costliest hands at this table will be listed here."
            canvas.paragraph(nothing, theme.BODY.sized(20), (left, top + 31), right - left)
        for place, (shown, row) in enumerate(worst, start=1):
            y, label = top + 4 + 27 * place, capitalised(cell_name((shown, row)))
            canvas.text(label, theme.BODY.sized(20), (left, y), LEFT, 200)
            cost = dollars(round(costs[shown, row]))
            canvas.text(cost, theme.STRONG.sized(20), (right, y), RIGHT, 80)
        rate = dollars(round(100 * figures.cost / max(1, figures.hands)))
        note = f"In {counted(figures.hands, 'hand')}, mistakes cost {rate} per 100."
        note = still_valuing(figures.waiting) or (note if figures.hands else "No hands count yet.")
        canvas.paragraph(note, theme.NOTE, (left, top + 126), right - left)
        key = "Redder cells cost more, and the worst are ringed. Grey ones have not come up."
        canvas.paragraph(key, theme.NOTE, _KEY.topleft, _KEY.width)
