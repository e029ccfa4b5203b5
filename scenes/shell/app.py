"""This module passes input, time and drawing to the menus and the scenes."""

import pygame
from pygame import Event

from scenes.core import heap
from scenes.core.context import Context
from scenes.core.dialog import Dialog
from scenes.core.jobs import Lane
from scenes.shell.menus import Menus
from scenes.shell.navigator import Navigator
from sprites.paint.canvas import Canvas
from sprites.widgets import Action, MenuBar, means

#: A key that closed a window or a menu does nothing more until it has rested for this long.
_ECHO_SECONDS = 0.4


class App:
    """The app is the whole window: the menu bar, the stack of scenes below it, and notices."""

    def __init__(self, context: Context, navigator: Navigator) -> None:
        self.context, self.navigator, self._stack = context, navigator, context.stack
        self._menus = Menus(context, navigator)
        self.menu_bar = MenuBar(self._menus.titles)
        self._preloaded: object = None
        self._listed = context.tables.catalogue

    def handle(self, raw: Event) -> None:
        """Take one event from pygame."""
        context = self.context
        if raw.type in (pygame.QUIT, pygame.WINDOWCLOSE):
            context.quit()
        receiver = self.menu_bar if self.menu_bar.is_open else self._stack.top
        if event := context.input.translate(raw, context.now, receiver):
            self.dispatch(event)

    def dispatch(self, event: Event) -> None:
        """Give an event that `Input` has translated to the menu bar, or else to the top scene."""
        context = self.context
        if means(event, Action.FULLSCREEN):
            context.toggle_fullscreen()
        elif means(event, Action.HELP):
            self.menu_bar.close()
            self._menus.how_to_play()
        elif context.input.seconds_since_it_closed(event, context.now) < _ECHO_SECONDS:
            context.input.note_closing(event, context.now)  # the key has yet to rest
        else:
            self._pass_on(event)

    def _pass_on(self, event: Event) -> None:
        context, scene, had_menu = self.context, self._stack.top, self.menu_bar.is_open
        if not self.menu_bar.handle(event, context.canvas) and context.takes_input:
            scene.handle(event)
        is_window = isinstance(scene, Dialog) and scene.dismissable
        if (is_window and scene not in self._stack) or (had_menu and not self.menu_bar.is_open):
            context.input.note_closing(event, context.now)

    def update(self, seconds: float) -> bool:
        """Let time pass for the top scene, and return whether anything is moving."""
        scene, context = self._stack.top, self.context
        moving = scene.update(seconds) or scene is not self._stack.top
        self._stack.visible[0].fit(context.canvas.bounds)
        field = None if self.menu_bar.is_open else self._stack.top.text_box
        box = context.display.to_points(context.canvas.pixels(field)) if field else None
        context.input.type_in(box)
        if self._listed is not context.tables.catalogue:
            self._listed = context.tables.catalogue
            self.menu_bar.refresh()
        return moving

    def draw(self) -> None:
        """Describe the whole frame to the canvas."""
        canvas, pointer = self.context.canvas, self.context.input.pointer
        canvas.begin()
        for scene in self._stack.visible:
            has_mouse = scene is self._stack.top and not self.menu_bar.is_open
            canvas.pointer = pointer if has_mouse else None
            scene.draw(canvas)
        self.context.notices.draw(canvas)
        canvas.pointer = pointer
        self.menu_bar.draw(canvas)

    def resized(self) -> None:
        """Start painting for the window's new size, once that has stopped changing."""
        context, display = self.context, self.context.display
        context.canvas.cache.cancel()
        self._preloaded = None  # or it keeps the old pictures while the new ones are painted
        context.canvas = Canvas(display.surface.size)
        self._stack.visible[0].fit(context.canvas.bounds)
        before = display.windowed_size
        display.note_size()
        # A change in the first moments is the window manager's doing, not the player's.
        if display.windowed_size != before and context.now > 1:
            context.change(size=display.windowed_size)

    def preload(self) -> None:
        """Have a table's large pictures painted, once it is on the screen."""
        context, view = self.context, self._stack.view
        look = view and (context.canvas, view.rules, context.settings.four_colour)
        if look and look != self._preloaded:
            self._preloaded = look
            context.jobs.submit(Lane.PAINT, "Freeing memory", heap.give_back_what_is_free)
            context.paint_ahead(self._stack.visible[0].pictures())

    def use_spare_time(self) -> None:
        """Start what can wait until nothing moves."""
        if not self.context.settings.mute:
            self.context.playback.prepare()
        for service in self.context.services:
            service.use_spare_time()
