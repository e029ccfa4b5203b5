"""This module has the base of every scene that draws a whole table."""

from collections.abc import Iterable

from pygame import FRect

from game import View
from game.counting.at_table import count
from game.counting.choices import Counting
from scenes.core.context import Context
from scenes.core.stack import Scene
from scenes.journal.placing_log import back_in_use
from sprites.paint.canvas import Canvas
from sprites.paint.pictures import Picture
from sprites.panels.coach_panel import draw_count
from sprites.table.stage import Stage


class TableScene(Scene):
    """A table scene fills the window with the felt, cards and banner of its `stage`."""

    opaque = True

    def __init__(self, context: Context, stage: Stage) -> None:
        super().__init__()
        self.context, self.stage = context, stage
        stage.prize_back = lambda: back_in_use(context, stage.names)

    @property
    def view(self) -> View:
        return self.stage.view

    def fit(self, bounds: FRect) -> None:
        self.stage.fit(bounds)

    def pictures(self) -> Iterable[Picture]:
        return self.stage.pictures(self.context.canvas, self.context.settings.four_colour)

    def leave(self) -> None:
        """Close this table, and all that lies above it."""
        self.context.stack.remove(self)

    @property
    def hides_numbers(self) -> bool:
        """Return whether the player keeps the count and judges the decks unaided."""
        return False

    def draw(self, canvas: Canvas) -> None:
        self.stage.draw(canvas, self.context.settings.four_colour, not self.hides_numbers)

    def draw_count(self, canvas: Canvas, counting: Counting | None) -> None:
        """Draw the count, if the player is `counting` and it is not hidden."""
        if counting and not self.hides_numbers:
            draw_count(
                canvas, self.stage.count_box, counting.system, count(self.view, counting.system)
            )
