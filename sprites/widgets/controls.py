"""What every widget shares, and the focus order that leads mouse and keys to them."""

from collections.abc import Iterable

import pygame
from pygame import Event, FRect

from sprites.paint.canvas import Canvas
from sprites.paint.plates import focus_ring

ENTER = (pygame.K_RETURN, pygame.K_KP_ENTER)
ARROWS = {
    pygame.K_LEFT: (-1, 0),
    pygame.K_RIGHT: (1, 0),
    pygame.K_UP: (0, -1),
    pygame.K_DOWN: (0, 1),
}
COMMAND = pygame.KMOD_CTRL | pygame.KMOD_META


def is_command(key: Event) -> bool:
    """Whether Ctrl or Command is down. On Windows, AltGr counts as Ctrl and Alt, and types."""
    return bool(key.mod & COMMAND and not key.mod & pygame.KMOD_ALT)


def pressed(event: Event, *keys: int) -> bool:
    """Whether `event` is one of `keys` going down, with no Ctrl, Command or Alt."""
    if event.type != pygame.KEYDOWN:
        return False
    return event.key in keys and not event.mod & (COMMAND | pygame.KMOD_LALT)


class Widget:
    #: Keys that work the widget wherever the focus is.
    keys: tuple[int, ...] = ()
    #: Whether quick clicks each count. Otherwise a double click is one click.
    repeats = False
    #: Whether Enter and Space work it while it has the focus.
    pushable = True
    takes_text = False
    #: The corner radius of the focus ring, or 0 for cut corners.
    radius = 0.0

    def __init__(self, box: FRect) -> None:
        self.box = box
        self.enabled = self.shown = True
        self.focused = False
        self.held = False

    def activate(self) -> None:
        """Do what the widget is for."""

    def click(self, event: Event) -> None:
        self.activate()

    def handle(self, event: Event) -> bool:
        """Take a key or some text while focused. Returns whether it was used."""
        return False

    def draw(self, canvas: Canvas) -> None:
        raise NotImplementedError


class Controls:
    """A scene's widgets, in Tab order. Typing goes to `typist` unless another field is focused."""

    def __init__(self, widgets: Iterable[Widget] = (), typist: Widget | None = None) -> None:
        self.widgets = list(widgets)
        self._typist = typist
        self._held: Widget | None = None
        self._clicked: Widget | None = None
        self.focus(typist)

    @property
    def focused(self) -> Widget | None:
        return next((widget for widget in self.widgets if widget.focused), None)

    @property
    def text_box(self) -> FRect | None:
        """Of the field that typing goes to, if there is one."""
        fields = (each for each in (self.focused, self._typist) if each and each.takes_text)
        return next((each.box for each in fields), None)

    def focus(self, chosen: Widget | None) -> None:
        for widget in self.widgets:
            widget.focused = widget is chosen

    def handle(self, event: Event) -> bool:
        if event.type in (pygame.MOUSEBUTTONDOWN, pygame.MOUSEBUTTONUP):
            return self._mouse(event)
        focused = self.focused
        if focused and focused.enabled and focused.handle(event):
            return True
        if focused and focused.pushable and pressed(event, pygame.K_SPACE, *ENTER):
            if focused.enabled:
                focused.activate()
            return True
        return self._navigate(event) or self._shortcut(event) or self._type(event)

    def _mouse(self, event: Event) -> bool:
        under = next((each for each in self._usable() if each.box.collidepoint(event.pos)), None)
        was_held, self._held = self._held, None
        if event.type == pygame.MOUSEBUTTONDOWN:
            if under and (not event.again or (under.repeats and under is self._clicked)):
                self._held = under
        elif under and under is was_held:
            self._clicked = under
            # A clicked button does not keep the focus, or the next Enter would press it again.
            self.focus(self._typist if under.pushable else under)
            under.click(event)
        for widget in self.widgets:
            widget.held = widget is self._held
        return under is not None

    def _usable(self) -> list[Widget]:
        return [widget for widget in self.widgets if widget.enabled]

    def _navigate(self, event: Event) -> bool:
        usable, focused = self._usable(), self.focused
        if not usable or not pressed(event, pygame.K_TAB, *ARROWS):
            return False
        back = bool(event.mod & pygame.KMOD_SHIFT)
        if focused is None:
            self.focus(usable[-1 if back else 0])
        elif event.key == pygame.K_TAB:
            place = self.widgets.index(focused)
            others = [*self.widgets[place + 1 :], *self.widgets[:place]]
            self.focus(next((w for w in others[:: -1 if back else 1] if w.enabled), focused))
        else:
            self.focus(_nearest(focused, usable, ARROWS[event.key]))
        return True

    def _shortcut(self, event: Event) -> bool:
        for widget in self._usable():
            if pressed(event, *widget.keys):
                widget.activate()
                return True
        return False

    def _type(self, event: Event) -> bool:
        if event.type == pygame.TEXTINPUT and event.text.isspace():
            return False  # that Space was for the focused button
        if self._typist and self._typist.handle(event):
            self.focus(self._typist)
            return True
        return False

    def draw(self, canvas: Canvas) -> None:
        for widget in self.widgets:
            if widget.shown:
                widget.draw(canvas)
        if (focused := self.focused) and focused.shown:
            width, height = map(round, focused.box.size)
            canvas.put(focus_ring(width, height, focused.radius, "#FFFFFF"), focused.box.center)


def _nearest(start: Widget, widgets: list[Widget], way: tuple[int, int]) -> Widget:
    """The widget that an arrow key leads to, or `start` if there is none that way."""

    def ahead(box: FRect) -> float:
        if way[0]:
            return box.left - start.box.right if way[0] > 0 else start.box.left - box.right
        return box.top - start.box.bottom if way[1] > 0 else start.box.top - box.bottom

    def distance(widget: Widget) -> float:
        box = widget.box
        aside = box.centery - start.box.centery if way[0] else box.centerx - start.box.centerx
        return ahead(box) + abs(aside) * (4 if way[0] else 0.2)

    return min((each for each in widgets if ahead(each.box) > -1), key=distance, default=start)
