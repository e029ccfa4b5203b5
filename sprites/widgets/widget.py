"""This module has the base of every widget."""

from pygame import Event, FRect

from sprites.paint.canvas import Canvas
from sprites.paint.pictures import Point
from sprites.widgets.actions import Action
from sprites.widgets.description import Description


class Widget:
    """A widget is a part of the screen that can be clicked or focused. `box` is in table units."""

    #: The actions that activate it wherever the focus is.
    shortcuts: tuple[Action, ...] = ()
    #: Whether quick clicks each count. Otherwise a double click is one click.
    repeats = False
    #: Whether Enter and Space activate it while it has the focus.
    pushable = True
    #: Whether it takes a controller's A while it has the focus, although it is not `pushable`.
    takes_pick = False
    #: Whether typed text goes to it while it has the focus.
    takes_text = False
    #: The corner radius of the focus ring, or 0 for cut corners.
    radius = 0.0

    def __init__(self, box: FRect) -> None:
        self.box = box
        self.enabled = True
        self.shown = True
        self.focused = False
        #: Whether the mouse button is down on it.
        self.held = False
        #: Whether the focus is on another widget, which a controller's A would press instead.
        self.is_passed_over = False

    @property
    def can_step(self) -> bool:
        """Return whether it has a value that `step` changes."""
        return False

    def step(self, way: int) -> None:
        """Go to the next value with 1, or the one before with -1."""

    def describe(self) -> Description:
        """Return its role, name and value for a screen reader, which also reads the text on it."""
        raise NotImplementedError

    def covers(self, point: Point) -> bool:
        """Return whether a click at this point is on the widget."""
        return self.box.collidepoint(point)

    def activate(self) -> None:
        """Do what the widget is for."""

    def click(self, event: Event) -> None:
        """Respond to the mouse button coming up on the widget, at `event.pos`."""
        self.activate()

    def handle(self, event: Event) -> bool:
        """Take a key or some text while the widget has the focus. Return whether it was used."""
        return False

    def draw(self, canvas: Canvas) -> None:
        raise NotImplementedError
