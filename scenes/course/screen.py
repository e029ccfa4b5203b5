"""This module has the base of the course's own screens, which lie on bare felt."""

from pygame import FRect

from game import Table, View
from scenes.core.context import Context
from scenes.core.current_game import CurrentGame
from scenes.core.stack import Scene
from sprites.paint.canvas import Canvas
from sprites.table.banner import Banner, betting_box
from sprites.table.felt import draw_felt


class CourseScreen(Scene):
    """This fills the window with felt, under a banner that has the student's name and `title`."""

    opaque = True

    def __init__(self, context: Context, current: CurrentGame, title: str) -> None:
        super().__init__()
        self.context = context
        self._view = Table(current.rules).view
        self._banner = Banner(current.name, title, current.cash)
        self._banner.title, self._banner.has_box = title, False
        self._banner.has_cash = context.stack.has_game

    @property
    def view(self) -> View:
        return self._view

    def leave(self) -> None:
        """Close this screen, and all that lies above it."""
        self.context.stack.remove(self)

    def corner(self, width: float) -> FRect:
        """Return a box of this width for a control at the right-hand end of the banner."""
        end = betting_box(self.context.canvas.bounds).midright
        return FRect(0, 0, width, 50).move_to(midright=end)

    def draw(self, canvas: Canvas) -> None:
        draw_felt(canvas)
        with canvas.transcript.quietly():  # the cash is beside the point here
            self._banner.draw(canvas)
        self.draw_content(canvas)
        self.controls.draw(canvas)

    def draw_content(self, canvas: Canvas) -> None:
        """Draw what lies on the felt, apart from the controls."""
        raise NotImplementedError
