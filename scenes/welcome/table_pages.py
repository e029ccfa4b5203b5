"""The tables to choose from, four to a page."""

from collections.abc import Callable
from functools import partial

from pygame import FRect, Surface

from game import Rules
from scenes.welcome.table_tile import TableTile
from sprites.paint import theme
from sprites.paint.canvas import Canvas
from sprites.paint.effects import shadowed
from sprites.paint.pictures import PictureCache, picture
from sprites.paint.shapes import lozenge, moved, path, rounded
from sprites.table import layout
from sprites.widgets import Action
from sprites.widgets.button import ArrowButton
from sprites.widgets.controls import Widget

_ROW = FRect(170, 476, 1260, 258)
_TILES = layout.row(_ROW, 4, 28)
_ARROWS = {-1: FRect(66, 556, 52, 70), 1: FRect(1482, 556, 52, 70)}
_MOST_MARKS = 5


@picture
def _edge(cache: PictureCache, height: float, colour: str) -> Surface:
    """Of a tile on another page, peeping out."""
    return shadowed(cache, cache.svg(path(rounded(40, height, 12, 0), colour), 40, height))


@picture
def _mark(cache: PictureCache, filled: bool) -> Surface:
    shape = path(lozenge(6, 9), theme.BRASS_LIGHT if filled else "none", theme.BRASS_LIGHT, 1.3)
    return cache.svg(moved(8, 11, shape), 16, 22)


class TablePages:
    """The chosen table is always in sight, so each page remembers a choice of its own."""

    def __init__(
        self,
        tables: list[Rules],
        chosen: Rules,
        edge_line: Callable[[Rules], Callable[[], str]],
        on_turn: Callable[[], None],
    ) -> None:
        self._pages = [tables[n : n + len(_TILES)] for n in range(0, len(tables), len(_TILES))]
        self._choices = [chosen if chosen in page else page[0] for page in self._pages]
        self._edge_line, self._on_turn = edge_line, on_turn
        self._open(self._choices.index(chosen))

    @property
    def chosen(self) -> Rules:
        return self._choices[self._page]

    @property
    def chosen_tile(self) -> TableTile:
        return next(tile for tile in self._tiles if tile.chosen)

    def _open(self, page: int) -> None:
        self._page = page
        self._tiles = [
            TableTile(rules, box, self._choose, self._edge_line(rules))
            for rules, box in zip(self._pages[page], _TILES, strict=False)
        ]
        self._choose(self.chosen)
        self._ways = [way for way in _ARROWS if 0 <= page + way < len(self._pages)]
        self.widgets: list[Widget] = [*self._tiles]
        for way in self._ways:
            label, key = ("left", Action.PREVIOUS_PAGE) if way < 0 else ("right", Action.NEXT_PAGE)
            arrow = ArrowButton(label, _ARROWS[way], partial(self._turn, way), key)
            self.widgets.insert(0 if way < 0 else len(self.widgets), arrow)

    def _turn(self, way: int) -> None:
        self._open(self._page + way)
        self._on_turn()

    def _choose(self, rules: Rules) -> None:
        self._choices[self._page] = rules
        for tile in self._tiles:
            tile.chosen = tile.rules == rules

    def draw_behind(self, canvas: Canvas) -> None:
        for way in self._ways:
            side = _ROW.centerx + way * (_ROW.width / 2 - 20)
            for out, colour in ((20, "#7F8370"), (10, "#ADA992")):
                canvas.put(_edge(_ROW.height - 2 * out, colour), (side + way * out, _ROW.centery))
            x, count = _ARROWS[way].centerx, len(self._pages)
            for page in range(count) if count <= _MOST_MARKS else ():
                canvas.put(_mark(page == self._page), (x + 20 * (page - (count - 1) / 2), 534))
            for row, words in enumerate(self._caption(way)):
                canvas.text(words, theme.STRONG.tinted(theme.GLEAM).sized(19), (x, 648 + 22 * row))

    def _caption(self, way: int) -> tuple[str, str]:
        if way < 0:
            return f"First {len(_TILES)}" if self._page == 1 else "Earlier", "tables"
        more = sum(map(len, self._pages[self._page + 1 :]))
        return f"{more} more", "tables" if more > 1 else "table"
