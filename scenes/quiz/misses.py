"""This module lists what to remember from a quiz's misses, a page at a time."""

from collections.abc import Sequence
from functools import partial

from pygame import FRect

from sprites.paint import theme
from sprites.paint.canvas import LEFT, RIGHT, Canvas
from sprites.widgets import Action, Button
from sprites.widgets.button import ArrowButton

_STYLE = theme.BODY.sized(23)
_INDENT = 26
_LINE_PITCH = 29
#: The space between one recap and the next.
_GAP = 7
_ARROW = 44, 38


class MissList:
    """This shows `recaps` in `box`, under a heading that is level with its top.

    Each is a true statement, so it has a plain bullet: a cross would say that it is wrong.
    """

    def __init__(self, canvas: Canvas, box: FRect, recaps: Sequence[str]) -> None:
        self._box, self._page = box, 0
        #: Each page's recaps, broken into lines.
        self._pages: list[list[tuple[str, ...]]] = []
        room = 0.0
        for recap in recaps:
            lines = canvas.wrap(recap, _STYLE, box.width - _INDENT)
            if (height := len(lines) * _LINE_PITCH + _GAP) > room:
                self._pages.append([])
                room = box.height - _LINE_PITCH
            self._pages[-1].append(lines)
            room -= height
        on = FRect((0, 0), _ARROW).move_to(midright=box.topright)
        arrows: list[Button] = [
            ArrowButton("left", on.move(-52, 0), partial(self._turn, -1), Action.PREVIOUS_PAGE),
            ArrowButton("right", on, partial(self._turn, 1), Action.NEXT_PAGE),
        ]
        #: The buttons that turn the pages, if there are several.
        self.buttons = arrows if len(self._pages) > 1 else []

    def _turn(self, way: int) -> None:
        self._page = (self._page + way) % len(self._pages)

    def draw(self, canvas: Canvas) -> None:
        if not self._pages:
            return
        box = self._box
        canvas.text("To remember from your misses", theme.LABEL, box.topleft, LEFT)
        if self.buttons:
            where = f"Page {self._page + 1} of {len(self._pages)}"
            canvas.text(where, theme.NOTE, (self.buttons[0].box.left - 14, box.top), RIGHT)
        y = box.top + 12
        for lines in self._pages[self._page]:
            canvas.fill(theme.BRASS, FRect(box.left + 4, y + _LINE_PITCH - 3, 7, 7))
            for line in lines:
                y += _LINE_PITCH
                canvas.text(line, _STYLE, (box.left + _INDENT, y), LEFT, box.width - _INDENT)
            y += _GAP
