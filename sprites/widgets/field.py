"""This module has the field for typing a line of text."""

from collections.abc import Callable, Sequence
from contextlib import suppress
from functools import partial

import pygame
from pygame import Event, FRect

from game.text import printable
from sprites.paint import theme
from sprites.paint.canvas import LEFT, RIGHT, Canvas
from sprites.paint.direction import reads_leftwards
from sprites.paint.lettering import fitted
from sprites.paint.plates import PAPER, draw_plate
from sprites.widgets.actions import ACTION_EVENT, Action, means
from sprites.widgets.description import Description, WidgetRole
from sprites.widgets.stepping import next_of
from sprites.widgets.widget import Widget

_HINT = theme.STRONG.tinted(theme.SEPIA).sized(20)
_LONGEST_PASTE = 1000


class TextField(Widget):
    """A text field holds up to `limit` characters, and calls `on_edit` after each change."""

    pushable = False
    takes_text = True
    repeats = True

    def __init__(
        self,
        box: FRect,
        text: str = "",
        limit: int = 24,
        on_edit: Callable[[], object] = lambda: None,
        *,
        name: str,
    ) -> None:
        super().__init__(box)
        #: What a screen reader calls it.
        self.name = name
        self._limit, self._on_edit = limit, on_edit
        #: It is shown before the text, as "$" is before a bet.
        self.prefix = ""
        #: It is shown at the far end of the field, while there is room.
        self.hint = ""
        #: It is shown while the field is empty.
        self.placeholder = ""
        #: It changes the text without typing, up with 1 and down with -1, if the field can.
        self.on_step: Callable[[int], None] | None = None
        #: What an input method has offered, and the player has not yet accepted.
        self._composing = ""
        self.offer(text)

    def offer(self, text: str) -> None:
        """Fill the field with text that the next thing typed replaces."""
        self.text, self._caret, self._selected = text, len(text), bool(text)

    def describe(self) -> Description:
        prefix, is_typed = self._shown_prefix, self.focused and self.text and not self._selected
        caret = len(prefix) + self._caret if is_typed else None
        return Description(
            WidgetRole.TEXT_INPUT, self.name, self.text and prefix + self.text, caret=caret
        )

    @property
    def _shown_prefix(self) -> str:
        is_needless = self.text.startswith(self.prefix) or (self.placeholder and not self.text)
        return "" if is_needless else self.prefix

    def step_through(self, numbers: Sequence[float]) -> None:
        """Let `step` go through these rising numbers, and no further than their ends."""
        self.on_step = partial(self._step_among, numbers)

    def _step_among(self, numbers: Sequence[float], way: int) -> None:
        try:
            now = float(self.text.replace(",", "").removeprefix(self.prefix))
        except ValueError:
            now = numbers[0] - 1
        self.offer(f"{next_of(numbers, now, way):,.2f}".removesuffix(".00"))
        self._on_edit()

    @property
    def can_step(self) -> bool:
        return self.on_step is not None

    def step(self, way: int) -> None:
        if self.on_step:
            self.on_step(way)

    def click(self, event: Event) -> None:
        self.offer(self.text)

    def handle(self, event: Event) -> bool:
        if event.type == pygame.TEXTEDITING:
            self._composing = printable(event.text)[: self._limit]
        elif event.type == pygame.TEXTINPUT:
            self._composing = ""
            self._insert(event.text)
        elif event.type != ACTION_EVENT:
            return False
        elif not self._composing:  # until it is done, the keys are the input method's
            return self._edit(event)
        return True

    def _edit(self, event: Event) -> bool:
        if means(event, Action.PASTE):
            with suppress(pygame.error, UnicodeError, NotImplementedError):
                self._insert(pygame.scrap.get_text()[:_LONGEST_PASTE].strip())
        elif means(event, Action.SELECT_ALL):
            self.offer(self.text)
        elif means(event, Action.ERASE_TO_START):
            self._replace(0, self._caret, "")
        elif means(event, Action.ERASE_BACKWARD):
            self._replace(max(0, self._caret - 1), self._caret, "")
        elif means(event, Action.ERASE_FORWARD):
            self._replace(self._caret, self._caret + 1, "")
        else:
            return self.focused and self._move_caret(event)
        return True

    def _move_caret(self, event: Event) -> bool:
        end = len(self.text)
        if means(event, Action.CARET_RIGHT) and self._caret == end and not self._selected:
            return False  # so that the arrow moves the focus on
        places = {
            Action.CARET_LEFT: 0 if self._selected else max(0, self._caret - 1),
            Action.CARET_RIGHT: min(end, self._caret + 1),
            Action.CARET_TO_START: 0,
            Action.CARET_TO_END: end,
        }
        for action, place in places.items():
            if means(event, action):
                self._caret, self._selected = place, False
                return True
        return False

    def _insert(self, typed: str) -> None:
        typed = printable(typed)
        if typed.strip() or (typed and self.text and not self._selected):
            self._replace(self._caret, self._caret, typed)

    def _replace(self, start: int, end: int, typed: str) -> None:
        """Put `typed` in place of the text from `start` to `end`, or of all of it if selected."""
        before, after = ("", "") if self._selected else (self.text[:start], self.text[end:])
        before = printable(before + typed)[: max(len(before), self._limit - len(after))]
        self.text, self._caret, self._selected = before + after, len(before), False
        self._on_edit()

    def draw(self, canvas: Canvas) -> None:
        box = self.box
        draw_plate(canvas, box, PAPER)
        left, y = box.left + 20, box.centery
        before = self._shown_prefix + self.text[: self._caret]
        shown = before + self._composing + self.text[self._caret :]
        style = theme.FIGURE.tinted(theme.INK).sized(round(box.height * 0.56))
        room = box.width - 40
        if canvas.measure(shown, style) + canvas.measure(self.hint, _HINT) + 12 < room:
            canvas.text(self.hint, _HINT, (box.right - 20, y), RIGHT)
        style = fitted(shown, style, room, canvas.scale)[1]

        whole = min(room, canvas.measure(shown, style))

        def reach(text: str) -> float:
            """Return the x at which `text`, the start of what is shown, ends."""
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
