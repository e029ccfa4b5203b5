"""Plays with SDL's virtual controller, whose events come by the same way as a real one's."""

import ctypes
from functools import cache
from pathlib import Path

import pygame
import pytest

BUTTONS = ("A", "B", "X", "Y", "Select", "Guide", "Start", "L3", "R3", "LB", "RB")
BUTTONS += ("Up", "Down", "Left", "Right")
AXES = ("left x", "left y", "right x", "right y", "LT", "RT")
OPPOSITE = {"Up": "Down", "Down": "Up", "Left": "Right", "Right": "Left"}
_GAME_CONTROLLER = 1


@cache
def _sdl():
    """Return the copy of SDL that pygame has loaded."""
    package = Path(pygame.__file__).parent
    patterns = "../pygame_ce.libs/libSDL2-2*", ".dylibs/libSDL2-2*", "SDL2.dll"
    found = [path for pattern in patterns for path in package.glob(pattern)]
    if not found:
        pytest.skip("this pygame has no SDL of its own")
    sdl = ctypes.CDLL(str(found[0]))
    sdl.SDL_JoystickOpen.restype = ctypes.c_void_p
    # SDL gives a controller's events only to a window with the focus, which an unseen one lacks.
    sdl.SDL_SetHintWithPriority(b"SDL_JOYSTICK_ALLOW_BACKGROUND_EVENTS", b"1", 2)
    return sdl


class VirtualController:
    """This is plugged in as soon as it is made."""

    def __init__(self, player):
        self.player, self._sdl = player, _sdl()
        index = self._sdl.SDL_JoystickAttachVirtual(_GAME_CONTROLLER, len(AXES), len(BUTTONS), 0)
        self._stick = ctypes.c_void_p(self._sdl.SDL_JoystickOpen(index))
        player.wait()

    def pull_out(self):
        sdl, number = self._sdl, self._sdl.SDL_JoystickInstanceID(self._stick)
        numbers = [sdl.SDL_JoystickGetDeviceInstanceID(n) for n in range(sdl.SDL_NumJoysticks())]
        sdl.SDL_JoystickClose(self._stick)
        sdl.SDL_JoystickDetachVirtual(numbers.index(number))
        self.player.frame()

    def tilt(self, axis, share):
        """Move an axis to a share of its reach, from -1 to 1. A trigger rests at -1."""
        value = ctypes.c_int16(round(share * 32767))
        self._sdl.SDL_JoystickSetVirtualAxis(self._stick, AXES.index(axis), value)
        self.player.frame()

    def hold(self, name, is_down=True):
        if name in AXES:
            self.tilt(name, 1 if is_down else -1)
        else:
            self._sdl.SDL_JoystickSetVirtualButton(self._stick, BUTTONS.index(name), is_down)
            self.player.frame()

    def tap(self, name):
        """Press and release a button, with no time for anything to happen."""
        self.hold(name)
        self.hold(name, False)

    def press(self, *names):
        for name in names:
            self.tap(name)
            self.player.wait()
        return self.player

    @property
    def _controls(self):
        return self.player.context.stack.top.controls

    def routes(self):
        """Return the presses of the D-pad that lead to each widget that it can reach."""
        start = self._controls.ringed
        routes, waiting = {start: []}, [start]
        for widget in waiting:
            for way in OPPOSITE:
                reached, presses = self._leave(widget, way)
                if reached not in routes:
                    routes[reached] = routes[widget] + presses
                    waiting.append(reached)
        self._controls.focus(start)
        return routes

    def _leave(self, widget, way):
        """Go one way from a widget, through all its cells if it has any, and undo any change."""
        self._controls.focus(widget)
        presses = []
        while True:
            box, value = widget and widget.box, getattr(widget, "value", None)
            self.tap(way)
            presses.append(way)
            if getattr(widget, "value", None) != value:
                self.tap(OPPOSITE[way])
            if not widget or self._controls.ringed is not widget or widget.box == box:
                return self._controls.ringed, presses

    def move_to(self, label):
        """Move the focus to the widget with this label, by the D-pad."""
        routes = self.routes()
        widget = next(each for each in routes if getattr(each, "label", "") == label)
        self.press(*routes[widget])
        assert self._controls.ringed is widget
        return self

    def choose(self, label):
        return self.move_to(label).press("A")
