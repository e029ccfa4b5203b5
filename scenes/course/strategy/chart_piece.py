"""This module draws a few rows of the chart, with the cells of one rule lit."""

from collections.abc import Collection, Mapping

from pygame import Color, FRect

from game import Move, Rules
from game.course.strategy.text import letters_caption
from game.odds.chart import LETTERS, UP_CARDS, Place
from scenes.course.lesson import Illustration
from scenes.windows.chart_grid import MOVE_COLOURS
from sprites.paint import plates, theme
from sprites.paint.canvas import RIGHT, Canvas

_TALLEST_ROW = 44
_NAMES_WIDTH = 58
#: Each move's colour in a cell that is not lit.
_DIMMED = {
    move: "#{:02X}{:02X}{:02X}".format(*Color("#0A2018").lerp(colour, 0.2)[:3])
    for move, colour in MOVE_COLOURS.items()
}
_PLAIN = theme.NOTE.sized(18)
_LIT_NAME = theme.STRONG.sized(18).tinted(theme.GLEAM)
_LIT_LETTER = theme.Style(theme.Face.SANS_BOLD, 18, theme.INK)


class ChartPiece(Illustration):
    """This shows the `moves` of whole rows of the chart. The cells in `lit` stand out."""

    def __init__(self, moves: Mapping[Place, Move], lit: Collection[Place]) -> None:
        super().__init__("Your chart so far", letters_caption(set(moves.values())))
        self.moves, self.lit = moves, lit

    def draw(self, canvas: Canvas, box: FRect, rules: Rules, *, four_colour: bool) -> None:
        plates.draw_plate(canvas, box, plates.PANEL)
        rows = list(dict.fromkeys(row for _, row in self.moves))
        height = min(_TALLEST_ROW, (box.height - 74) // len(rows))
        width = (box.width - _NAMES_WIDTH - 14) // len(UP_CARDS)
        left, top = box.left + _NAMES_WIDTH, round(box.centery + 26 - height * len(rows) / 2)
        canvas.text("The dealer shows", _PLAIN, (left + width * len(UP_CARDS) / 2, top - 42))
        canvas.text(
            "Soft" if rows[0].kind == "soft" else "You", _PLAIN, (left - 9, top - 16), RIGHT
        )
        lit_ups, lit_rows = {up for up, _ in self.lit}, {row for _, row in self.lit}
        for across, up in enumerate(UP_CARDS):
            style = _LIT_NAME if up in lit_ups else _PLAIN
            canvas.text(str(up), style, (left + (across + 0.5) * width - 1, top - 16))
        for down, row in enumerate(rows):
            first = FRect(left, top + down * height, width - 2, height - 2)
            style = _LIT_NAME if row in lit_rows else _PLAIN
            canvas.text(row.name, style, (left - 7, first.centery), RIGHT)
            for across, up in enumerate(UP_CARDS):
                cell, move = first.move(across * width, 0), self.moves[up, row]
                is_lit = (up, row) in self.lit
                canvas.fill((MOVE_COLOURS if is_lit else _DIMMED)[move], cell)
                canvas.text(LETTERS[move], _LIT_LETTER if is_lit else _PLAIN, cell.center)
