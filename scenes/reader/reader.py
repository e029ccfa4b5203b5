"""This module keeps a screen reader up to date with the window, and carries out its requests."""

from collections import deque
from collections.abc import Callable
from math import inf

import pygame
from pygame import Event, Rect

from scenes.core.context import Context
from scenes.reader.announcements import everything, what_is_new
from scenes.reader.link import Link, Request
from scenes.reader.outline import Outline, outline_of
from scenes.reader.tree import Announcement
from sprites.widgets import MenuBar, Widget

#: Orca drops an announcement that comes within a tenth of a second of the last.
SECONDS_BETWEEN_ANNOUNCEMENTS = 0.2
#: This many announcements stay in the tree, because a reader may fetch one's words late.
_KEPT = 8
_NO_READER = "That key has a screen reader repeat the screen, and none is running."


class ScreenReader:
    """This shows each frame to a screen reader. While none is running, it does no work.

    `connect` returns the link, or None if there can be none. It makes one only on its first call.
    """

    def __init__(
        self, context: Context, menu_bar: MenuBar, connect: Callable[[], Link | None]
    ) -> None:
        self._context, self._menu_bar, self._connect = context, menu_bar, connect
        self._link: Link | None = None
        self._outline = Outline()
        #: Whether the window has the keyboard, as far as the reader has been told.
        self._has_focus: bool | None = None
        self._unsaid: list[str] = []
        self._announcements: deque[Announcement] = deque(maxlen=_KEPT)
        self._announced_at = -inf

    def start(self) -> None:
        """Make the link, unless that has been tried already."""
        self._link = self._connect()

    def update(self, dispatch: Callable[[Event], None]) -> bool:
        """Announce what is due, and do what the reader has asked. Return whether to draw a frame.

        `dispatch` takes the clicks that the reader makes.
        """
        if not (link := self._link):
            return False
        had_reader, requests = link.has_reader, link.take_requests()
        if link.has_reader != had_reader:
            self._outline, self._has_focus, self._unsaid = Outline(), None, []
        self._announce(link)
        for request in requests:
            self._carry_out(request, dispatch)
        return bool(requests) or link.has_reader != had_reader

    def read_frame(self) -> None:
        """Show the reader the frame that has just been drawn, and note what is new in it.

        That is announced in a later frame, because a move of the focus would cut it short.
        """
        if not (self._link and self._link.has_reader):
            return
        context, before = self._context, self._outline
        self._outline = outline_of(context.canvas, context.stack.top.controls, self._menu_bar)
        if self._outline != before:
            self._unsaid += what_is_new(before, self._outline)
            self._send(self._link)
        if self._has_focus != context.display.window.focused:
            self._has_focus = context.display.window.focused
            self._link.tell_focus(has_focus=self._has_focus)

    def repeat(self) -> None:
        """Have the whole screen read out, with the state of the table first."""
        if self._link and self._link.has_reader:
            self._unsaid += everything(self._outline)
        else:
            self._context.notices.flash(_NO_READER)

    def _announce(self, link: Link) -> None:
        now = self._context.now
        if self._unsaid and now - self._announced_at >= SECONDS_BETWEEN_ANNOUNCEMENTS:
            self._announcements.append(Announcement(now, " ".join(self._unsaid)))
            self._announced_at, self._unsaid = now, []
            self._send(link)

    def _send(self, link: Link) -> None:
        window = 0, 0, *self._context.canvas.size
        link.send(link.tree.update(self._outline, self._announcements, window))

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
