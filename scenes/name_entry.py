"""The welcome: the dealer asks for a name, and the player picks a table."""

from collections.abc import Callable
from functools import partial

from pygame import Event, FRect

from game import Card, Rules
from game.text import DEFAULT_NAME, NAME_LENGTH, counted, player_name
from game.words.rules import stakes
from scenes.core.context import Context
from scenes.core.stack import Scene
from sprites.paint import theme
from sprites.paint.canvas import Canvas
from sprites.paint.fonts import undrawable
from sprites.paint.plates import draw_heading, wordmark
from sprites.table import layout
from sprites.table.card import card_picture
from sprites.table.faces import Deck
from sprites.table.felt import draw_felt
from sprites.widgets import ENTER, ArrowButton, Button, Controls, TableTile, TextField, Widget

_NAME, _SIT = FRect(600, 338, 400, 60), FRect(650, 766, 300, 64)
_EARLIER, _LATER = FRect(100, 570, 48, 70), FRect(1452, 570, 48, 70)
_TILES = layout.row(FRect(170, 476, 1260, 258), 4, 28)
_SHOWPIECES = (
    (Card("Q", "H"), (176, 232), 9),
    (Card("A", "S"), (290, 226), -3),
    (Card("A", "H"), (1310, 226), 3),
    (Card("K", "S"), (1424, 232), -9),
)


class NameEntry(Scene):
    opaque = True

    def __init__(
        self, context: Context, name: str, rules: Rules, on_sit: Callable[[str, Rules], None]
    ) -> None:
        super().__init__()
        self._context, self._offered, self._on_sit = context, context.tables, on_sit
        self._field = TextField(_NAME, name, NAME_LENGTH)
        self._field.placeholder = DEFAULT_NAME
        self._seat = Button("Take a seat", _SIT, self._sit, "Enter", ENTER, True)
        self._arrows = [
            ArrowButton("left", _EARLIER, partial(self._slide, -1)),
            ArrowButton("right", _LATER, partial(self._slide, 1)),
        ]
        self._tiles: list[TableTile] = []
        self.controls = Controls([self._field], self._field)
        self.show(rules)

    @property
    def name(self) -> str:
        return player_name(self._field.text)

    def show(self, rules: Rules) -> None:
        self._listed = self._offered.catalogue
        self._tables, self._first = self._offered.including(rules), 0
        self._slide_to(rules)

    def _slide_to(self, rules: Rules) -> None:
        """Choose a table, and slide the row just far enough to show it."""
        place = self._tables.index(rules)
        self._first = min(place, max(self._first, place - len(_TILES) + 1))
        tables = self._tables[self._first :]
        self._tiles = [
            TableTile(each, box, self._choose, self._offered.edge_line(each))
            for each, box in zip(tables, _TILES, strict=False)
        ]
        self._choose(rules)
        row: list[Widget] = [*self._tiles]
        if len(self._tables) > len(_TILES):
            row = [self._arrows[0], *row, self._arrows[1]]
        self.controls.widgets = [self._field, *row, self._seat]
        self.controls.focus(self.controls.focused or self._field)

    def _slide(self, way: int) -> None:
        beyond = self._first + (len(_TILES) if way > 0 else -1)
        self._slide_to(self._tables[beyond % len(self._tables)])

    def _choose(self, rules: Rules) -> None:
        self.rules = rules
        for tile in self._tiles:
            tile.chosen = tile.rules == rules

    def _sit(self) -> None:
        self._on_sit(self.name, self.rules)

    def handle(self, event: Event) -> None:
        before = self.controls.focused
        super().handle(event)
        focused = self.controls.focused
        if isinstance(focused, TableTile) and focused is not before:
            # Among the tiles the choice follows the focus. From outside, the focus goes to it.
            if isinstance(before, TableTile):
                self._choose(focused.rules)
            self.controls.focus(next(tile for tile in self._tiles if tile.rules == self.rules))

    def update(self, seconds: float) -> bool:
        if self._listed is not self._offered.catalogue:
            offered = [*self._offered.catalogue.tables, *self._offered.visitors]
            self.show(self.rules if self.rules in offered else offered[0])
        return False

    def draw(self, canvas: Canvas) -> None:
        draw_felt(canvas)
        for card, at, angle in _SHOWPIECES:
            canvas.put(
                card_picture(card, Deck(self._context.settings.four_colour), 0.84, angle), at
            )
        small = theme.ENGRAVED.sized(18)
        draw_heading(canvas, "No Dice! presents", (800, 98), 580, small)
        canvas.put(wordmark(724), (800, 184))
        canvas.text(stakes(self.rules), theme.ASIDE, (800, 262), width=800)
        ask = theme.LABEL.tinted(theme.IVORY).sized(17)
        canvas.text("The dealer asks: what is your first name?", ask, (800, 310))
        if missing := undrawable(self._field.text):
            letters = counted(len(missing), "letter")
            note = f"No font on this computer can draw {letters} of this name. A box stands in."
            canvas.text(note, theme.STRONG.tinted(theme.GLEAM).sized(19), (800, 413))
        draw_heading(canvas, "Choose your table", (800, 442), 1260, small)
        self.controls.draw(canvas)
