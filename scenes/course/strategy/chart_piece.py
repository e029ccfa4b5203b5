"""This module draws rows of the chart, in which the cells of one rule may stand out."""

from collections.abc import Collection, Sequence

from pygame import Color, FRect

from game import Rules
from game.course.strategy.picture_words import Label
from game.course.strategy.recap import Band
from game.odds.chart import LETTERS, UP_CARDS
from scenes.course.lesson import Illustration
from scenes.windows.chart_grid import MOVE_COLOURS
from sprites.paint import plates, theme
from sprites.paint.canvas import RIGHT, Canvas

_TALLEST_ROW = 44
_NAMES_WIDTH = 68
#: Each move's colour in a cell that is not lit.
_DIMMED = {
    move: "#{:02X}{:02X}{:02X}".format(*Color("#0A2018").lerp(colour, 0.2)[:3])
    for move, colour in MOVE_COLOURS.items()
}
_PLAIN = theme.NOTE.sized(18)
_NAME = theme.STRONG.sized(18).tinted(theme.GLEAM)
_LIT_LETTER = theme.Style(theme.Face.SANS_BOLD, 18, theme.INK)


class ChartPiece(Illustration):
    """This shows `bands` of one `kind` of hand. `dim` has cells, as (band, column) indexes."""

    def __init__(
        self, label: Label, kind: str, bands: Sequence[Band], dim: Collection[tuple[int, int]] = ()
    ) -> None:
        super().__init__(*label)
        self.kind, self.bands, self.dim = kind, bands, dim

    def draw(self, canvas: Canvas, box: FRect, rules: Rules, *, four_colour: bool) -> None:
        plates.draw_plate(canvas, box, plates.PANEL)
        height = min(_TALLEST_ROW, (box.height - 70) // len(self.bands))
        width = (box.width - _NAMES_WIDTH - 14) // len(UP_CARDS)
        left, top = box.left + _NAMES_WIDTH, round(box.centery + 26 - height * len(self.bands) / 2)
        canvas.text("The dealer shows", _PLAIN, (left + width * len(UP_CARDS) / 2, top - 39))
        canvas.text("Soft" if self.kind == "soft" else "You", _PLAIN, (left - 9, top - 15), RIGHT)
        for across, up in enumerate(UP_CARDS):
            canvas.text(str(up), _NAME, (left + (across + 0.5) * width - 1, top - 15))
        for down, (name, moves) in enumerate(self.bands):
            first = FRect(left, top + down * height, width - 2, height - 2)
            canvas.text(name, _NAME, (left - 7, first.centery), RIGHT)
            for across, move in enumerate(moves):
                cell, is_dim = first.move(across * width, 0), (down, across) in self.dim
                canvas.fill((_DIMMED if is_dim else MOVE_COLOURS)[move], cell)
                canvas.text(LETTERS[move], _PLAIN if is_dim else _LIT_LETTER, cell.center)
