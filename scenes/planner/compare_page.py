"""This module has the planner's page that prices the plan at up to four tables, side by side."""

from functools import partial

from pygame import FRect

from game import Rules
from game.counting.at_table import can_count
from game.odds.cache import known_analysis
from game.planner import compare, words
from game.planner.compare import TableFigures
from game.planner.plan import at_table
from game.planner.trip import Trip
from game.tables.built_ins import is_house_game
from scenes.planner.page import PlannerPage
from scenes.planner.planning import Planning
from scenes.planner.pricing import Pricer
from sprites.paint import plates, theme
from sprites.paint.canvas import CENTRE, LEFT, Canvas
from sprites.table.layout import row
from sprites.widgets import Chooser, Widget

_LEFT = 116
_COLUMNS = row(FRect(440, 290, 1044, 46), 4, 12)
_FIRST_ROW = FRect(_LEFT, 348, 1368, 62)
#: A flat bettor is shown only this many of the rows, since the rest are about winning.
_FLAT_ROWS = 3
_BEST = plates.WELL._replace(edge=(theme.BRASS_LIGHT, theme.BRASS))


class ComparePage(PlannerPage):
    """This page prices the open plan at other tables. It saves nothing, and changes no game."""

    def __init__(self, planning: Planning) -> None:
        super().__init__(planning)
        here, listed = planning.rules, self.context.tables.including(planning.rules)
        usable = [each for each in listed if can_count(each) or not planning.counts]
        others = [each for each in usable if each != here and not is_house_game(each)]
        names: dict[Rules | None, str] = {None: "No table"} | {each: each.name for each in usable}
        self._choosers = [
            Chooser(box, names, rules, name=f"Table {number}")
            for number, (box, rules) in enumerate(zip(_COLUMNS, [here, *others], strict=False), 1)
        ]
        self._pricers = [Pricer[Trip](self.context, lambda trip: trip) for _ in self._choosers]

    @property
    def widgets(self) -> list[Widget]:
        return list(self._choosers)

    def refresh(self) -> None:
        planning = self.planning
        for chooser, pricer in zip(self._choosers, self._pricers, strict=True):
            if rules := chooser.value:
                counts = planning.counts and can_count(rules)
                terms = planning.plan.terms(counts=counts)
                terms = terms._replace(ramp=at_table(terms.ramp, rules))
                pricer.update(rules, planning.plan.in_use(counts=counts), terms)

    def _figures(self, column: int) -> TableFigures | None:
        """Return a column's figures, or None if it has no table or they have yet to come."""
        rules, trip = self._choosers[column].value, self._pricers[column].figures
        analysis = rules and known_analysis(rules)
        return TableFigures(rules, -analysis.edge, trip) if rules and trip and analysis else None

    def draw(self, canvas: Canvas) -> None:
        names = list(compare.ROWS)[: None if self.planning.counts else _FLAT_ROWS]
        rows = [_FIRST_ROW.move(0, _FIRST_ROW.height * n) for n in range(len(names))]
        columns = [self._figures(column) for column in range(len(self._choosers))]
        chosen = {chooser.value for chooser in self._choosers} - {None}
        known = list({each.rules: each for each in columns if each}.values())
        best = compare.best_of(known) if len(known) == len(chosen) > 1 else None
        for box, figures in zip(_COLUMNS, columns, strict=False):
            if best and figures and figures.rules == best.rules:
                plates.draw_plate(
                    canvas,
                    box.move_to(top=rows[0].top, height=rows[-1].bottom - rows[0].top),
                    _BEST,
                )
        with canvas.transcript.set_aside():  # each column is read with these names
            _draw_names(canvas, names, rows)
        for column, figures in enumerate(columns):
            self._draw_column(canvas, column, rows, figures)
        say = partial(canvas.text, align=CENTRE, width=_FIRST_ROW.width)
        if best:
            say(
                compare.verdict(known),
                theme.HEADING.sized(25).tinted(theme.BRASS_LIGHT),
                (800, rows[-1].bottom + 42),
            )
        plan = self.planning.plan.terms(counts=self.planning.counts)
        canvas.text(words.terms_words(plan), theme.NOTE, (_LEFT, 832), LEFT, 820)

    def _draw_column(
        self, canvas: Canvas, column: int, rows: list[FRect], figures: TableFigures | None
    ) -> None:
        x, width = _COLUMNS[column].centerx, _COLUMNS[column].width - 20
        if figures:
            cells = list(zip(compare.ROWS, figures.cells, rows, strict=False))
            spoken = "; ".join(f"{name} {cell}" for name, cell, _ in cells)
            simulation = self._pricers[column].simulation
            is_changing = not (simulation and simulation.done)
            with canvas.transcript.read_as(f"{figures.rules.name}: {spoken}", is_quiet=is_changing):
                for _, cell, box in cells:
                    canvas.text(cell, theme.HEADING.sized(28), (x, box.centery), width=width)
        elif self._choosers[column].value:
            canvas.paragraph(
                self._pricers[column].status,
                theme.ASIDE.sized(21),
                (x, rows[1].centery),
                width,
                CENTRE,
            )


def _draw_names(canvas: Canvas, names: list[str], rows: list[FRect]) -> None:
    """Draw the name of each row, and what its figure means."""
    width = _COLUMNS[0].left - _LEFT - 12
    for name, box in zip(names, rows, strict=True):
        canvas.text(name, theme.STRONG, (_LEFT, box.centery - 11), LEFT)
        canvas.text(compare.ROWS[name], theme.NOTE.sized(17), (_LEFT, box.centery + 14), LEFT)
        canvas.fill(theme.DIVIDER, box.move_to(top=box.bottom, height=1, width=width))
