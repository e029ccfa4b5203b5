"""This module has the widgets for a choice that is on or off."""

from collections.abc import Callable

from pygame import FRect, Surface

from sprites.paint import theme
from sprites.paint.canvas import LEFT, Canvas
from sprites.paint.pictures import PictureCache, picture
from sprites.paint.plates import icon, outline_box
from sprites.paint.shapes import circle, moved, path, rounded
from sprites.widgets.description import Description, WidgetRole
from sprites.widgets.widget import Widget

_WIDTH = 56
_HEIGHT = 30
_TICK_BOX = 28


@picture
def _slider(cache: PictureCache, *, is_on: bool) -> Surface:
    """Paint the track and its knob, which is at the right while the switch is on."""
    track, knob = (theme.BRASS, "#151A19") if is_on else ("#0B1110", theme.MIST)
    shapes = (
        path(rounded(_WIDTH, _HEIGHT, _HEIGHT / 2 - 1, 1), track, theme.BRASS_DARK, 1.5),
        moved(_WIDTH - 15 if is_on else 15, _HEIGHT / 2, path(circle(10), knob)),
    )
    return cache.svg("".join(shapes), _WIDTH, _HEIGHT)


class Switch(Widget):
    """A switch shows whether `is_on` returns True, and passes the opposite to `turn` if pressed."""

    radius = _HEIGHT / 2
    repeats = True

    def __init__(
        self, label: str, box: FRect, is_on: Callable[[], bool], turn: Callable[[bool], object]
    ) -> None:
        super().__init__(box)
        self.label, self._is_on, self._turn = label, is_on, turn

    def describe(self) -> Description:
        return Description(WidgetRole.SWITCH, self.label, is_on=self._is_on())

    def activate(self) -> None:
        self._turn(not self._is_on())

    def draw(self, canvas: Canvas) -> None:
        left, y = self.box.midleft
        taken = self._draw_state(canvas) + 12
        ink = theme.GLEAM if canvas.hovers(self.box) else theme.IVORY
        style = theme.STRONG.sized(19).tinted(ink)
        canvas.text(self.label, style, (left + taken, y), LEFT, self.box.width - taken)

    def _draw_state(self, canvas: Canvas) -> float:
        """Draw what shows whether it is on, at the left of its box, and return its width."""
        canvas.put(_slider(is_on=self._is_on()), self.box.midleft, LEFT)
        return _WIDTH


class TickBox(Switch):
    """A tick box is a switch for one item of a list."""

    radius = 5

    def describe(self) -> Description:
        return super().describe()._replace(role=WidgetRole.CHECK_BOX)

    def _draw_state(self, canvas: Canvas) -> float:
        middle = self.box.left + _TICK_BOX / 2, self.box.centery
        canvas.put(outline_box(_TICK_BOX, _TICK_BOX, 4, theme.BRASS), middle)
        if self._is_on():
            canvas.put(icon("tick", 20, theme.GAIN), middle)
        return _TICK_BOX
