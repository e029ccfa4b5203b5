"""This module turns pygame's raw input into the events that scenes and widgets take."""

import sys
import unicodedata
from collections.abc import Callable
from math import dist, inf
from typing import NamedTuple

import pygame
from pygame import Event, Rect

from scenes.core.controllers import PAD_EVENT, Controllers
from sprites.paint.pictures import Point
from sprites.widgets.actions import (
    ACTION_EVENT,
    COMMAND_KEYS,
    PAD_BINDINGS,
    Action,
    actions_of,
    is_command_held,
    means,
)
from sprites.widgets.directions import PAD_ARROWS
from sprites.widgets.pad import Pad, last_used

DOUBLE_CLICK_SECONDS = 0.4
#: How far the second press of a double click may be from the first, in window points.
_DOUBLE_CLICK_REACH = 8
_SECONDS_BEFORE_REPEAT = 0.4
_SECONDS_BETWEEN_REPEATS = 0.05
#: The actions that repeat while their key is held. No move at the table ever does.
_REPEATING = (
    *(Action.ERASE_BACKWARD, Action.ERASE_FORWARD),
    *(Action.CARET_LEFT, Action.CARET_RIGHT, Action.UP, Action.DOWN),
)
_SECONDS_BETWEEN_PAD_REPEATS = 0.11
#: What a controller's held button goes on to mean, for each action that it meant at first.
_PAD_REPEATS = {Action.PICK: Action.PICK_AGAIN} | {
    action: action for action in (*PAD_ARROWS, Action.LESS, Action.MORE)
}
_KEYS_AND_MOUSE = (pygame.KEYDOWN, pygame.MOUSEMOTION, pygame.MOUSEBUTTONDOWN, pygame.MOUSEWHEEL)
_DIGITS = {getattr(pygame, f"K_{pad}{n}"): str(n) for n in range(10) for pad in ("", "KP")}
#: The keys that make a question mark with Shift, on one common layout or another.
_QUESTION_MARK_KEYS = tuple(map(ord, "/ß,7'+*-_"))
_PASSED_ON = (pygame.TEXTINPUT, pygame.TEXTEDITING, pygame.MOUSEWHEEL)


def _layout_free_key(event: Event) -> int:
    """Return the code that a key press has in the key map, whatever the keyboard's layout.

    A key of another alphabet stands for the Latin letter that is printed beside it.
    """
    if event.key in _QUESTION_MARK_KEYS and getattr(event, "mod", 0) & pygame.KMOD_SHIFT:
        return pygame.K_QUESTION
    if event.key == pygame.K_SLASH or getattr(event, "unicode", "") in ("?", "؟"):
        return pygame.K_QUESTION
    letter = getattr(event, "scancode", 0) - pygame.KSCAN_A
    is_latin = 0 < event.key < 128 or (
        event.key <= sys.maxunicode and "LATIN" in unicodedata.name(chr(event.key), "")
    )
    return pygame.K_a + letter if 0 <= letter < 26 and not is_latin else int(event.key)


class _HeldKey:
    """This records the key that is down: what it meant, and which scene or menu it went to."""

    def __init__(self, code: int, modifiers: int, event: Event, receiver: object) -> None:
        self.code, self.modifiers, self.event, self.receiver = code, modifiers, event, receiver
        #: When it next repeats, in seconds since the first frame.
        self.repeats_at = inf


class _HeldButton(NamedTuple):
    """This records a controller's button that is down, and when its `event` next repeats."""

    button: Pad
    event: Event
    receiver: object
    repeats_at: float


class Input:
    """This translates raw events, and turns the system's text input on and off.

    A press of a key or of a controller's button comes out as an `ACTION_EVENT`. A mouse event comes
    out with its `pos` in table units, by way of `locate`, and a press has `again` set if it is the
    second of a double click.
    """

    def __init__(self, locate: Callable[[Point], Point]) -> None:
        self._locate = locate
        #: Where the mouse is, in table units, or None while it is outside the window.
        self.pointer: Point | None = None
        self._last_press: tuple[float, Point] = -inf, (0, 0)
        self._held: _HeldKey | None = None
        #: What the key that last closed a window or a menu meant, and when it did.
        self._closed_by: tuple[frozenset[Action], float] = frozenset(), -inf
        self._digit_typed = ""
        self._field: Rect | None = None
        self.controllers = Controllers()
        self._held_button: _HeldButton | None = None
        last_used.is_controller = False
        pygame.key.stop_text_input()

    def translate(self, event: Event, now: float, receiver: object) -> Event | None:
        """Return the event as `receiver`, a scene or the menu bar, should get it, if it should."""
        if event.type == PAD_EVENT:
            return self._button_down(event.button, now, receiver)
        if event.type in _KEYS_AND_MOUSE:
            last_used.is_controller = False
        if event.type == pygame.MOUSEMOTION:
            self.pointer = self._locate(event.pos)
            return Event(event.type, pos=self.pointer)
        if event.type in (pygame.MOUSEBUTTONDOWN, pygame.MOUSEBUTTONUP):
            return self._mouse_button(event, now) if event.button == pygame.BUTTON_LEFT else None
        if event.type == pygame.KEYDOWN:
            return self._key_down(event, now, receiver)
        if event.type == pygame.WINDOWLEAVE:
            self.pointer = None
        elif event.type == pygame.KEYUP and self._held and event.key == self._held.code:
            self._held = None
        elif event.type == pygame.TEXTINPUT and self._is_stray_text(event.text, receiver):
            return None
        return event if event.type in _PASSED_ON else None

    def _button_down(self, button: Pad, now: float, receiver: object) -> Event:
        last_used.is_controller, self.pointer = True, None
        actions = frozenset(PAD_BINDINGS[button])
        self._held_button = None
        if repeated := frozenset(_PAD_REPEATS[each] for each in actions if each in _PAD_REPEATS):
            again = Event(ACTION_EVENT, actions=repeated)
            self._held_button = _HeldButton(button, again, receiver, now + _SECONDS_BEFORE_REPEAT)
        return Event(ACTION_EVENT, actions=actions)

    def _key_down(self, raw: Event, now: float, receiver: object) -> Event:
        key, modifiers = _layout_free_key(raw), getattr(raw, "mod", 0)
        event = Event(ACTION_EVENT, actions=actions_of(key, modifiers))
        self._held = _HeldKey(raw.key, modifiers, event, receiver)
        if means(event, *_REPEATING):
            self._held.repeats_at = now + _SECONDS_BEFORE_REPEAT
        # Text input comes on a frame after it is wanted, and quick fingers get in before that.
        is_plain = not modifiers & (pygame.KMOD_SHIFT | COMMAND_KEYS)
        if key in _DIGITS and is_plain and not self._field:
            self._digit_typed = _DIGITS[key]
            return Event(pygame.TEXTINPUT, text=self._digit_typed)
        return event

    def _is_stray_text(self, text: str, receiver: object) -> bool:
        """Return whether some typed text is only the echo of a key that has done its work."""
        if text == self._digit_typed and not self._field:
            return True
        if not self._held:
            return False
        # The key that closed one scene must not type into the next. And under some layouts,
        # Ctrl+V also types its letter.
        return receiver is not self._held.receiver or is_command_held(self._held.modifiers)

    def _mouse_button(self, event: Event, now: float) -> Event:
        self.pointer = self._locate(event.pos)
        when, where = self._last_press
        again = now - when < DOUBLE_CLICK_SECONDS and dist(where, event.pos) < _DOUBLE_CLICK_REACH
        if event.type == pygame.MOUSEBUTTONDOWN and not again:
            self._last_press = now, event.pos
        return Event(event.type, pos=self.pointer, again=again)

    def type_in(self, field: Rect | None) -> None:
        """Turn text input on for the field at this box in window points, or with None turn it off.

        It is on only in a field, because an input method takes every key while it is.
        """
        if field and field != self._field:
            pygame.key.set_text_input_rect(field)  # where the list of candidates opens
            pygame.key.start_text_input()
        elif self._field and not field:
            pygame.key.stop_text_input()
        self._field = field

    def note_closing(self, event: Event, now: float) -> None:
        """Remember that this event closed a window or a menu, if it is a key press."""
        if event.type == ACTION_EVENT:
            self._closed_by = event.actions, now

    def seconds_since_it_closed(self, event: Event, now: float) -> float:
        """Return how long ago this event's key closed a window, or infinity if another key did."""
        actions, when = self._closed_by
        return now - when if event.type == ACTION_EVENT and event.actions == actions else inf

    def mute_held_key(self) -> None:
        """Keep the key that is down from typing its letter, because it was taken as a command."""
        if self._held:
            self._held.receiver = None

    def repeat(self, now: float, receiver: object) -> Event | None:
        """Return the event of a held arrow, editing key or button again, if a repeat is due."""
        return self._repeat_key(now) or self._repeat_button(now, receiver)

    def _repeat_button(self, now: float, receiver: object) -> Event | None:
        held = self._held_button
        if not (held and held.receiver is receiver and self.controllers.is_down(held.button)):
            self._held_button = None
        elif now >= held.repeats_at:
            self._held_button = held._replace(repeats_at=now + _SECONDS_BETWEEN_PAD_REPEATS)
            return held.event
        return None

    def _repeat_key(self, now: float) -> Event | None:
        held = self._held
        if held and now >= held.repeats_at and pygame.key.get_pressed()[held.code]:
            held.repeats_at = now + _SECONDS_BETWEEN_REPEATS
            return held.event
        return None
