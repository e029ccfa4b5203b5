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
            "Cost of mistakes per 100 hands, all tables",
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
            ("At first", "Lately")
            if len(figures.trend) > 1
            else ("The trend shows after 40 rounds.", "")
        )
        draw_graph(canvas, graph, tuple(figures.trend), 0, ends)

        left, right, top = graph.right + 24, self.aside.right, graph.top - 16
        canvas.text("Where the money goes", theme.LABEL, (left, top), LEFT)
        for place, (shown, row) in enumerate(worst, start=1):
            y, label = top + 4 + 27 * place, f"{str(row)[0].upper()}{str(row)[1:]} against {shown}"
            canvas.text(label, theme.BODY.sized(20), (left, y), LEFT, 200)
            canvas.text(
                dollars(round(costs[shown, row])), theme.STRONG.sized(20), (right, y), RIGHT, 80
            )
        rate = dollars(round(100 * figures.cost / max(1, figures.hands)))
        note = f"In {counted(figures.hands, 'hand')}, mistakes cost {rate} per 100."
        note = note if figures.hands else "No hands count yet."
        canvas.paragraph(
            still_valuing(figures.waiting) or note, theme.NOTE, (left, top + 126), right - left
        )
        key = "Redder cells cost more, and the worst are ringed. Grey ones have not come up."
        canvas.paragraph(key, theme.NOTE, (self.box.left + 96, self.box.bottom - 62), 400)
