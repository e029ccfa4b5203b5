"""This module joins the window to the system's accessibility service, through accesskit."""

import sys
from collections.abc import Callable
from functools import cache, partial
from importlib import import_module
from queue import SimpleQueue
from types import ModuleType
from typing import Any, NamedTuple

import pygame

from scenes.core.display import UNSEEN_DRIVERS
from scenes.reader.outline import Item
from scenes.reader.tree import Tree

_READER_CAME, _READER_LEFT = "came", "left"


class Request(NamedTuple):
    """A request is what a reader asks of an item: "focus", "click", "increment" or "decrement"."""

    action: str
    item: Item


class Link:
    """A link passes the tree to a screen reader while one is running, and takes its requests."""

    def __init__(self, accesskit: ModuleType, window: pygame.Window) -> None:
        self.tree = Tree(accesskit)
        #: Whether a screen reader has asked for the tree.
        self.has_reader = False
        # accesskit calls these on its own thread while it holds a lock. They run no Python code,
        # because the main thread could then take over, wait for that lock, and never give way.
        self._messages: SimpleQueue[Any] = SimpleQueue()
        came, take = partial(self._messages.put, _READER_CAME), self._messages.put
        if sys.platform == "win32":
            self._adapter = accesskit.windows.SubclassingAdapter(window.handle, came, take)
        elif sys.platform == "darwin":
            accesskit.macos.add_focus_forwarder_to_window_class("SDLWindow")
            self._adapter = accesskit.macos.SubclassingAdapter.for_window(window.handle, came, take)
        else:
            left = partial(self._messages.put, _READER_LEFT)
            self._adapter = accesskit.unix.Adapter(came, take, left)

    def take_requests(self) -> list[Request]:
        """Return what the reader has asked for since the last call, and update `has_reader`."""
        requests = []
        while not self._messages.empty():
            message = self._messages.get()
            if isinstance(message, str):
                self.has_reader = message == _READER_CAME
            elif item := self.tree.items.get(message.target):
                requests.append(Request(str(message.action).rpartition(".")[2].lower(), item))
        return requests

    def send(self, update: Any) -> None:
        """Pass on one of accesskit's `TreeUpdate`s."""
        _raise(self._adapter.update_if_active(lambda: update))

    def tell_focus(self, *, has_focus: bool) -> None:
        """Say whether the window has the keyboard. On Windows, accesskit sees that for itself."""
        if sys.platform == "darwin":
            _raise(self._adapter.update_view_focus_state(has_focus))
        elif sys.platform != "win32":
            self._adapter.update_window_focus_state(has_focus)


def _raise(events: Any) -> None:
    """Send the events that an adapter has queued. The one for Linux sends its own."""
    if events:
        events.raise_events()


def connector(window: pygame.Window) -> Callable[[], Link | None]:
    """Return a function that gives the link for a window that has not been shown yet.

    Windows and macOS need the link before the window shows. Elsewhere the launch need not wait.
    """
    connect = cache(partial(link_to, window))
    if sys.platform in ("win32", "darwin"):
        connect()
    return connect


def link_to(window: pygame.Window) -> Link | None:
    """Return a link for a window that is on a screen, or None if accesskit cannot be loaded."""
    if pygame.display.get_driver() in UNSEEN_DRIVERS:
        return None
    try:
        return Link(import_module("accesskit"), window)
    except ImportError:  # it has no build for some machines, and cannot load on Windows 7
        return None
