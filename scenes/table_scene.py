"""A scene that is a whole table."""

from __future__ import annotations

from typing import TYPE_CHECKING

from game.view import View
from scenes.stack import Scene
from sprites.canvas import Canvas
from sprites.stage import Stage, props
from sprites.studio import Studio

if TYPE_CHECKING:
    from scenes.app import App


class TableScene(Scene):
    opaque = True

    def __init__(self, app: App, name: str, view: View) -> None:
        super().__init__(app)
        self.name = name
        self.stage = Stage(name, view)
        self._prepared: tuple[Studio, bool] | None = None

    @property
    def view(self) -> View:
        """The view that is on the screen, which trails the engine's while cards fly."""
        return self.stage.view

    def draw(self, canvas: Canvas) -> None:
        four_colour = self.app.settings.four_colour
        if self._prepared != (canvas.studio, four_colour):
            self._prepared = canvas.studio, four_colour
            canvas.studio.prepare(props(canvas, four_colour))
        self.stage.draw(canvas, four_colour)
