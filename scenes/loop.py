"""The frame loop: quick while things move, and all but asleep while they do not."""

import time

import pygame
from pygame import Surface

from scenes.app import App

_MOVING, _ATTENTIVE, _IDLE = 1 / 120, 1 / 60, 1 / 20
#: How long after the last input the loop stays attentive.
_ATTENTION = 0.6
#: How long the window must keep one size before everything is painted for it.
SETTLE_SECONDS = 0.15
_EXPOSING = (pygame.WINDOWEXPOSED, pygame.WINDOWRESTORED, pygame.WINDOWSIZECHANGED)


class Loop:
    def __init__(self, app: App) -> None:
        self.app = app
        self._moving = self._stale = True
        self._last_input = 0.0
        self._size = app.canvas.size
        self._settles_at = 0.0
        self._snapshot: Surface | None = None

    @property
    def still(self) -> bool:
        """Whether the screen is up to date, and will stay as it is until there is input."""
        return not (self._moving or self._stale or self._snapshot)

    def run(self) -> None:
        last = time.perf_counter()
        while self.app.running:
            start = time.perf_counter()
            period = self.frame(start - last)
            last = start
            time.sleep(max(0, start + period - time.perf_counter()))

    def frame(self, seconds: float) -> float:
        """Run one frame, `seconds` after the last. Returns how soon the next is due."""
        app = self.app
        app.now += seconds
        self._take_input()
        # Motion that starts in this frame has not been going on since the last one.
        was_moving, self._moving = self._moving, app.update(seconds if self._moving else 0)
        self._stale |= was_moving | self._moving | app.notices.update(app.now)
        if app.has_news:
            app.has_news, self._stale = False, True
        if app.display.minimised:
            return _IDLE
        if self._follow_size():
            return _ATTENTIVE
        if self._stale:
            self._draw()
        elif app.use_spare_time():
            return 0
        if self._moving:
            return _MOVING
        return _ATTENTIVE if app.now - self._last_input < _ATTENTION else _IDLE

    def _take_input(self) -> None:
        app = self.app
        for event in pygame.event.get():
            self._stale, self._last_input = True, app.now
            if event.type in _EXPOSING:
                app.canvas.spoil()
            app.display.handle(event)
            if app.running:
                app.handle(event)
        if held := app.input.repeat(app.now):
            self._stale, self._last_input = True, app.now
            app.dispatch(held)

    def _follow_size(self) -> bool:
        """While the edge is being dragged, stretch the last frame. Returns whether it is."""
        app, screen = self.app, self.app.display.surface
        if screen.size != self._size:
            self._size, self._settles_at = screen.size, app.now + SETTLE_SECONDS
            if not self._snapshot:
                self._snapshot = Surface(app.canvas.size, 0, screen)
                app.canvas.spoil()
                app.draw()
                app.canvas.present(self._snapshot)
            pygame.transform.scale(self._snapshot, screen.size, screen)
            app.display.window.flip()
        elif self._snapshot and app.now >= self._settles_at:
            self._snapshot, self._stale = None, True
            app.resized()
        return self._snapshot is not None

    def _draw(self) -> None:
        app = self.app
        app.draw()
        if app.canvas.present(app.display.surface):
            app.display.window.flip()
        self._stale = False
