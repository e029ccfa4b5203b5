"""What every scene shares, and the way that input and drawing reach them."""

from __future__ import annotations

from argparse import Namespace
from collections.abc import Callable
from dataclasses import replace
from functools import cached_property
from math import inf
from random import Random
from typing import TYPE_CHECKING, Any

import pygame
from pygame.event import Event

from game.rules import Rules
from game.store.settings import COACH_MODES, Settings, SettingsFile
from scenes.display import Display
from scenes.host import Host
from scenes.input import Input
from scenes.menus import Menus
from scenes.notice import Notices
from scenes.stack import Scene, Stack
from scenes.worker import Worker
from sprites.canvas import Canvas
from sprites.sound import Speaker
from sprites.tween import PACE
from sprites.widgets.controls import ENTER, pressed
from sprites.widgets.menu import MenuBar

if TYPE_CHECKING:
    from scenes.bookkeeper import Bookkeeper

_COACH_NEWS = {
    "off": "The coach is off.",
    "advise": "The coach advises on every move.",
    "check": "The coach checks your moves, and speaks only of mistakes.",
}


class App:
    def __init__(
        self,
        options: Namespace,
        settings: Settings,
        rules: Rules,
        display: Display,
        notices: Notices,
    ) -> None:
        self.settings, self.display, self.notices = settings, display, notices
        self.canvas = Canvas(display.surface.size)
        self.speaker = Speaker()
        self.input = Input(lambda point: self.canvas.locate(display.to_pixels(point)))
        self.stack = Stack()
        self.menus = Menus(self)
        self.menu_bar = MenuBar(self.menus.titles)
        #: Two workers, so that advice on a hand never queues behind a whole table's study.
        self.answers, self.studies = Worker(self._announce), Worker(self._announce)
        #: Whether a worker has finished something since the last frame was drawn.
        self.has_news = False
        #: Seconds since the start.
        self.now = 0.0
        self.running = True
        #: For the drills. The game has its own, so that practice cannot change its cards.
        self.practice_rng = Random(None if options.seed is None else f"practice {options.seed}")
        self._dropping_at = -inf
        self.host = Host(self, options, rules)
        self.host.open_the_doors()

    # What scenes ask for.

    @cached_property
    def books(self) -> Bookkeeper:
        from scenes.bookkeeper import Bookkeeper  # the first frame does not wait for SQLite

        return Bookkeeper(self.studies, self.notices.tell)

    @property
    def shown_rules(self) -> Rules:
        """Of the table on the screen, which in a review may not be the one being played."""
        view = self.stack.visible[0].view
        return view.rules if view else self.host.rules

    def open(self, kind: Callable[[App], Scene]) -> None:
        """Open a window or a practice table, or go back to it if it is open already."""
        if already := next((scene for scene in self.stack if type(scene) is kind), None):
            self.stack.uncover(already)
        else:
            self.stack.push(kind(self))

    def change(self, **settings: Any) -> None:
        """Change settings, and keep them for next time."""
        self.settings = replace(self.settings, **settings)
        SettingsFile(self.notices.tell).save(**settings)

    def cycle_coach(self) -> None:
        mode = COACH_MODES[(COACH_MODES.index(self.settings.coach) + 1) % len(COACH_MODES)]
        self.change(coach=mode)
        self.notices.flash(_COACH_NEWS[mode], self.now)

    def toggle_fullscreen(self) -> None:
        wanted = not self.display.fullscreen
        self.display.set_fullscreen(wanted)
        self.change(fullscreen=wanted)

    def paced(self, seconds: float) -> float:
        """Real seconds as seconds of animation."""
        pace = PACE[self.settings.speed]
        return pace if pace == inf else seconds * pace

    def play_sound(self, name: str) -> None:
        if not self.settings.mute:
            self.speaker.play(name, self.settings.volume / 100)

    def drop_input(self) -> None:
        """Ignore the rest of this frame's input: it was given before the change could be seen."""
        self._dropping_at = self.now

    def quit(self) -> None:
        self.running = False

    # What the loop calls.

    def handle(self, raw: Event) -> None:
        if raw.type in (pygame.QUIT, pygame.WINDOWCLOSE):
            self.quit()
        receiver = self.menu_bar if self.menu_bar.is_open else self.stack.top
        if event := self.input.sift(raw, self.now, receiver):
            self.dispatch(event)

    def dispatch(self, event: Event) -> None:
        enter = event.type == pygame.KEYDOWN and event.key in ENTER
        if pressed(event, pygame.K_F11) or (enter and event.mod & pygame.KMOD_ALT):
            self.toggle_fullscreen()
        elif pressed(event, pygame.K_F1):
            self.menu_bar.close()
            self.menus.how_to_play()
        elif not self.menu_bar.handle(event) and self.now > self._dropping_at:
            self.stack.top.handle(event)

    def update(self, seconds: float) -> bool:
        """Returns whether anything is moving."""
        scene = self.stack.top
        return scene.update(seconds) or scene is not self.stack.top

    def draw(self) -> None:
        canvas = self.canvas
        canvas.begin()
        for scene in self.stack.visible:
            has_mouse = scene is self.stack.top and not self.menu_bar.is_open
            canvas.pointer = self.input.pointer if has_mouse else None
            scene.draw(canvas)
        self.notices.draw(canvas)
        canvas.pointer = self.input.pointer
        self.menu_bar.draw(canvas)

    def resized(self) -> None:
        """The window has a new size, and has stopped changing."""
        self.canvas = Canvas(self.display.surface.size)
        before = self.display.windowed_size
        self.display.note_size()
        # A change in the first moments is the window manager's doing, not the player's.
        if self.display.windowed_size != before and self.now > 1:
            self.change(size=self.display.windowed_size)

    def use_spare_time(self) -> bool:
        """Do a little of what can wait until nothing moves. Returns whether more is left."""
        if not self.settings.mute:
            self.speaker.switch_on()
        self.books.work(keep=self.settings.journal)
        studio = self.canvas.studio
        if studio.upcoming:
            studio.get(studio.upcoming.popleft())
        return bool(studio.upcoming)

    def _announce(self) -> None:
        self.has_news = True

    def close(self) -> None:
        self.answers.close()
        self.studies.close()
        self.books.journal.close()
