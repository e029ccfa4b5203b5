"""This module has the welcome screen, where the player gives a name and picks a table."""

from collections.abc import Callable, Sequence

from pygame import Event, FRect

from game import Card, Rules
from game.tables.words import stakes
from game.text import DEFAULT_NAME, NAME_LENGTH, counted, player_name
from scenes.core.context import Context
from scenes.core.stack import Scene
from scenes.welcome.door import Door
from scenes.welcome.table_pages import TablePages
from scenes.welcome.table_tile import TableTile
from sprites.paint import theme
from sprites.paint.canvas import Canvas
from sprites.paint.fonts import undrawable
from sprites.paint.pictures import Picture, Point
from sprites.paint.plates import draw_heading, wordmark
from sprites.table.card import card_picture
from sprites.table.faces import Deck
from sprites.table.felt import draw_felt
from sprites.widgets import Action, Button, Controls, TextField

_NAME = FRect(600, 338, 400, 60)
_SIT = FRect(650, 766, 300, 64)
_WORDMARK_WIDTH = 724
_SHOWPIECES = (
    (Card("Q", "H"), (176, 232), 9),
    (Card("A", "S"), (290, 226), -3),
    (Card("A", "H"), (1310, 226), 3),
    (Card("K", "S"), (1424, 232), -9),
)


class NameEntry(Scene):
    """This scene starts with `name` and `rules` filled in, and passes the choice to `on_sit`."""

    opaque = True

    def __init__(
        self,
        context: Context,
        name: str,
        rules: Rules,
        on_sit: Callable[[str, Rules], None],
        doors: Sequence[Door],
    ) -> None:
        super().__init__()
        self._context, self._offered, self._on_sit = context, context.tables, on_sit
        # At launch, another core can paint these while this one reads the tables.
        context.paint_ahead([*self._showpieces().values(), wordmark(_WORDMARK_WIDTH)])
        self._field = TextField(_NAME, name, NAME_LENGTH)
        self._field.placeholder = DEFAULT_NAME
        self._seat = Button("Take a seat", _SIT, self._sit, Action.CONFIRM, gold=True)
        self._doors = doors
        self.controls = Controls([self._field], self._field)
        self.show(rules)

    @property
    def name(self) -> str:
        return player_name(self._field.text)

    @property
    def rules(self) -> Rules:
        return self._pages.chosen

    def show(self, rules: Rules) -> None:
        """Choose a table, and turn to the page that has it."""
        offered = self._offered
        self._listed = offered.catalogue
        self._pages = TablePages(offered.including(rules), rules, offered.edge_line, self._lay_out)
        self._lay_out()

    def _lay_out(self) -> None:
        """List the controls anew. The focus stays among the tables if it was there."""
        before = self.controls.focused
        self.controls.focus(None)
        self.controls.widgets = [self._field, *self._pages.widgets, self._seat, *self._doors]
        kept = before in (None, self._field, self._seat, *self._doors)
        self.controls.focus((before or self._field) if kept else self._pages.chosen_tile)

    def _sit(self) -> None:
        self._on_sit(self.name, self.rules)

    def handle(self, event: Event) -> None:
        before = self.controls.focused
        super().handle(event)
        focused = self.controls.focused
        if isinstance(focused, TableTile) and focused is not before:
            # Among the tiles the choice follows the focus. From outside, the focus goes to it.
            if isinstance(before, TableTile):
                focused.activate()
            self.controls.focus(self._pages.chosen_tile)

    def update(self, seconds: float) -> bool:
        if self._listed is not self._offered.catalogue:
            offered = [*self._offered.catalogue.tables, *self._offered.visitors]
            self.show(self.rules if self.rules in offered else offered[0])
        for door in self._doors:
            door.show_for(self.name)
        return False

    def _showpieces(self) -> dict[Point, Picture]:
        deck = Deck(self._context.settings.four_colour)
        return {at: card_picture(card, deck, 0.84, angle) for card, at, angle in _SHOWPIECES}

    def draw(self, canvas: Canvas) -> None:
        draw_felt(canvas)
        for at, card in self._showpieces().items():
            canvas.put(card, at)
        small = theme.ENGRAVED.sized(18)
        draw_heading(canvas, "No Dice! presents", (800, 98), 580, small)
        canvas.put(wordmark(_WORDMARK_WIDTH), (800, 184))
        canvas.text(stakes(self.rules), theme.ASIDE, (800, 262), width=800)
        ask = theme.LABEL.tinted(theme.IVORY)
        canvas.text("The dealer asks: what is your first name?", ask, (800, 310))
        if missing := undrawable(self._field.text):
            letters = counted(len(missing), "letter")
            note = f"No font on this computer can draw {letters} of this name. A box stands in."
            canvas.text(note, theme.STRONG.tinted(theme.GLEAM).sized(19), (800, 416))
        draw_heading(canvas, "Choose your table", (800, 442), 1260, small)
        self._pages.draw_behind(canvas)
        self.controls.draw(canvas)
