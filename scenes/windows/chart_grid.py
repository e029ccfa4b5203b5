"""A strategy chart as three grids: hard totals, soft totals and pairs."""

from collections.abc import Callable, Collection, Sequence

from pygame import FRect, Surface

from game.hand import Total
from game.odds.chart import ROWS, TITLES, Chart, Place, Row
from sprites.paint import theme
from sprites.paint.canvas import CENTRE, RIGHT, Canvas
from sprites.paint.pictures import PictureCache, Point, picture
from sprites.paint.plates import focus_ring
from sprites.paint.shapes import path

CELL_WIDTH = 37
CELL_HEIGHT = 28
GRID_WIDTH = 12 * CELL_WIDTH

Shade = Callable[[Total, Row], str]

MOVE_COLOURS = {"H": "#E9E1CB", "S": "#E2B957", "D": "#86CFA0", "P": "#8DB8E6", "R": "#EFA08C"}
_CODE = theme.Style(theme.Face.SANS_BOLD, 18, theme.INK)
_EDGE = theme.STRONG.sized(18)


@picture
def _corner(cache: PictureCache, ink: str) -> Surface:
    return cache.svg(path("M0,0 H10 V10 Z", ink), 10, 10)


def draw_chart(
    canvas: Canvas,
    chart: Chart,
    columns: Sequence[Total],
    corner: Point,
    kinds: Sequence[str] = tuple(TITLES),
    marked: Collection[Place] = (),
    shade: Shade | None = None,
    cornered: Collection[Place] = (),
) -> None:
    """Cells take the colour of their move, unless `shade` gives them another."""
    rings = []
    for place, kind in enumerate(kinds):
        left, top = corner[0] + place * GRID_WIDTH + 1.5 * CELL_WIDTH, corner[1]
        canvas.text(TITLES[kind], theme.LABEL, (left + 5 * CELL_WIDTH, top), CENTRE)
        for across, shown in enumerate(columns):
            x = left + (across + 0.5) * CELL_WIDTH
            canvas.text(str(shown).removeprefix("soft "), _EDGE, (x, top + 28))
        for down, row in enumerate(row for row in ROWS if row.kind == kind):
            y = top + 44 + down * CELL_HEIGHT
            canvas.text(row.name, _EDGE, (left - 7, y + CELL_HEIGHT / 2), RIGHT)
            for across, shown in enumerate(columns):
                cell = FRect(left + across * CELL_WIDTH, y, CELL_WIDTH - 2, CELL_HEIGHT - 2)
                code = chart.code(shown, row)
                colour = shade(shown, row) if shade else MOVE_COLOURS[code[0]]
                if (shown, row) in marked:
                    rings.append(cell.center)
                inverted = (shown, row) in marked and not shade
                canvas.fill(theme.INK if inverted else colour, cell)
                canvas.text(code, _CODE.tinted(theme.IVORY) if inverted else _CODE, cell.center)
                if (shown, row) in cornered:
                    ink = theme.IVORY if inverted else theme.INK
                    canvas.put(_corner(ink), (cell.right - 5, cell.top + 5))
    for centre in rings:
        canvas.put(focus_ring(CELL_WIDTH - 9, CELL_HEIGHT - 9, 1, "#FFFFFF"), centre)
