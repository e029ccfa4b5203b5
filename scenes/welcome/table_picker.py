"""This module lays out the tables to choose from: the house games, and the rest in pages."""

from collections.abc import Callable
from functools import partial
from typing import NamedTuple

from pygame import FRect, Surface

from game import Rules
from game.tables.built_ins import built_in_key, is_house_game
from game.tables.words import plain_edge
from scenes.core.table_list import TableList
from scenes.welcome.table_tile import TableTile
from sprites.paint import theme
from sprites.paint.canvas import Canvas
from sprites.paint.effects import shadowed
from sprites.paint.pictures import PictureCache, picture
from sprites.paint.plates import draw_heading
from sprites.paint.shapes import path, rounded
from sprites.table import layout
from sprites.widgets import Action, ArrowButton, Widget

_LEFT_SIDE = FRect(160, 380, 612, 234)
_RIGHT_SIDE = _LEFT_SIDE.move_to(left=828)
_TILES_A_SIDE = 2
_FORWARD = FRect(1488, 440, 52, 64)
_BACK = FRect(1488, 570, 52, 44)


class _Group(NamedTuple):
    """A group is one kind of table, as the heading and the sentence that stand over its tiles."""

    heading: str
    note: str


_HOUSE = _Group("House games", "No casino plays by these rules.")
_CASINO = _Group("Casino tables", "Real casinos play by these rules.")
_OWN = _Group("Your tables", "These rules are your own.")
_UNSAVED = _Group("Just visiting", "These rules are not among your saved tables.")


class _Page(NamedTuple):
    """A page is the one or two tables of a group that are shown together."""

    group: _Group
    tables: list[Rules]


def _pages(tables: list[Rules], saved: list[Rules]) -> list[_Page]:
    """Return `tables` as pages, group by group. The house games fill the first."""

    def group_of(rules: Rules) -> _Group:
        if built_in_key(rules):
            return _HOUSE if is_house_game(rules) else _CASINO
        return _OWN if rules in saved else _UNSAVED

    pages = []
    for group in (_HOUSE, _CASINO, _OWN, _UNSAVED):
        members = [rules for rules in tables if group_of(rules) is group]
        starts = range(0, len(members), _TILES_A_SIDE)
        pages += [_Page(group, members[start : start + _TILES_A_SIDE]) for start in starts]
    return pages


@picture
def _peeping_edge(cache: PictureCache, height: float, colour: str) -> Surface:
    """Paint the edge of a tile that lies on a later page, and peeps out from behind."""
    return shadowed(cache, cache.svg(path(rounded(40, height, 12, 0), colour), 40, height))


class TablePicker:
    """The picker keeps the house games at the left, and turns the other tables at the right.

    It opens at the page that has `chosen`. Turning a page never changes the choice, and calls
    `on_turn`, because `widgets` is then a new list.
    """

    def __init__(self, offered: TableList, chosen: Rules, on_turn: Callable[[], None]) -> None:
        self._offered, self.chosen, self._on_turn = offered, chosen, on_turn
        saved = list(offered.catalogue.saved.values())
        self._house, *self._pages = _pages(offered.including(chosen), saved)
        self._house_tiles = self._tiles_of(self._house, _LEFT_SIDE)
        self._back = ArrowButton("left", _BACK, partial(self._turn, -1), Action.PREVIOUS_PAGE)
        self._forward = ArrowButton("right", _FORWARD, partial(self._turn, 1), Action.NEXT_PAGE)
        self._open(next((n for n, page in enumerate(self._pages) if chosen in page.tables), 0))

    @property
    def chosen_tile(self) -> TableTile | None:
        """Return the tile that has the tick, or None if its page has been turned away."""
        return next((tile for tile in self._tiles if tile.chosen), None)

    @property
    def widgets(self) -> list[Widget]:
        """Return the tiles that are in sight, and the arrows that have somewhere to go."""
        forward = [self._forward] if self._tables_ahead else []
        return [*self._tiles, *forward, *([self._back] if self._page else [])]

    @property
    def _tiles(self) -> list[TableTile]:
        return [*self._house_tiles, *self.page_tiles]

    @property
    def _tables_ahead(self) -> int:
        return sum(len(page.tables) for page in self._pages[self._page + 1 :])

    def _tiles_of(self, page: _Page, side: FRect) -> list[TableTile]:
        return [
            TableTile(rules, box, self._choose, self._offered.edge_line(rules, plain_edge))
            for rules, box in zip(page.tables, layout.row(side, _TILES_A_SIDE, 20), strict=False)
        ]

    def _open(self, page: int) -> None:
        self._page = page
        #: The tiles at the right, which the arrows turn.
        self.page_tiles = self._tiles_of(self._pages[page], _RIGHT_SIDE)
        self._choose(self.chosen)

    def _turn(self, way: int) -> None:
        self._open(self._page + way)
        self._on_turn()

    def _choose(self, rules: Rules) -> None:
        self.chosen = rules
        for tile in self._tiles:
            tile.chosen = tile.rules == rules

    def draw_behind(self, canvas: Canvas) -> None:
        """Draw all but the widgets: the groups' headings, and the signs that more tables follow."""
        for page, side in ((self._house, _LEFT_SIDE), (self._pages[self._page], _RIGHT_SIDE)):
            heading, note = page.group
            draw_heading(canvas, heading, (side.centerx, 325), side.width, theme.ENGRAVED.sized(18))
            canvas.text(note, theme.NOTE.tinted(theme.IVORY), (side.centerx, 353))
        if ahead := self._tables_ahead:
            last = self.page_tiles[-1].box
            for out, colour in ((20, "#7F8370"), (10, "#ADA992")):
                edge = _peeping_edge(last.height - 2 * out, colour)
                canvas.put(edge, (last.right - 20 + out, last.centery))
            _draw_caption(canvas, _FORWARD, f"{ahead} more", "tables" if ahead > 1 else "table")
        if self._page:
            _draw_caption(canvas, _BACK, "Back")


def _draw_caption(canvas: Canvas, arrow: FRect, *lines: str) -> None:
    """Draw a few short lines under an arrow."""
    style = theme.NOTE.tinted(theme.GLEAM)
    with canvas.transcript.set_aside():  # the arrow has a name of its own
        for row, line in enumerate(lines, 1):
            canvas.text(line, style, (arrow.centerx, arrow.bottom + 22 * row))
