"""This module shows a table that can be chosen, as a card with its emblem."""

from collections.abc import Callable

from pygame import Event, FRect, Surface

from game import Rules
from game.tables.words import tile_lines
from sprites.paint import theme
from sprites.paint.canvas import Canvas
from sprites.paint.effects import shadowed, widened
from sprites.paint.pictures import PictureCache, picture
from sprites.paint.plates import disc, focus_ring, icon
from sprites.paint.shapes import gradient, path, rounded
from sprites.table.emblems import emblem_of, emblem_picture
from sprites.widgets import Action, Widget, means
from sprites.widgets.description import Description, WidgetRole

_NAME = theme.Style(theme.Face.SERIF_BOLD, 28, theme.INK)
_LINE = theme.BODY.tinted("#3A3222").sized(19)
_EDGE = theme.STRONG.tinted(theme.SEPIA).sized(17)
_EMBLEM_HEIGHT = 102


@picture
def _stock(cache: PictureCache, width: float, height: float, lit: bool) -> Surface:
    """Paint a blank ivory card with a shadow, which is brighter if it is `lit`."""
    shades = ("#FFFBEE", "#F1EADA") if lit else ("#EDE5CF", "#DED5BC")
    shapes = gradient("stock", height, *shades) + path(rounded(72, height, 12, 0), "url(#stock)")
    narrow = shadowed(cache, cache.svg(shapes, 72, height))
    return widened(narrow, narrow.width + cache.px(width - 72))


class TableTile(Widget):
    """A tile describes a table, and passes its rules to `choose` when it is picked.

    `edge` returns the table's edge in words, or "" until that is known.
    """

    pushable = False
    repeats = True
    radius = 12

    def __init__(
        self, rules: Rules, box: FRect, choose: Callable[[Rules], None], edge: Callable[[], str]
    ) -> None:
        super().__init__(box)
        self.rules, self._choose, self._edge = rules, choose, edge
        self.chosen = False
        self._emblem = emblem_of(rules)

    def describe(self) -> Description:
        return Description(WidgetRole.RADIO_BUTTON, self.rules.name, is_on=self.chosen)

    def activate(self) -> None:
        self._choose(self.rules)

    def handle(self, event: Event) -> bool:
        """Pick this table on Space or Enter. Once it is picked, Enter is for sitting down."""
        picks = means(event, Action.NEXT_CHOICE if self.chosen else Action.PRESS_FOCUSED)
        if picks:
            self.activate()
        return picks

    def draw(self, canvas: Canvas) -> None:
        box = self.box
        lit = self.chosen or canvas.hovers(box)
        width, height = map(round, box.size)
        canvas.put(_stock(width, height, lit), box.center)
        x, room = box.centerx, width - 22
        emblem = emblem_picture(self._emblem, room, _EMBLEM_HEIGHT)
        canvas.put(emblem, (x, box.top + 11 + _EMBLEM_HEIGHT / 2))
        canvas.text(self.rules.name, _NAME, (x, box.top + 136), width=room)
        for row, line in enumerate(tile_lines(self.rules)):
            canvas.text(line, _LINE, (x, box.top + 164 + 22 * row), width=room)
        canvas.fill("#C9B98E", FRect(box.left + 22, box.top + 202, width - 44, 1))
        canvas.text(self._edge(), _EDGE, (x, box.top + 217), width=room)
        if self.chosen:
            canvas.put(focus_ring(width, height, self.radius, theme.BRASS), box.center)
            corner = box.right - 16, box.top + 16
            canvas.put(disc(38, theme.BRASS_LIGHT, inlaid=False), corner)
            canvas.put(icon("tick", 22, theme.INK), corner)
