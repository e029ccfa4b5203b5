"""A line of text to type in."""

from collections.abc import Callable
from contextlib import suppress

import pygame
from pygame import Event, FRect

from game.text import printable
from sprites.paint import theme
from sprites.paint.canvas import LEFT, RIGHT, Canvas
from sprites.paint.direction import reads_leftwards
from sprites.paint.lettering import fitted
from sprites.paint.plates import PAPER, draw_plate
from sprites.widgets.controls import Widget, is_command

_HINT = theme.STRONG.tinted(theme.SEPIA).sized(20)


class TextField(Widget):
    pushable = False
    takes_text = True
    repeats = True

    def __init__(
        self,
        box: FRect,
        text: str = "",
        limit: int = 24,
        on_edit: Callable[[], object] = lambda: None,
    ) -> None:
        super().__init__(box)
        self._limit, self._on_edit = limit, on_edit
        #: Shown before the text, at the far end of the field, and in an empty field.
        self.prefix = self.hint = self.placeholder = ""
        self._composing = ""
        self.offer(text)

    def offer(self, text: str) -> None:
        """Fill the field with text that the next thing typed replaces."""
        self.text, self._caret, self._selected = text, len(text), bool(text)

    def click(self, event: Event) -> None:
        self.offer(self.text)

    def handle(self, event: Event) -> bool:
        if event.type == pygame.TEXTEDITING:
            self._composing = printable(event.text)[: self._limit]
        elif event.type == pygame.TEXTINPUT:
            self._composing = ""
            self._insert(event.text)
        elif event.type != pygame.KEYDOWN:
            return False
        elif not self._composing:  # until it is done, the keys are the input method's
            return self._key(event)
        return True

    def _key(self, event: Event) -> bool:
        key, mod, command = event.key, event.mod, is_command(event)
        moves = {
            pygame.K_LEFT: 0 if self._selected else self._caret - 1,
            pygame.K_RIGHT: self._caret + 1,
            pygame.K_HOME: 0,
            pygame.K_END: len(self.text),
        }
        if (command and key == pygame.K_v) or (mod & pygame.KMOD_SHIFT and key == pygame.K_INSERT):
            with suppress(pygame.error, UnicodeError, NotImplementedError):
                self._insert(pygame.scrap.get_text()[:1000].strip())
        elif command and key == pygame.K_a:
            self.offer(self.text)
        elif key == pygame.K_BACKSPACE:
            self._replace(0 if command else max(0, self._caret - 1), self._caret, "")
        elif key == pygame.K_DELETE:
            self._replace(self._caret, self._caret + 1, "")
        elif key in moves and self.focused:
            place = max(0, min(len(self.text), moves[key]))
            if key == pygame.K_RIGHT and place == self._caret and not self._selected:
                return False  # at the end already, so the arrow moves the focus on
            self._caret, self._selected = place, False
        else:
            return False
        return True

    def _insert(self, typed: str) -> None:
        typed = printable(typed)
        if typed.strip() or (typed and self.text and not self._selected):
            self._replace(self._caret, self._caret, typed)

    def _replace(self, start: int, end: int, typed: str) -> None:
        before, after = ("", "") if self._selected else (self.text[:start], self.text[end:])
        before = printable(before + typed)[: max(len(before), self._limit - len(after))]
        self.text, self._caret, self._selected = before + after, len(before), False
        self._on_edit()

    def draw(self, canvas: Canvas) -> None:
        box = self.box
        draw_plate(canvas, box, PAPER)
        left, y = box.left + 20, box.centery
        prefix = (
            ""
            if self.text.startswith(self.prefix) or (self.placeholder and not self.text)
            else self.prefix
        )
        before = prefix + self.text[: self._caret]
        shown = before + self._composing + self.text[self._caret :]
        style = theme.FIGURE.tinted(theme.INK).sized(round(box.height * 0.56))
        room = box.width - 40
        if canvas.measure(shown, style) + canvas.measure(self.hint, _HINT) + 12 < room:
            canvas.text(self.hint, _HINT, (box.right - 20, y), RIGHT)
        style = fitted(shown, style, room, canvas.scale)[1]

        whole = min(room, canvas.measure(shown, style))

        def reach(text: str) -> float:
            """Where the first letters end."""
            width = min(room, canvas.measure(text, style))
            return left + (whole - width if reads_leftwards(shown) else width)

        tall = box.height * 0.6
        if self.focused and self._selected:
            canvas.fill("#E6D29A", FRect(left - 3, y - tall / 2, whole + 6, tall))
        if shown:
            canvas.text(shown, style, (left, y), LEFT, room)
        else:
            canvas.text(self.placeholder, style.tinted("#6F6450"), (left + 8, y), LEFT, room)
        caret = reach(before + self._composing)
        if self._composing:
            start, end = sorted((reach(before), caret))
            canvas.fill(theme.INK, FRect(start, y + tall / 2, end - start, 2))
        if self.focused:
            canvas.fill(theme.RED, FRect(caret + 2, y - tall / 2, 2, tall))
