"""Raw input, made safe to act on."""

from collections.abc import Callable
from math import dist, inf

import pygame
from pygame import Event

from sprites.paint.canvas import Pixels
from sprites.paint.pictures import Point

DOUBLE_CLICK_SECONDS = 0.4
_DOUBLE_CLICK_REACH = 8
_REPEAT_AFTER, _REPEAT_EVERY = 0.4, 0.05
_REPEATING = (
    *(pygame.K_BACKSPACE, pygame.K_DELETE),
    *(pygame.K_LEFT, pygame.K_RIGHT, pygame.K_UP, pygame.K_DOWN),
)
_PASSED_ON = (pygame.KEYDOWN, pygame.TEXTINPUT, pygame.TEXTEDITING, pygame.MOUSEWHEEL)


class Input:
    """Mouse events come out in table units, and a press says if it is the second of a pair."""

    def __init__(self, locate: Callable[[Point], Point]) -> None:
        self._locate = locate
        self.pointer: Point | None = None
        self._last_press: tuple[float, Point] = -inf, (0, 0)
        self._held: Event | None = None
        self._held_for: object = None
        self._repeat_at = inf

    def translate(self, event: Event, now: float, receiver: object) -> Event | None:
        """The event as `receiver` should get it, or None if it should not."""
        if event.type == pygame.MOUSEMOTION:
            self.pointer = self._locate(event.pos)
            return Event(event.type, pos=self.pointer)
        if event.type in (pygame.MOUSEBUTTONDOWN, pygame.MOUSEBUTTONUP):
            return self._button(event, now) if event.button == pygame.BUTTON_LEFT else None
        if event.type == pygame.WINDOWLEAVE:
            self.pointer = None
        elif event.type == pygame.KEYDOWN:
            event = Event(event.type, key=event.key, mod=getattr(event, "mod", 0))
            self._held, self._held_for = event, receiver
            self._repeat_at = now + _REPEAT_AFTER if event.key in _REPEATING else inf
        elif event.type == pygame.KEYUP and self._held and event.key == self._held.key:
            self._held, self._repeat_at = None, inf
        elif event.type == pygame.TEXTINPUT and self._held and receiver is not self._held_for:
            return None  # the key that closed one scene must not type into the next
        return event if event.type in _PASSED_ON else None

    def _button(self, event: Event, now: float) -> Event:
        self.pointer = self._locate(event.pos)
        when, where = self._last_press
        again = now - when < DOUBLE_CLICK_SECONDS and dist(where, event.pos) < _DOUBLE_CLICK_REACH
        if event.type == pygame.MOUSEBUTTONDOWN and not again:
            self._last_press = now, event.pos
        return Event(event.type, pos=self.pointer, again=again)

    def type_in(self, box: Pixels) -> None:
        """So that an input method opens its list of candidates beside the field."""
        pygame.key.set_text_input_rect(box)

    def mute_held_key(self) -> None:
        """The key that is down was a command, so it must not also type."""
        self._held_for = None

    def repeat(self, now: float) -> Event | None:
        """A held editing or arrow key, again. No other key ever repeats."""
        if self._held and now >= self._repeat_at and pygame.key.get_pressed()[self._held.key]:
            self._repeat_at = now + _REPEAT_EVERY
            return self._held
        return None
