"""This module has the widget for picking one of a few values."""

from collections.abc import Callable
from typing import Generic, TypeVar

from pygame import Event, FRect

from sprites.paint import plates, theme
from sprites.paint.canvas import Canvas
from sprites.widgets.actions import Action, means
from sprites.widgets.description import Description, WidgetRole
from sprites.widgets.widget import Widget

Value = TypeVar("Value")


class Chooser(Widget, Generic[Value]):
    """A chooser shows one value between two arrows. `options` gives each value its words."""

    repeats = True
    pushable = False
    takes_pick = True

    def __init__(
        self,
        box: FRect,
        options: dict[Value, str],
        value: Value,
        on_change: Callable[[], object] = lambda: None,
        *,
        name: str,
    ) -> None:
        super().__init__(box)
        #: What a screen reader calls it.
        self.name = name
        self._options, self.value, self._on_change = options, value, on_change

    def offer(self, options: dict[Value, str], value: Value) -> None:
        """Show `value`, among new options. `on_change` is not called."""
        self._options, self.value = options, value

    def describe(self) -> Description:
        return Description(WidgetRole.SPIN_BUTTON, self.name, self._options[self.value])

    @property
    def can_step(self) -> bool:
        return True

    def step(self, way: int) -> None:
        """Go to the next value with 1, or the one before with -1, wrapping round at the ends."""
        values = list(self._options)
        self.value = values[(values.index(self.value) + way) % len(values)]
        self._on_change()

    def click(self, event: Event) -> None:
        self.step(-1 if event.pos[0] < self.box.left + self.box.width / 3 else 1)

    def handle(self, event: Event) -> bool:
        if not means(event, Action.LEFT, Action.RIGHT, Action.NEXT_CHOICE, Action.PICK):
            return False
        self.step(-1 if means(event, Action.LEFT) else 1)
        return True

    def draw(self, canvas: Canvas) -> None:
        box = self.box
        if self.enabled:
            tone = plates.DARK_LIT if canvas.hovers(box) else plates.DARK
            style, trim = theme.STRONG, theme.BRASS_LIGHT
        else:
            tone, style, trim = plates.WELL, theme.STRONG.tinted(theme.FADED), plates.WELL.edge[0]
        plates.draw_plate(canvas, box, tone)
        canvas.text(self._options[self.value], style, box.center, width=box.width - 76)
        for name, x in (("left", box.left + 24), ("right", box.right - 24)):
            canvas.put(plates.icon(name, 18, trim), (x, box.centery))
