"""This module has the buttons: plain, quiet, choice and arrow."""

from collections.abc import Callable
from functools import partial

from pygame import Event, FRect

from sprites.paint import plates, theme
from sprites.paint.canvas import LEFT, Canvas
from sprites.paint.plates import draw_plate, icon, outline_box
from sprites.widgets.actions import PICKED_BY_DEFAULT, Action, cap_of, means
from sprites.widgets.description import Description, WidgetRole
from sprites.widgets.pad import last_used
from sprites.widgets.widget import Widget

_KEY = theme.Style(theme.Face.SANS_BOLD, 17)


class Button(Widget):
    """A button calls `on_press` when it is clicked, or when a key means one of its `shortcuts`.

    It shows the key of its first shortcut. A `gold` button is the natural next thing to do.
    """

    #: What a screen reader calls it, where the label does not say enough.
    name = ""
    #: Whether it is the chosen one, if it is one of several choices.
    chosen: bool | None = None

    def __init__(
        self,
        label: str,
        box: FRect,
        on_press: Callable[[], object],
        *shortcuts: Action,
        gold: bool = False,
    ) -> None:
        super().__init__(box)
        self.label, self.on_press, self.shortcuts, self.gold = label, on_press, shortcuts, gold

    @property
    def cap(self) -> str:
        """Return the name of the key or the controller's button that presses it, or ""."""
        if not last_used.is_controller:
            return cap_of(self.shortcuts[0]) if self.shortcuts else ""
        useless = PICKED_BY_DEFAULT if self.is_passed_over else ()
        caps = (cap_of(action) for action in self.shortcuts if action not in useless)
        return next(filter(None, caps), "")

    def describe(self) -> Description:
        role = WidgetRole.BUTTON if self.chosen is None else WidgetRole.RADIO_BUTTON
        return Description(role, self.name or self.label, is_on=self.chosen, key=self.cap)

    def activate(self) -> None:
        self.on_press()

    def draw(self, canvas: Canvas) -> None:
        box = self.box.move(0, 2 if self.held else 0)
        lit = canvas.hovers(self.box)
        if not self.enabled:
            tone, ink, trim = plates.DARK_OFF, theme.FADED, theme.FADED
        elif self.gold:
            tone, ink, trim = plates.GOLD_LIT if lit else plates.GOLD, "#241706", "#3D2B0A"
        else:
            tone = plates.DARK_LIT if lit else plates.DARK
            ink, trim = theme.IVORY, theme.BRASS_LIGHT
        draw_plate(canvas, box, tone)
        self.draw_label(canvas, box, ink, trim)

    def draw_label(self, canvas: Canvas, box: FRect, ink: str, trim: str) -> None:
        """Draw the label in the colour `ink`, and the key cap in the colour `trim`."""
        key = self.cap
        style = theme.HEADING.tinted(ink).sized(round(min(40, 10 + box.height * 0.28)))
        cap = round(max(26, canvas.measure(key, _KEY) + 14)) if key else 0
        if box.height > 100:
            canvas.text(self.label, style, (box.centerx, box.centery - 17), width=box.width - 28)
            cap_at = box.centerx, box.centery + 30
        else:
            beside = cap + 10 if cap else 0
            room = box.width - 24 - beside
            left = box.centerx - (canvas.measure(self.label, style, room) + beside) / 2
            left += canvas.text(self.label, style, (left, box.centery), LEFT, room)
            cap_at = left + 10 + cap / 2, box.centery
        if cap:
            canvas.put(outline_box(cap, 27, 5, trim), cap_at, opacity=0.7)
            canvas.text(key, _KEY.tinted(trim), cap_at)


class QuietButton(Button):
    """A quiet button lies flat on the felt. It is for an offer that is not the next step."""

    in_window = False

    def draw(self, canvas: Canvas) -> None:
        box = self.box.move(0, 2 if self.held else 0)
        tone = plates.QUIET_IN_WINDOW if self.in_window else plates.QUIET
        if self.enabled and canvas.hovers(self.box):
            tone = tone._replace(edge=(theme.BRASS_LIGHT, theme.BRASS))
        ink = theme.BRASS_LIGHT if self.enabled else theme.FADED
        draw_plate(canvas, box, tone)
        self.draw_label(canvas, box, ink, ink)


class QuietWindowButton(QuietButton):
    """This is a quiet button in the colours of a window."""

    in_window = True


class ChoiceButton(QuietButton):
    """A choice button is one of a row of choices. The chosen one is ivory."""

    chosen = False

    def draw(self, canvas: Canvas) -> None:
        if self.chosen:
            draw_plate(canvas, self.box, plates.IVORY_TAG)
            self.draw_label(canvas, self.box, theme.INK, theme.SEPIA)
        else:
            super().draw(canvas)


class ArrowButton(Button):
    """An arrow button shows an arrow in place of its label, which is "left" or "right"."""

    repeats = True

    def describe(self) -> Description:
        page = "Previous page" if self.label == "left" else "Next page"
        return super().describe()._replace(name=self.name or page)

    def handle(self, event: Event) -> bool:
        if is_held := means(event, Action.PICK_AGAIN):
            self.activate()
        return is_held

    def draw_label(self, canvas: Canvas, box: FRect, ink: str, trim: str) -> None:
        canvas.put(icon(self.label, 24, trim), box.center)


def steppers(field: FRect, name: str, step: Callable[[int], None]) -> list[Button]:
    """Return an arrow button for each side of the field `name`. They call `step` with -1 and 1."""
    left, right = (field.move_to(x=x, width=44) for x in (field.left - 54, field.right + 10))
    less = ArrowButton("left", left, partial(step, -1))
    more = ArrowButton("right", right, partial(step, 1))
    less.name, more.name = f"{name}: less", f"{name}: more"
    return [less, more]
