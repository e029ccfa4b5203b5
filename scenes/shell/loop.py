"""This module has the frame loop, which is quick while things move and nearly asleep otherwise."""

import time

import pygame
from pygame import Surface

from scenes.shell.app import App

#: The seconds from one frame to the next while something moves.
_MOVING = 1 / 120
#: The same for a moment after any input, when more is likely to come.
_ATTENTIVE = 1 / 60
_IDLE = 1 / 20
#: For this many seconds after the last input, the loop stays attentive.
_ATTENTION = 0.6
#: How long the window must keep one size before everything is painted for it.
SETTLE_SECONDS = 0.15
_EXPOSING = (pygame.WINDOWEXPOSED, pygame.WINDOWRESTORED, pygame.WINDOWSIZECHANGED)


class Loop:
    """The loop runs an app's frames, and draws only those in which something may have changed."""

    def __init__(self, app: App) -> None:
        self.app, self._context, self._display = app, app.context, app.context.display
        self._moving = self._stale = True
        self._last_input = 0.0
        self._size = self._context.canvas.size
        self._settles_at = 0.0
        self._snapshot: Surface | None = None

    @property
    def still(self) -> bool:
        """Return whether the screen is up to date, and will stay as it is until there is input."""
        return not (self._moving or self._stale or self._snapshot)

    def run(self) -> None:
        """Run frames until the player quits."""
        last = time.perf_counter()
        while self._context.running:
            start = time.perf_counter()
            period = self.frame(start - last)
            last = start
            time.sleep(max(0, start + period - time.perf_counter()))

    def frame(self, seconds: float) -> float:
        """Run one frame, `seconds` after the last. Return the seconds until the next is due."""
        app, context = self.app, self._context
        self._stale |= context.advance(seconds)
        self._take_input()
        # Motion that starts in this frame has not been going on since the last one.
        was_moving, self._moving = self._moving, app.update(seconds if self._moving else 0)
        self._stale |= was_moving | self._moving | context.notices.update(context.now)
        if self._display.minimised:
            return _IDLE
        if self._follow_size():
            return _ATTENTIVE
        if self._stale:
            self._draw()
            app.preload()
            # The first frame waits for neither of these.
            context.input.controllers.start()
            app.screen_reader.start()
        else:
            app.use_spare_time()
        if self._moving:
            return _MOVING
        return _ATTENTIVE if context.now - self._last_input < _ATTENTION else _IDLE

    def _take_input(self) -> None:
        app, context = self.app, self._context
        # A controller sends events even at rest, and they must not keep the loop awake.
        for event in filter(None, map(context.input.controllers.sift, pygame.event.get())):
            self._stale, self._last_input = True, context.now
            if event.type in _EXPOSING:
                context.canvas.invalidate()
            self._display.handle(event)
            if context.running:
                app.handle(event)
        if held := context.input.repeat(context.now, app.receiver):
            self._stale, self._last_input = True, context.now
            app.dispatch(held)
        self._stale |= app.screen_reader.update(app.dispatch)

    def _follow_size(self) -> bool:
        """While the edge is being dragged, stretch the last frame. Return whether it is."""
        app, context, screen = self.app, self._context, self._display.surface
        if screen.size != self._size:
            self._size, self._settles_at = screen.size, context.now + SETTLE_SECONDS
            if not self._snapshot:
                self._snapshot = Surface(context.canvas.size, 0, screen)
                context.canvas.invalidate()
                app.draw()
                context.canvas.present(self._snapshot)
            pygame.transform.scale(self._snapshot, screen.size, screen)
            self._display.flip()
        elif self._snapshot and context.now >= self._settles_at:
            self._snapshot, self._stale = None, True
            app.resized()
        return self._snapshot is not None

    def _draw(self) -> None:
        self.app.draw()
        if self._context.canvas.present(self._display.surface):
            self._display.flip()
        self.app.screen_reader.read_frame()
        self._stale = False
