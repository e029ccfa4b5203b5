"""This module passes input, time and drawing to the menus and the scenes."""

from collections.abc import Callable

import pygame
from pygame import Event, FRect

from scenes.core import heap
from scenes.core.context import Context
from scenes.core.dialog import Dialog
from scenes.core.jobs import Lane
from scenes.reader.link import Link
from scenes.reader.reader import ScreenReader
from scenes.shell.definitions import draw_definitions, terms_in
from scenes.shell.menus import Menus
from scenes.shell.navigator import Navigator
from scenes.shell.screens import Screen
from sprites.paint.canvas import Canvas, Caption
from sprites.widgets import Action, MenuBar, Widget, means
from sprites.widgets.actions import ACTION_EVENT

#: A key that closed a window or a menu does nothing more until it has rested for this long.
_ECHO_SECONDS = 0.4


class App:
    """The app is the whole window: the menu bar, the stack of scenes below it, and notices.

    `connect` makes the link to a screen reader.
    """

    def __init__(
        self, context: Context, navigator: Navigator, connect: Callable[[], Link | None]
    ) -> None:
        self.context, self.navigator, self._stack = context, navigator, context.stack
        self._menus = Menus(context, navigator, self._open_glossary)
        self.menu_bar = MenuBar(self._menus.titles)
        self.screen_reader = ScreenReader(context, self.menu_bar, connect)
        #: The text of the last frame that is not behind a window.
        self._text_in_front: list[Caption] = []
        #: Where the mouse or the focus has just arrived, until the next click or key.
        self._attention: FRect | None = None
        self._preloaded: object = None
        self._listed = context.tables.catalogue

    @property
    def receiver(self) -> object:
        """Return what gets the input just now: the open menu, or else the top scene."""
        return self.menu_bar if self.menu_bar.is_open else self._stack.top

    def handle(self, raw: Event) -> None:
        """Take one event from pygame."""
        context = self.context
        if raw.type in (pygame.QUIT, pygame.WINDOWCLOSE):
            context.quit()
        if event := context.input.translate(raw, context.now, self.receiver):
            self.dispatch(event)

    def dispatch(self, event: Event) -> None:
        """Give an event that `Input` has translated to the menu bar, or else to the top scene."""
        context, self._attention = self.context, None
        if means(event, Action.FULLSCREEN):
            context.toggle_fullscreen()
        elif means(event, Action.HELP, Action.GLOSSARY) and self._stack.has_test:
            context.notices.flash("Help is closed during a test.")
        elif means(event, Action.HELP):
            self.menu_bar.close()
            self._menus.how_to_play()
        elif means(event, Action.GLOSSARY):
            self.menu_bar.close()
            self._open_glossary()
        elif means(event, Action.READ_ALOUD):
            self.screen_reader.repeat()
        elif context.input.seconds_since_it_closed(event, context.now) < _ECHO_SECONDS:
            context.input.note_closing(event, context.now)  # the key has yet to rest
        else:
            self._pass_on(event)

    def _open_glossary(self) -> None:
        Screen.GLOSSARY.open(self.context, terms_in(self._text_in_front))

    def _pass_on(self, event: Event) -> None:
        context, scene, had_menu = self.context, self._stack.top, self.menu_bar.is_open
        focused = scene.controls.focused
        if not self.menu_bar.handle(event, context.canvas) and context.takes_input:
            scene.handle(event)
        self._attention = _attention_after(event, focused, scene.controls.focused)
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
        top, hidden_lines = self._stack.top, 0
        for scene in self._stack.visible:
            canvas.pointer = pointer if scene is top and not self.menu_bar.is_open else None
            if isinstance(scene, Dialog) and scene.dismissable:
                hidden_lines = len(canvas.captions)
                canvas.transcript.clear()
            scene.draw(canvas)
        self._text_in_front = canvas.captions[hidden_lines:]
        if top.defines_terms and not self.menu_bar.is_open:
            draw_definitions(canvas, self._text_in_front, self._attention)
        self.context.notices.draw(canvas, top.notices_above)
        canvas.pointer = pointer
        with canvas.transcript.set_aside():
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


def _attention_after(event: Event, before: Widget | None, after: Widget | None) -> FRect | None:
    """Return the box that an event has moved the mouse or, by a key, the focus to, if it has."""
    if event.type == pygame.MOUSEMOTION:
        return FRect(event.pos, (1, 1))
    return after.box if event.type == ACTION_EVENT and after and after is not before else None
