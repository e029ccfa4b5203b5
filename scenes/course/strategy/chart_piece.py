"""This module draws rows of the chart, in which the cells of one rule may stand out."""

from collections import defaultdict
from collections.abc import Collection, Sequence

from pygame import Color, FRect

from game import Rules
from game.course.strategy.picture_words import Label
from game.course.strategy.recap import Band
from game.course.strategy.wording import up_cards_words
from game.odds.chart import LETTERS, UP_CARDS
from scenes.course.lesson import Illustration
from scenes.windows.chart_grid import MOVE_COLOURS
from sprites.paint import plates, theme
from sprites.paint.canvas import RIGHT, Canvas

_TALLEST_ROW = 44
_LEAST_NAMES_WIDTH = 68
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

    def in_words(self, rules: Rules) -> str:
        kind = "Soft " if self.kind == "soft" else ""
        return " ".join(f"{kind}{band.name}: {_moves_words(band)}." for band in self.bands)

    def draw_picture(self, canvas: Canvas, box: FRect, rules: Rules, *, four_colour: bool) -> None:
        plates.draw_plate(canvas, box, plates.PANEL)
        height = min(_TALLEST_ROW, (box.height - 70) // len(self.bands))
        widest = max(canvas.measure(band.name, _NAME) for band in self.bands)
        names = max(_LEAST_NAMES_WIDTH, round(widest) + 20)
        width = (box.width - names - 14) // len(UP_CARDS)
        left, top = box.left + names, round(box.centery + 26 - height * len(self.bands) / 2)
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


def _moves_words(band: Band) -> str:
    """Return a row's moves, such as "stand against 2 to 6; hit against 7 to ace"."""
    against = defaultdict(list)
    for up, move in zip(UP_CARDS, band.moves, strict=True):
        against[move].append(up)
    if len(against) == 1:
        return f"always {band.moves[0]}"
    return "; ".join(f"{move} against {up_cards_words(ups)}" for move, ups in against.items())
