"""What mistakes cost over time, and where on the chart the money goes."""

from __future__ import annotations

from functools import partial
from math import sqrt
from typing import TYPE_CHECKING

from pygame import Color, FRect

from game.chart import Row, Total
from game.money import dollars
from game.store.queries import Progress as Figures
from game.store.queries import Rounds
from game.text import counted
from scenes.windows.reading import Reading, still_valuing
from scenes.windows.strategy_chart import ChartWindow
from sprites import theme
from sprites.canvas import LEFT, RIGHT, Canvas
from sprites.graph import draw_graph

if TYPE_CHECKING:
    from scenes.app import App

_UNMET, _CLEAN, _SLIGHT, _WORST = "#A3AEBB", "#E9E1CB", "#F3CFA4", "#F58468"


class Progress(ChartWindow):
    def __init__(self, app: App) -> None:
        super().__init__(app, f"Progress: {app.host.name} at {app.shown_rules.name}")
        query = partial(Rounds(app.host.name).progress, rules=self.rules)
        self._reading = Reading(app, query, Figures([], 0, 0, {}, 0))

    def draw_content(self, canvas: Canvas) -> None:
        figures = self._reading.found
        graph = FRect(self.aside.left + 44, self.aside.top + 26, 480, 146)
        canvas.text(
            "Mistakes per 100 hands, at every table",
            theme.LABEL,
            (graph.left, graph.top - 16),
            LEFT,
        )
        if figures is None:
            draw_graph(canvas, graph, (), 0, ("Reading the journal...", ""))
            return
        costs = {place: habit.cents for place, habit in figures.habits.items() if habit.cents}
        worst = sorted(costs, key=costs.__getitem__, reverse=True)[:3]

        def shade(shown: Total, row: Row) -> str:
            if (shown, row) not in costs:
                return _CLEAN if (shown, row) in figures.habits else _UNMET
            share = sqrt(costs[shown, row] / costs[worst[0]])
            return "#{:02X}{:02X}{:02X}".format(*Color(_SLIGHT).lerp(_WORST, share)[:3])

        self.marked = set(worst)
        self.draw_grids(canvas, shade)
        ends = (
            ("At first", "Lately") if len(figures.trend) > 1 else ("A trend needs 40 rounds.", "")
        )
        draw_graph(canvas, graph, tuple(figures.trend), 0, ends)

        left, right, top = graph.right + 24, self.aside.right, graph.top - 16
        canvas.text("Where the money goes", theme.LABEL, (left, top), LEFT)
        lines = [(f"{row} against {shown}", costs[shown, row]) for shown, row in worst]
        if figures.hands:
            lines.append(("Per 100 hands", 100 * figures.cost / figures.hands))
        for place, (label, cents) in enumerate(lines, start=1):
            y = top + 6 + 27 * place
            canvas.text(label[0].upper() + label[1:], theme.BODY.sized(20), (left, y), LEFT, 190)
            canvas.text(dollars(round(cents)), theme.STRONG.sized(20), (right, y), RIGHT, 90)
        note = still_valuing(figures.waiting) or f"From {counted(figures.hands, 'hand')}."
        canvas.text(note, theme.NOTE, (left, top + 146), LEFT, right - left)
        key = "Redder cells cost more, and the worst are ringed. Grey ones have not come up."
        canvas.text(
            key, theme.NOTE.sized(17), (self.box.left + 60, self.box.bottom - 46), LEFT, 520
        )
