"""This module reads the controllers that are plugged in, and gives their presses one by one."""

from contextlib import suppress
from typing import Any

import pygame
from pygame import Event

from sprites.widgets.pad import Pad, last_used

#: The type of an event that stands for a press of its `button`, which is a `Pad`.
PAD_EVENT = pygame.event.custom_type()

_BUTTONS = {
    pygame.CONTROLLER_BUTTON_A: Pad.A,
    pygame.CONTROLLER_BUTTON_B: Pad.B,
    pygame.CONTROLLER_BUTTON_X: Pad.X,
    pygame.CONTROLLER_BUTTON_Y: Pad.Y,
    pygame.CONTROLLER_BUTTON_LEFTSHOULDER: Pad.LEFT_BUMPER,
    pygame.CONTROLLER_BUTTON_RIGHTSHOULDER: Pad.RIGHT_BUMPER,
    pygame.CONTROLLER_BUTTON_LEFTSTICK: Pad.LEFT_STICK,
    pygame.CONTROLLER_BUTTON_RIGHTSTICK: Pad.RIGHT_STICK,
    pygame.CONTROLLER_BUTTON_BACK: Pad.SELECT,
    pygame.CONTROLLER_BUTTON_START: Pad.START,
    pygame.CONTROLLER_BUTTON_DPAD_LEFT: Pad.LEFT,
    pygame.CONTROLLER_BUTTON_DPAD_RIGHT: Pad.RIGHT,
    pygame.CONTROLLER_BUTTON_DPAD_UP: Pad.UP,
    pygame.CONTROLLER_BUTTON_DPAD_DOWN: Pad.DOWN,
}
#: For each axis: the stick or trigger that it is part of, and its button below and above zero.
_AXES = {
    pygame.CONTROLLER_AXIS_LEFTX: ("stick", Pad.LEFT, Pad.RIGHT),
    pygame.CONTROLLER_AXIS_LEFTY: ("stick", Pad.UP, Pad.DOWN),
    pygame.CONTROLLER_AXIS_TRIGGERLEFT: ("left", Pad.LEFT_TRIGGER, Pad.LEFT_TRIGGER),
    pygame.CONTROLLER_AXIS_TRIGGERRIGHT: ("right", Pad.RIGHT_TRIGGER, Pad.RIGHT_TRIGGER),
}
#: An axis runs to 32,767. The gap between these two keeps a trembling thumb from pressing twice.
_PRESSED_FROM = 20_000
_RELEASED_BELOW = 12_000
#: SDL sends these as well as a controller's own events, which say the same.
_ECHOES = (
    *(pygame.JOYAXISMOTION, pygame.JOYBALLMOTION, pygame.JOYHATMOTION),
    *(pygame.JOYBUTTONDOWN, pygame.JOYBUTTONUP, pygame.JOYDEVICEADDED, pygame.JOYDEVICEREMOVED),
)
_TOUCHES = (
    *(pygame.CONTROLLERTOUCHPADDOWN, pygame.CONTROLLERTOUCHPADMOTION),
    *(pygame.CONTROLLERTOUCHPADUP, pygame.CONTROLLERSENSORUPDATE),
)


class Controllers:
    """This opens each controller as it is plugged in. They all work the game alike."""

    def __init__(self) -> None:
        self._is_started = False
        self._driver: Any = None
        #: The open controllers, by SDL's number for each. One that is not kept is closed.
        self._open: dict[int, Any] = {}
        #: The buttons that are down, by their controller and the part of it that holds them down.
        self._down: dict[tuple[int, int | str], Pad] = {}

    def start(self) -> None:
        """Start to listen, unless that has been tried. If it fails, the game does without."""
        if self._is_started:
            return
        self._is_started = True
        with suppress(ImportError, AttributeError, RuntimeError):  # pygame.error is a RuntimeError
            from pygame._sdl2 import controller  # private to pygame, so it may move

            controller.init()
            self._driver = controller
            pygame.register_quit(self._stop)
            self._open_new()

    def _stop(self) -> None:
        """Close the controllers and their driver, which `pygame.quit` would leave half open."""
        for number in list(self._open):
            self._forget(number)
        self._driver.quit()

    def is_down(self, button: Pad) -> bool:
        return button in self._down.values()

    def sift(self, event: Event) -> Event | None:
        """Return a press as a `PAD_EVENT`, None for what changes nothing, and the rest as it is."""
        if event.type == pygame.CONTROLLERBUTTONDOWN:
            return self._press((event.instance_id, event.button), _BUTTONS.get(event.button))
        if event.type == pygame.CONTROLLERAXISMOTION:
            return self._tilt(event) if event.axis in _AXES else None
        if event.type == pygame.CONTROLLERBUTTONUP:
            self._down.pop((event.instance_id, event.button), None)
            return None
        if event.type == pygame.CONTROLLERDEVICEADDED and self._driver:
            self._open_new()
        elif event.type == pygame.CONTROLLERDEVICEREMOVED:
            self._forget(event.instance_id)
        return None if event.type in _ECHOES or event.type in _TOUCHES else event

    def _press(self, part: tuple[int, int | str], button: Pad | None) -> Event | None:
        if button is None:
            return None
        self._down[part] = button
        return Event(PAD_EVENT, button=button)

    def _tilt(self, event: Event) -> Event | None:
        """Take a stick or trigger as a button. A slanted stick keeps the way that it took first."""
        name, below, above = _AXES[event.axis]
        part, button = (event.instance_id, name), below if event.value < 0 else above
        held = self._down.get(part)
        if held in (below, above) and (held is not button or abs(event.value) < _RELEASED_BELOW):
            del self._down[part]
        if part not in self._down and abs(event.value) >= _PRESSED_FROM:
            return self._press(part, button)
        return None

    def _open_new(self) -> None:
        for index in range(self._driver.get_count()):
            with suppress(RuntimeError):  # it is pulled out already, or may not be read
                if self._driver.is_controller(index):
                    opened = self._driver.Controller(index)
                    self._open.setdefault(opened.as_joystick().get_instance_id(), opened)

    def _forget(self, number: int) -> None:
        if gone := self._open.pop(number, None):
            gone.quit()
        self._down = {part: button for part, button in self._down.items() if part[0] != number}
        if not self._open:
            last_used.is_controller = False
