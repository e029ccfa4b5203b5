"""A table to choose, shown as a card with its emblem."""

from collections.abc import Callable

from pygame import Event, FRect, Surface

from game import Rules
from game.tables.words import tagline
from sprites.paint import theme
from sprites.paint.canvas import Canvas
from sprites.paint.effects import shadowed, widened
from sprites.paint.pictures import PictureCache, picture
from sprites.paint.plates import disc, focus_ring, icon
from sprites.paint.shapes import gradient, path, rounded
from sprites.table.emblems import emblem_of, emblem_picture
from sprites.widgets import Action, means
from sprites.widgets.controls import Widget

_NAME = theme.Style(theme.Face.SERIF_BOLD, 29, theme.INK)
_LINE = theme.BODY.tinted("#3A3222").sized(21)


@picture
def _stock(cache: PictureCache, width: float, height: float, lit: bool) -> Surface:
    shades = ("#FFFBEE", "#F1EADA") if lit else ("#EDE5CF", "#DED5BC")
    shapes = gradient("stock", height, *shades) + path(rounded(72, height, 12, 0), "url(#stock)")
    narrow = shadowed(cache, cache.svg(shapes, 72, height))
    return widened(narrow, narrow.width + cache.px(width - 72))


class TableTile(Widget):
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

    def activate(self) -> None:
        self._choose(self.rules)

    def handle(self, event: Event) -> bool:
        return means(event, Action.NEXT_CHOICE)

    def draw(self, canvas: Canvas) -> None:
        box = self.box
        lit = self.chosen or canvas.hovers(box)
        width, height = map(round, box.size)
        canvas.put(_stock(width, height, lit), box.center)
        canvas.put(emblem_picture(self._emblem), (box.centerx, box.top + 83))
        canvas.text(self.rules.name, _NAME, (box.centerx, box.top + 180), width=width - 28)
        canvas.text(tagline(self.rules), _LINE, (box.centerx, box.top + 211), width=width - 28)
        edge = theme.STRONG.tinted(theme.SEPIA).sized(18)
        canvas.text(self._edge(), edge, (box.centerx, box.top + 237), width=width - 28)
        if self.chosen:
            canvas.put(focus_ring(width, height, self.radius, theme.BRASS), box.center)
            corner = box.right - 16, box.top + 16
            canvas.put(disc(38, theme.BRASS_LIGHT, inlaid=False), corner)
            canvas.put(icon("tick", 22, theme.INK), corner)
