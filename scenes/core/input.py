"""Raw input, made safe to act on."""

import sys
import unicodedata
from collections.abc import Callable
from math import dist, inf

import pygame
from pygame import Event

from sprites.paint.canvas import Pixels
from sprites.paint.pictures import Point
from sprites.widgets.controls import COMMAND, is_command

DOUBLE_CLICK_SECONDS = 0.4
_DOUBLE_CLICK_REACH = 8
_REPEAT_AFTER = 0.4
_REPEAT_EVERY = 0.05
_REPEATING = (
    *(pygame.K_BACKSPACE, pygame.K_DELETE),
    *(pygame.K_LEFT, pygame.K_RIGHT, pygame.K_UP, pygame.K_DOWN),
)
_DIGITS = {getattr(pygame, f"K_{pad}{n}"): str(n) for n in range(10) for pad in ("", "KP")}
#: The keys that make a question mark with Shift, on one common layout or another.
_ASKING = tuple(map(ord, "/ß,7'+*-_"))
_PASSED_ON = (pygame.KEYDOWN, pygame.TEXTINPUT, pygame.TEXTEDITING, pygame.MOUSEWHEEL)


def _key_of(event: Event) -> int:
    """A key of another alphabet stands for the Latin letter that is printed beside it."""
    if event.key in _ASKING and getattr(event, "mod", 0) & pygame.KMOD_SHIFT:
        return pygame.K_QUESTION
    if event.key == pygame.K_SLASH or getattr(event, "unicode", "") in ("?", "؟"):
        return pygame.K_QUESTION
    place = getattr(event, "scancode", 0) - pygame.KSCAN_A
    latin = 0 < event.key < 128 or (
        event.key <= sys.maxunicode and "LATIN" in unicodedata.name(chr(event.key), "")
    )
    return pygame.K_a + place if 0 <= place < 26 and not latin else int(event.key)


def _digit_of(key: Event) -> str:
    """Text input comes on a frame after it is wanted, and quick fingers get in before that."""
    return "" if key.mod & (pygame.KMOD_SHIFT | COMMAND) else _DIGITS.get(key.key, "")


class Input:
    """Mouse events come out in table units, and a press says if it is the second of a pair."""

    def __init__(self, locate: Callable[[Point], Point]) -> None:
        self._locate = locate
        self.pointer: Point | None = None
        self._last_press: tuple[float, Point] = -inf, (0, 0)
        self._held: Event | None = None
        self._held_key = 0
        self._held_for: object = None
        self._repeat_at = inf
        self._typed = ""
        self._field: Pixels | None = None
        pygame.key.stop_text_input()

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
            self._held_key = event.key
            event = Event(event.type, key=_key_of(event), mod=getattr(event, "mod", 0))
            self._held, self._held_for = event, receiver
            self._repeat_at = now + _REPEAT_AFTER if event.key in _REPEATING else inf
            if not self._field and (digit := _digit_of(event)):
                self._typed = digit
                return Event(pygame.TEXTINPUT, text=digit)
        elif event.type == pygame.TEXTINPUT and self._typed == event.text and not self._field:
            return None  # it has been typed already
        elif event.type == pygame.KEYUP and self._held and event.key == self._held_key:
            self._held, self._repeat_at = None, inf
        elif event.type == pygame.TEXTINPUT and self._held and receiver is not self._held_for:
            return None  # the key that closed one scene must not type into the next
        elif event.type == pygame.TEXTINPUT and self._held and is_command(self._held):
            return None  # under some layouts Ctrl+V also types its letter
        return event if event.type in _PASSED_ON else None

    def _button(self, event: Event, now: float) -> Event:
        self.pointer = self._locate(event.pos)
        when, where = self._last_press
        again = now - when < DOUBLE_CLICK_SECONDS and dist(where, event.pos) < _DOUBLE_CLICK_REACH
        if event.type == pygame.MOUSEBUTTONDOWN and not again:
            self._last_press = now, event.pos
        return Event(event.type, pos=self.pointer, again=again)

    def type_in(self, field: Pixels | None) -> None:
        """Text input is on only in a field, because an input method takes the keys while it is."""
        if field and field != self._field:
            pygame.key.set_text_input_rect(field)  # where the list of candidates opens
            pygame.key.start_text_input()
        elif self._field and not field:
            pygame.key.stop_text_input()
        self._field = field

    def mute_held_key(self) -> None:
        """The key that is down was a command, so it must not also type."""
        self._held_for = None

    def repeat(self, now: float) -> Event | None:
        """A held editing or arrow key, again. No other key ever repeats."""
        if self._held and now >= self._repeat_at and pygame.key.get_pressed()[self._held.key]:
            self._repeat_at = now + _REPEAT_EVERY
            return self._held
        return None
