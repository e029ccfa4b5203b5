"""This module has `Controls`, which leads input to a scene's widgets."""

from collections.abc import Iterable

import pygame
from pygame import Event, FRect

from sprites.paint.canvas import Canvas
from sprites.paint.plates import focus_ring
from sprites.widgets.actions import PICKED_BY_DEFAULT, Action, means
from sprites.widgets.directions import DIRECTIONS, PAD_ARROWS, are_level, arrow_of, nearest
from sprites.widgets.pad import last_used
from sprites.widgets.step_hint import draw_step_hint
from sprites.widgets.widget import Widget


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
    def ringed(self) -> Widget | None:
        """Return the widget with the focus or, on a controller, the one that A presses without it.

        Among moves that is none, so that an A which hurries the cards cannot play the hand.
        """
        if self.focused or not last_used.is_controller:
            return self.focused
        if any(_has_shortcut(each, Action.STAND, Action.DECLINE) for each in self.widgets):
            return self._default_button
        others = (each for each in self._in_reach() if not _has_shortcut(each, Action.BACK))
        return self._default_button or next(others, None)

    @property
    def _default_button(self) -> Widget | None:
        found = (each for each in self._enabled() if _has_shortcut(each, *PICKED_BY_DEFAULT))
        return next(found, None)

    @property
    def _stepped(self) -> Widget | None:
        """Return the widget that a controller's bumpers change, if there is one."""
        found = (each for each in (self.ringed, self._default_field) if each and each.enabled)
        return next((each for each in found if each.can_step), None)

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
        takes_pick = bool(chosen and (chosen.pushable or chosen.takes_pick))
        for widget in self.widgets:
            widget.focused = widget is chosen
            widget.is_passed_over = takes_pick and widget is not chosen

    def handle(self, event: Event) -> bool:
        """Pass an event to the widget that it is for. Return whether any widget used it."""
        if event.type in (pygame.MOUSEBUTTONDOWN, pygame.MOUSEBUTTONUP):
            return self._handle_mouse(event)
        if means(event, Action.PICK, *PAD_ARROWS) and not self.focused:
            self.focus(self.ringed)
        focused = self.focused
        if focused and focused.enabled and focused.handle(event):
            return True
        if focused and focused.pushable and means(event, Action.PRESS_FOCUSED):
            if focused.enabled:
                focused.activate()
            return True
        takers = self._take_pad, self._move_focus, self._use_shortcut, self._type
        return any(take(event) for take in takers)

    def _take_pad(self, event: Event) -> bool:
        if means(event, Action.PICK) and (button := self._default_button):
            button.activate()
        elif means(event, Action.LESS, Action.MORE) and (stepped := self._stepped):
            stepped.step(1 if means(event, Action.MORE) else -1)
        elif means(event, *PAD_ARROWS) and (arrow := arrow_of(event)):
            self._steer(arrow)
        else:
            return False
        return True

    def _steer(self, arrow: Action) -> None:
        """Move the focus as the D-pad points. Sideways, a value with none beside it is changed."""
        focused, (across, _) = self.focused, DIRECTIONS[arrow]
        others = {each: each.box for each in self._in_reach() if each is not focused}
        if focused is None:
            self.focus(next(iter(others), None))
            return
        level = {each: box for each, box in others.items() if are_level(box, focused.box)}
        if across and not level and focused is self._stepped:
            focused.step(across)
        else:
            beside = nearest(focused.box, level, arrow) if across else None
            self.focus(beside or nearest(focused.box, others, arrow) or focused)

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

    def _in_reach(self) -> list[Widget]:
        return [widget for widget in self._enabled() if widget.shown]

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
                with canvas.transcript.set_aside() as text:
                    widget.draw(canvas)
                canvas.transcript.on_widgets[widget] = text
        if (ringed := self.ringed) and ringed.shown:
            width, height = map(round, ringed.box.size)
            canvas.put(focus_ring(width, height, ringed.radius, "#FFFFFF"), ringed.box.center)
        if last_used.is_controller and (stepped := self._stepped) and stepped.shown:
            with canvas.transcript.set_aside():
                draw_step_hint(canvas, stepped.box)


def _has_shortcut(widget: Widget, *actions: Action) -> bool:
    return any(action in widget.shortcuts for action in actions)
