"""This module keeps a screen reader up to date with the window, and carries out its requests."""

from collections import deque
from collections.abc import Callable
from itertools import count

import pygame
from pygame import Event, Rect

from scenes.core.context import Context
from scenes.reader.announcements import everything, what_is_new
from scenes.reader.link import Link, Request
from scenes.reader.outline import Outline, outline_of
from scenes.reader.tree import Announcement
from sprites.widgets import MenuBar, Widget

#: This many announcements stay in the tree, because a reader may fetch one's words late.
_KEPT = 8
NO_READER = "That key has a screen reader repeat the screen, and none is running."


class ScreenReader:
    """This shows each frame to a screen reader. While none is running, it does no work.

    `connect` returns the link, or None if there can be none. It makes one only on its first call.
    """

    def __init__(
        self, context: Context, menu_bar: MenuBar, connect: Callable[[], Link | None]
    ) -> None:
        self._context, self._menu_bar = context, menu_bar
        self._connect = connect
        self._link: Link | None = None
        self._outline = Outline()
        self._numbers = count()
        self._announcements: deque[Announcement] = deque(maxlen=_KEPT)
        self._has_focus: bool | None = None

    def start(self) -> None:
        """Make the link, unless that has been tried already."""
        self._link = self._connect()

    def take_requests(self, dispatch: Callable[[Event], None]) -> bool:
        """Do what the reader has asked, through `dispatch`. Return whether to draw a frame."""
        if not (link := self._link):
            return False
        had_reader, requests = link.has_reader, link.take_requests()
        if link.has_reader and not had_reader:
            self._outline, self._has_focus = Outline(), None
        for request in requests:
            self._carry_out(request, dispatch)
        return bool(requests) or link.has_reader != had_reader

    def _carry_out(self, request: Request, dispatch: Callable[[Event], None]) -> None:
        widget, controls = request.item.identity, self._context.stack.top.controls
        if isinstance(widget, Widget) and not (widget in controls.widgets and widget.enabled):
            return  # the screen has moved on
        if request.action == "click":  # as the mouse would, so that every scene's guards hold
            at = self._context.canvas.locate(Rect(request.item.box).center)
            for kind in (pygame.MOUSEBUTTONDOWN, pygame.MOUSEBUTTONUP):
                dispatch(Event(kind, pos=at, again=False))
        elif isinstance(widget, Widget) and request.action == "focus":
            controls.focus(widget)
        elif isinstance(widget, Widget) and request.action in ("increment", "decrement"):
            widget.step(1 if request.action == "increment" else -1)

    def read_frame(self) -> None:
        """Show the reader the frame that has just been drawn, and announce what is new in it."""
        if not (self._link and self._link.has_reader):
            return
        context, before = self._context, self._outline
        self._outline = outline_of(context.canvas, context.stack.top.controls, self._menu_bar)
        if self._outline != before:
            # A move of the focus cuts speech short, so it is sent ahead of the announcement.
            self._send(self._link)
        if self._has_focus != context.display.window.focused:
            self._has_focus = context.display.window.focused
            self._link.tell_focus(has_focus=self._has_focus)
        if self._outline != before:
            self._announce(self._link, what_is_new(before, self._outline))

    def repeat(self) -> None:
        """Have the whole screen read out, with the state of the table first."""
        if self._link and self._link.has_reader:
            self._announce(self._link, everything(self._outline))
        else:
            self._context.notices.flash(NO_READER)

    def _announce(self, link: Link, words: str) -> None:
        if words:
            self._announcements.append((next(self._numbers), words))
            self._send(link)

    def _send(self, link: Link) -> None:
        window = 0, 0, *self._context.canvas.size
        link.send(link.tree.update(self._outline, self._announcements, window))
