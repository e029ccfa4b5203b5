"""A scene that is a whole table."""

from pygame import FRect

from game import View
from scenes.core.context import Context
from scenes.core.stack import Scene
from sprites.paint.canvas import Canvas
from sprites.table.stage import Stage


class TableScene(Scene):
    opaque = True

    def __init__(self, context: Context, stage: Stage) -> None:
        super().__init__()
        self.context, self.stage = context, stage

    @property
    def view(self) -> View:
        return self.stage.view

    def fit(self, bounds: FRect) -> None:
        self.stage.fit(bounds)

    def leave(self) -> None:
        self.context.stack.remove(self)

    def draw(self, canvas: Canvas) -> None:
        self.stage.draw(canvas, self.context.settings.four_colour)
