"""This module has the widgets for building a bet from chips."""

from collections.abc import Callable

from pygame import FRect

from sprites.paint.canvas import Canvas
from sprites.paint.plates import disc
from sprites.table.chip import LARGE, Stack, chips_in_rack, draw_stack
from sprites.table.felt import betting_circle
from sprites.widgets import Widget
from sprites.widgets.description import Description, WidgetRole


class ChipButton(Widget):
    """This is a chip in the rack, worth `value` dollars. Pressing it calls `add` with that."""

    repeats = True

    def __init__(self, value: int, box: FRect, add: Callable[[int], None]) -> None:
        super().__init__(box)
        self.value, self._add = value, add
        self.radius = box.width / 2 - 1

    def describe(self) -> Description:
        return Description(WidgetRole.BUTTON, f"Add a ${self.value} chip")

    def activate(self) -> None:
        self._add(self.value)

    def draw(self, canvas: Canvas) -> None:
        x, y = self.box.center
        canvas.put(disc(self.box.width, "#0B2018", inlaid=False), (x, y))
        lift = 6 if self.enabled and canvas.hovers(self.box) and not self.held else 0
        chips = chips_in_rack(self.value, self.box.width - 13)
        canvas.put(chips, (x, y - 1 - lift), opacity=1 if self.enabled else 0.3)


class BettingCircle(Widget):
    """This shows the stack of chips that is being built. A click takes its top chip back."""

    repeats = True

    def __init__(self, box: FRect, take_back: Callable[[], None]) -> None:
        super().__init__(box)
        self.radius = box.width / 2 - 1
        self.stack: Stack = ()
        #: Whether the stack is only a suggestion, and so is drawn as a ghost.
        self.is_faint = False
        self._take_back = take_back

    def describe(self) -> Description:
        return Description(WidgetRole.BUTTON, "Take the top chip back")

    def activate(self) -> None:
        self._take_back()

    def draw(self, canvas: Canvas) -> None:
        canvas.put(betting_circle(self.box.width), self.box.center)
        with canvas.faded(0.45 if self.is_faint else 1):
            draw_stack(canvas, self.stack, self.box.center, LARGE)
