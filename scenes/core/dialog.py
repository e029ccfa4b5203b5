"""This module has the base of every window that opens inside the game."""

from pygame import Event, FRect

from scenes.core.context import Context
from scenes.core.stack import Scene
from sprites.paint import theme
from sprites.paint.canvas import Canvas
from sprites.paint.plates import crest, window_frame
from sprites.paint.tween import Tween, ease_out
from sprites.table.layout import BANNER_HEIGHT, MENU_HEIGHT
from sprites.widgets import Action, Button, means

#: How long a window that nobody asked for ignores input that was meant for something else.
DEAF_SECONDS = 0.25


def centred(width: float, height: float) -> FRect:
    """Return a box of this size in the middle of the felt, in table units."""
    return FRect(0, 0, width, height).move_to(center=(800, 524))


class Dialog(Scene):
    """A dialog is a framed window, with a title, over the dimmed table.

    A subclass sets `self.controls` and writes `draw_content`.
    """

    #: Whether Esc closes it.
    dismissable = True
    #: Whether it opens unasked, and so fades in and ignores input for a moment.
    opens_by_itself = False

    def __init__(self, context: Context, title: str, box: FRect) -> None:
        super().__init__()
        self.context, self.title, self.box = context, title, box
        self._listens_from = context.now + (DEAF_SECONDS if self.opens_by_itself else 0)
        self.entrance = Tween(0.16 if self.opens_by_itself else 0)

    def close(self) -> None:
        self.context.stack.remove(self)

    def close_button(self, x: float | None = None) -> Button:
        """Return a Close button for the foot of the window, centred on `x` or in the middle."""
        box = FRect(0, 0, 200, 52).move_to(center=(x or self.box.centerx, self.box.bottom - 54))
        return Button("Close", box, self.close, Action.BACK, Action.CONFIRM, gold=True)

    def handle(self, event: Event) -> None:
        if self.context.now >= self._listens_from:
            self.take(event)

    def take(self, event: Event) -> None:
        """Take an event that came once the window was ready for it."""
        if not self.controls.handle(event) and self.dismissable and means(event, Action.BACK):
            self.close()

    def update(self, seconds: float) -> bool:
        self.refresh()
        self.entrance.advance(self.context.paced(seconds))
        return not self.entrance.done

    def refresh(self) -> None:
        """Take up the results of any background jobs. This is called in every frame."""

    def draw(self, canvas: Canvas) -> None:
        self.draw_backdrop(canvas)
        box = self.box
        with canvas.entering(ease_out(self.entrance.share)):
            canvas.put(window_frame(*box.size), box.center)
            self.draw_crest(canvas)
            with canvas.transcript.set_aside() as title:
                self.draw_title(canvas)
            if title:
                canvas.transcript.title = ". ".join(each.text for each in title)
            self.draw_content(canvas)
            self.controls.draw(canvas)

    def draw_title(self, canvas: Canvas) -> None:
        box = self.box
        canvas.text(self.title, theme.TITLE, (box.centerx, box.top + 58), width=box.width - 90)

    def draw_crest(self, canvas: Canvas) -> None:
        """Draw the ornament on the window's top edge."""
        canvas.put(crest(), (self.box.centerx, self.box.top - 15))

    def draw_backdrop(self, canvas: Canvas) -> None:
        """Draw what lies between the table and the window. By default it dims the felt."""
        canvas.dim(spared=MENU_HEIGHT + BANNER_HEIGHT if self.context.stack.view else 0)

    def draw_content(self, canvas: Canvas) -> None:
        """Draw all that is inside the frame, apart from the title and the controls."""
        raise NotImplementedError
