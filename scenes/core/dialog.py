"""What every window shares."""

import pygame
from pygame import Event, FRect

from scenes.core.context import Context
from scenes.core.stack import Scene
from sprites.paint import theme
from sprites.paint.canvas import Canvas
from sprites.paint.plates import crest, window_frame
from sprites.paint.tween import Tween, ease_out
from sprites.table.layout import BANNER_HEIGHT, MENU_HEIGHT
from sprites.widgets import ENTER, Button, pressed

#: How long a window that nobody asked for ignores input that was meant for something else.
DEAF_SECONDS = 0.25


def centred(width: float, height: float) -> FRect:
    return FRect(0, 0, width, height).move_to(center=(800, 524))


class Dialog(Scene):
    #: Whether Esc closes it.
    dismissable = True
    opens_by_itself = False

    def __init__(self, context: Context, title: str, box: FRect) -> None:
        super().__init__()
        self.context, self.title, self.box = context, title, box
        self._listens_from = context.now + (DEAF_SECONDS if self.opens_by_itself else 0)
        self._entrance = Tween(0.16 if self.opens_by_itself else 0)

    def close(self) -> None:
        self.context.stack.remove(self)

    def close_button(self, x: float | None = None) -> Button:
        box = FRect(0, 0, 200, 52).move_to(center=(x or self.box.centerx, self.box.bottom - 54))
        return Button("Close", box, self.close, "Esc", ENTER, gold=True)

    def handle(self, event: Event) -> None:
        if self.context.now < self._listens_from or self.controls.handle(event):
            return
        if self.dismissable and pressed(event, pygame.K_ESCAPE):
            self.close()

    def update(self, seconds: float) -> bool:
        self.refresh()
        self._entrance.advance(self.context.paced(seconds))
        return not self._entrance.done

    def refresh(self) -> None:
        """Take up any answers that have come from the background."""

    def draw(self, canvas: Canvas) -> None:
        self.draw_backdrop(canvas)
        box = self.box
        with canvas.entering(ease_out(self._entrance.share)):
            canvas.put(window_frame(*box.size), box.center)
            self.draw_crest(canvas)
            canvas.text(self.title, theme.TITLE, (box.centerx, box.top + 58), width=box.width - 90)
            self.draw_content(canvas)
            self.controls.draw(canvas)

    def draw_crest(self, canvas: Canvas) -> None:
        canvas.put(crest(), (self.box.centerx, self.box.top - 15))

    def draw_backdrop(self, canvas: Canvas) -> None:
        canvas.dim(spared=MENU_HEIGHT + BANNER_HEIGHT if self.context.stack.view else 0)

    def draw_content(self, canvas: Canvas) -> None:
        raise NotImplementedError
