"""This module has the base of every widget, and `Controls`, which leads input to a scene's."""

from collections.abc import Iterable, Mapping
from typing import TypeVar

import pygame
from pygame import Event, FRect

from sprites.paint.canvas import Canvas
from sprites.paint.pictures import Point
from sprites.paint.plates import focus_ring
from sprites.widgets.actions import Action, means

Target = TypeVar("Target")

#: The way across and down that each arrow moves the focus.
DIRECTIONS = {
    Action.LEFT: (-1, 0),
    Action.RIGHT: (1, 0),
    Action.UP: (0, -1),
    Action.DOWN: (0, 1),
}


class Widget:
    """A widget is a part of the screen that can be clicked or focused. `box` is in table units."""

    #: The actions that activate it wherever the focus is.
    shortcuts: tuple[Action, ...] = ()
    #: Whether quick clicks each count. Otherwise a double click is one click.
    repeats = False
    #: Whether Enter and Space activate it while it has the focus.
    pushable = True
    #: Whether typed text goes to it while it has the focus.
    takes_text = False
    #: The corner radius of the focus ring, or 0 for cut corners.
    radius = 0.0

    def __init__(self, box: FRect) -> None:
        self.box = box
        self.enabled = True
        self.shown = True
        self.focused = False
        #: Whether the mouse button is down on it.
        self.held = False

    def covers(self, point: Point) -> bool:
        """Return whether a click at this point is on the widget."""
        return self.box.collidepoint(point)

    def activate(self) -> None:
        """Do what the widget is for."""

    def click(self, event: Event) -> None:
        """Respond to the mouse button coming up on the widget, at `event.pos`."""
        self.activate()

    def handle(self, event: Event) -> bool:
        """Take a key or some text while the widget has the focus. Return whether it was used."""
        return False

    def draw(self, canvas: Canvas) -> None:
        raise NotImplementedError


class Controls:
    """This holds a scene's widgets in Tab order, keeps the focus, and hands each its input.

    `default_field` starts with the focus, and gets typed text unless another field is focused.
    """

    def __init__(self, widgets: Iterable[Widget] = (), default_field: Widget | None = None) -> None:
        self.widgets = list(widgets)
        self._default_field = default_field
        self._held: Widget | None = None
        self._last_clicked: Widget | None = None
        self.focus(default_field)

    @property
    def focused(self) -> Widget | None:
        return next((widget for widget in self.widgets if widget.focused), None)

    @property
    def text_box(self) -> FRect | None:
        """Return the box of the field that typing goes to, or None if there is no such field."""
        fields = (each for each in (self.focused, self._default_field) if each and each.takes_text)
        return next((each.box for each in fields), None)

    def with_widgets(self, widgets: Iterable[Widget]) -> "Controls":
        """Return controls with other widgets, where the focus stays if its widget is among them."""
        focused, changed = self.focused, Controls(widgets)
        self.focus(None)
        changed.focus(focused)
        return changed

    def focus(self, chosen: Widget | None) -> None:
        """Give the focus to one widget, or with None take it from all."""
        for widget in self.widgets:
            widget.focused = widget is chosen

    def handle(self, event: Event) -> bool:
        """Pass an event to the widget that it is for. Return whether any widget used it."""
        if event.type in (pygame.MOUSEBUTTONDOWN, pygame.MOUSEBUTTONUP):
            return self._handle_mouse(event)
        focused = self.focused
        if focused and focused.enabled and focused.handle(event):
            return True
        if focused and focused.pushable and means(event, Action.PRESS_FOCUSED):
            if focused.enabled:
                focused.activate()
            return True
        return self._move_focus(event) or self._use_shortcut(event) or self._type(event)

    def _handle_mouse(self, event: Event) -> bool:
        under = next((each for each in self._enabled() if each.covers(event.pos)), None)
        was_held, self._held = self._held, None
        if event.type == pygame.MOUSEBUTTONDOWN:
            if under and (not event.again or (under.repeats and under is self._last_clicked)):
                self._held = under
        elif under and under is was_held:
            self._last_clicked = under
            # A clicked button does not keep the focus, or the next Enter would press it again.
            self.focus(self._default_field if under.pushable else under)
            under.click(event)
        for widget in self.widgets:
            widget.held = widget is self._held
        return under is not None

    def _enabled(self) -> list[Widget]:
        return [widget for widget in self.widgets if widget.enabled]

    def _move_focus(self, event: Event) -> bool:
        enabled, focused = self._enabled(), self.focused
        if not enabled or not means(event, Action.NEXT_CONTROL, *DIRECTIONS):
            return False
        backwards = means(event, Action.PREVIOUS_CONTROL)
        if focused is None:
            self.focus(enabled[-1 if backwards else 0])
        elif means(event, Action.NEXT_CONTROL):
            place = self.widgets.index(focused)
            others = [*self.widgets[place + 1 :], *self.widgets[:place]]
            if backwards:
                others.reverse()
            self.focus(next((each for each in others if each.enabled), focused))
        else:
            (arrow,) = event.actions.intersection(DIRECTIONS)
            boxes = {widget: widget.box for widget in enabled}
            self.focus(nearest(focused.box, boxes, arrow) or focused)
        return True

    def _use_shortcut(self, event: Event) -> bool:
        for widget in self._enabled():
            if means(event, *widget.shortcuts):
                widget.activate()
                return True
        return False

    def _type(self, event: Event) -> bool:
        if event.type == pygame.TEXTINPUT and event.text.isspace():
            return False  # that Space was for the focused button
        if self._default_field and self._default_field.handle(event):
            self.focus(self._default_field)
            return True
        return False

    def draw(self, canvas: Canvas) -> None:
        """Draw the widgets that are shown, and a ring around the focused one."""
        for widget in self.widgets:
            if widget.shown:
                widget.draw(canvas)
        if (focused := self.focused) and focused.shown:
            width, height = map(round, focused.box.size)
            canvas.put(focus_ring(width, height, focused.radius, "#FFFFFF"), focused.box.center)


def nearest(start: FRect, boxes: Mapping[Target, FRect], arrow: Action) -> Target | None:
    """Return whose box an arrow key leads to from `start`, or None if there is none that way."""
    across, down = DIRECTIONS[arrow]

    def gap_ahead(box: FRect) -> float:
        if across:
            return box.left - start.right if across > 0 else start.left - box.right
        return box.top - start.bottom if down > 0 else start.top - box.bottom

    def distance(target: Target) -> float:
        # Left and Right keep to the row. Up and Down may go far to one side.
        box = boxes[target]
        if across:
            return gap_ahead(box) + 4 * abs(box.centery - start.centery)
        return gap_ahead(box) + 0.2 * abs(box.centerx - start.centerx)

    return min((each for each in boxes if gap_ahead(boxes[each]) > -1), key=distance, default=None)
