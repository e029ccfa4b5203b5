"""Picking one of a few values."""

from collections.abc import Callable
from typing import Generic, TypeVar

import pygame
from pygame import Event, FRect

from sprites.paint import plates, theme
from sprites.paint.canvas import Canvas
from sprites.widgets.controls import Widget, pressed

Value = TypeVar("Value")


class Chooser(Widget, Generic[Value]):
    """Shows one value between two arrows. `options` gives each value its words."""

    repeats = True
    pushable = False

    def __init__(
        self,
        box: FRect,
        options: dict[Value, str],
        value: Value,
        on_change: Callable[[], object] = lambda: None,
    ) -> None:
        super().__init__(box)
        self._options, self.value, self._on_change = options, value, on_change

    def step(self, way: int) -> None:
        values = list(self._options)
        self.value = values[(values.index(self.value) + way) % len(values)]
        self._on_change()

    def click(self, event: Event) -> None:
        self.step(-1 if event.pos[0] < self.box.left + self.box.width / 3 else 1)

    def handle(self, event: Event) -> bool:
        if not pressed(event, pygame.K_LEFT, pygame.K_RIGHT, pygame.K_SPACE):
            return False
        self.step(-1 if event.key == pygame.K_LEFT else 1)
        return True

    def draw(self, canvas: Canvas) -> None:
        box = self.box
        plates.draw_plate(canvas, box, plates.DARK_LIT if canvas.hovers(box) else plates.DARK)
        canvas.text(self._options[self.value], theme.STRONG, box.center, width=box.width - 76)
        for name, x in (("left", box.left + 24), ("right", box.right - 24)):
            canvas.put(plates.icon(name, 18, theme.BRASS_LIGHT), (x, box.centery))
