"""This module draws a strategy chart as three grids: hard totals, soft totals and pairs."""

from collections.abc import Callable, Collection, Mapping
from functools import lru_cache

from pygame import FRect, Surface

from game import Move
from game.hand import Total
from game.odds.chart import ROWS, TITLES, Chart, Place, Row
from sprites.paint import theme
from sprites.paint.canvas import RIGHT, Canvas
from sprites.paint.pictures import PictureCache, Point, picture
from sprites.paint.plates import focus_ring
from sprites.paint.shapes import path
from sprites.table.tags import bare_total

#: The size of a cell with its gap, in table units.
CELL_WIDTH = 37
CELL_HEIGHT = 28
#: The width of one grid: ten columns, the rows' names and a margin.
GRID_WIDTH = 12 * CELL_WIDTH

#: A function that gives a cell's colour, from the dealer's total and the player's row.
Shade = Callable[[Total, Row], str]

MOVE_COLOURS = {
    Move.HIT: "#E9E1CB",
    Move.STAND: "#E2B957",
    Move.DOUBLE: "#86CFA0",
    Move.SPLIT: "#8DB8E6",
    Move.SURRENDER: "#EFA08C",
}
_CELL_STYLE = theme.Style(theme.Face.SANS_BOLD, 18, theme.INK)
_HEADER_STYLE = theme.STRONG.sized(18)


@picture
def _corner(cache: PictureCache, ink: str) -> Surface:
    """Paint the small triangle that flags a cell in its top right corner."""
    return cache.svg(path("M0,0 H10 V10 Z", ink), 10, 10)


@lru_cache
def cell_boxes(
    columns: tuple[Total, ...], corner: Point, kinds: tuple[str, ...]
) -> Mapping[Place, FRect]:
    """Return the box of each cell, for grids that lie side by side from the top left `corner`.

    `columns` are the dealer's totals to show, and `kinds` the grids: "hard", "soft" or "pairs".
    """
    first = FRect(corner[0] + 1.5 * CELL_WIDTH, corner[1] + 44, CELL_WIDTH - 2, CELL_HEIGHT - 2)
    return {
        (shown, row): first.move(grid * GRID_WIDTH + across * CELL_WIDTH, down * CELL_HEIGHT)
        for grid, kind in enumerate(kinds)
        for down, row in enumerate(row for row in ROWS if row.kind == kind)
        for across, shown in enumerate(columns)
    }


def draw_chart(
    canvas: Canvas,
    chart: Chart,
    cells: Mapping[Place, FRect],
    marked: Collection[Place] = (),
    shade: Shade | None = None,
    cornered: Collection[Place] = (),
) -> None:
    """Draw the `cells` of `chart`, as `cell_boxes` has placed them, with their headings.

    A cell takes the colour of its best move, unless `shade` gives it another. Cells in `marked` get
    a ring, and are dark if there is no `shade`. Cells in `cornered` get a small triangle.
    """
    (first_column, _), first_cell = next(iter(cells.items()))
    for place, cell in cells.items():
        shown, row = place
        if cell.top == first_cell.top:
            if shown == first_column:
                title_at = cell.left + 5 * CELL_WIDTH, cell.top - 44
                canvas.text(TITLES[row.kind], theme.LABEL, title_at)
            canvas.text(bare_total(shown), _HEADER_STYLE, (cell.centerx + 1, cell.top - 16))
        if shown == first_column:
            canvas.text(row.name, _HEADER_STYLE, (cell.left - 7, cell.centery + 1), RIGHT)
        best, *_ = chart.columns[shown][row]
        colour = shade(shown, row) if shade else MOVE_COLOURS[best]
        inverted = place in marked and not shade
        canvas.fill(theme.INK if inverted else colour, cell)
        ink = theme.IVORY if inverted else theme.INK
        canvas.text(chart.code(shown, row), _CELL_STYLE.tinted(ink), cell.center)
        if place in cornered:
            canvas.put(_corner(ink), (cell.right - 5, cell.top + 5))
    for place in cells.keys() & set(marked):
        canvas.put(focus_ring(CELL_WIDTH - 9, CELL_HEIGHT - 9, 1, "#FFFFFF"), cells[place].center)
