"""This module has the welcome screen, where the player gives a name and picks a table."""

from collections.abc import Callable, Sequence

from pygame import Event, FRect

from game import Card, Rules
from game.tables.words import bet_limits, starting_cash
from game.text import DEFAULT_NAME, NAME_LENGTH, caseless, counted, player_name
from scenes.core.context import Context
from scenes.core.stack import Scene
from scenes.welcome.door import Door, line_up
from scenes.welcome.earlier_players import EarlierPlayers, name_buttons
from scenes.welcome.table_picker import TablePicker
from scenes.welcome.table_tile import TableTile
from sprites.paint import theme
from sprites.paint.canvas import LEFT, RIGHT, Canvas
from sprites.paint.fonts import undrawable
from sprites.paint.pictures import Picture, Point
from sprites.paint.plates import draw_heading, wordmark
from sprites.table.card import card_picture
from sprites.table.faces import Deck
from sprites.table.felt import felt
from sprites.widgets import Action, Button, Controls, TextField
from sprites.widgets.actions import BINDINGS

_NAME = FRect(640, 226, 320, 54)
_SEAT = FRect(590, 638, 420, 66)
_WORDMARK_WIDTH = 548
#: Each card beside the title, with its place and its angle in degrees.
_SHOWPIECES = (
    (Card("Q", "H"), (226, 165), 9),
    (Card("A", "S"), (330, 160), -3),
    (Card("A", "H"), (1270, 160), 3),
    (Card("K", "S"), (1374, 165), -9),
)
_SHOWPIECE_SIZE = 0.66
_ASIDE = theme.ASIDE.sized(23)


class NameEntry(Scene):
    """This scene starts with `name` and `rules` filled in, and passes the choice to `on_sit`.

    It lines up `doors`, which lead to the game's other features, along its foot.
    """

    opaque = True
    defines_terms = False  # its words are plain, and looking for terms would slow the launch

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
        # At launch, another core can paint these while this one does the rest.
        context.paint_ahead([felt(context.canvas.size), *self._showpieces().values()])
        self._field = TextField(_NAME, name, NAME_LENGTH, name="Your first name")
        self._field.placeholder = DEFAULT_NAME
        self._earlier_players = context.service(EarlierPlayers)
        self._other_names: list[str] = []
        self._name_buttons: list[Button] = []
        self._seat = Button("", _SEAT, self._sit, Action.CONFIRM, gold=True)
        self._doors = doors
        line_up(doors)
        self.controls = Controls([self._field], self._field)
        self.show(rules)

    @property
    def name(self) -> str:
        """Return the name in the field, or the default name if it is empty."""
        return player_name(self._field.text)

    @property
    def rules(self) -> Rules:
        """Return the table that has the tick."""
        return self._picker.chosen

    def show(self, rules: Rules) -> None:
        """Choose a table, and turn to the page that has it."""
        self._listed = self._offered.catalogue
        self._picker = TablePicker(self._offered, rules, self._lay_out)
        self._lay_out()
        self._update_words()

    def _lay_out(self) -> None:
        """List the controls anew. If the focused one has gone, the focus stays near its place."""
        before, picker = self.controls.focused, self._picker
        self.controls.focus(None)
        widgets = [self._field, *picker.widgets, self._seat, *self._doors, *self._name_buttons]
        self.controls.widgets = widgets
        if before in widgets:
            self.controls.focus(before)
        elif before and before.box.top > _NAME.bottom:
            self.controls.focus(picker.page_tiles[0])
        else:
            self.controls.focus(self._field)

    def _sit(self) -> None:
        self._on_sit(self.name, self.rules)

    def _take_name(self, name: str) -> None:
        self._field.offer(name)
        self.controls.focus(self._field)

    def handle(self, event: Event) -> None:
        before, among_tables = self.controls.focused, self._picker.widgets
        super().handle(event)
        focused = self.controls.focused
        if focused is before or not isinstance(focused, TableTile) or focused not in among_tables:
            return
        # From tile to tile the tick follows the focus. From elsewhere, the focus goes to the tick.
        if isinstance(before, TableTile):
            focused.activate()
        elif before not in among_tables:
            self.controls.focus(self._picker.chosen_tile or focused)

    def update(self, seconds: float) -> bool:
        if self._listed is not self._offered.catalogue:
            offered = [*self._offered.catalogue.tables, *self._offered.visitors]
            self.show(self.rules if self.rules in offered else offered[0])
        typed = caseless(self.name)
        others = [name for name in self._earlier_players.names() if caseless(name) != typed]
        if others != self._other_names:
            self._other_names = others
            self._name_buttons = name_buttons(self._context, others, self._take_name)
            self._lay_out()
        self._update_words()
        return False

    def _update_words(self) -> None:
        """Make the seat button name the chosen table, and the doors speak to the named player."""
        self._seat.label = f"Take a seat at {self.rules.name}"
        for door in self._doors:
            door.show_for(self.name)

    def _showpieces(self) -> dict[Point, Picture]:
        deck = Deck(self._context.settings.four_colour)
        return {
            at: card_picture(card, deck, _SHOWPIECE_SIZE, angle) for card, at, angle in _SHOWPIECES
        }

    def draw(self, canvas: Canvas) -> None:
        self._draw_question(canvas)
        self._picker.draw_behind(canvas)
        y = _SEAT.centery
        canvas.text(starting_cash(self.rules), _ASIDE, (_SEAT.left - 30, y), RIGHT)
        canvas.text(bet_limits(self.rules), _ASIDE, (_SEAT.right + 30, y), LEFT, 520)
        self.controls.draw(canvas)
        # These come last, to give the other core the most time to paint them.
        for at, card in self._showpieces().items():
            canvas.put(card, at)
        canvas.put_behind(felt(canvas.size), canvas.bounds.center)

    def _draw_question(self, canvas: Canvas) -> None:
        """Draw the title, and the words around the name field."""
        with canvas.transcript.read_as("No Dice! presents Blackjack"):
            draw_heading(canvas, "No Dice! presents", (800, 64), 500, theme.ENGRAVED.sized(18))
        canvas.transcript.add(f"{BINDINGS[Action.READ_ALOUD].cap} repeats any screen.")
        canvas.put(wordmark(_WORDMARK_WIDTH), (800, 126))
        canvas.text("The dealer asks: what is your first name?", _ASIDE, (800, 196))
        if self._name_buttons:
            with canvas.transcript.set_aside():
                canvas.text("or", _ASIDE, (_NAME.right + 30, _NAME.centery))
        if missing := undrawable(self._field.text):
            letters = counted(len(missing), "letter")
            note = f"No font on this computer can draw {letters} of this name. A box stands in."
            canvas.text(note, theme.STRONG.tinted(theme.GLEAM).sized(19), (800, 300))
