"""Things to press."""

from collections.abc import Callable
from functools import partial

from pygame import FRect

from sprites.paint import plates, theme
from sprites.paint.canvas import LEFT, Canvas
from sprites.paint.plates import disc, draw_plate, icon, outline_box
from sprites.table.chip import LARGE, Stack, chips_in_rack, draw_stack
from sprites.table.felt import betting_circle
from sprites.table.layout import BETTING_CIRCLE
from sprites.widgets.controls import Widget

_KEY = theme.Style(theme.Face.SANS_BOLD, 17)


class Button(Widget):
    """`hint` is the key cap on the button, and `keys` are the keys that press it."""

    def __init__(
        self,
        label: str,
        box: FRect,
        action: Callable[[], object],
        hint: str = "",
        keys: tuple[int, ...] = (),
        gold: bool = False,
    ) -> None:
        super().__init__(box)
        self.label, self.action, self.hint, self.keys, self.gold = label, action, hint, keys, gold

    def activate(self) -> None:
        self.action()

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
        style = theme.HEADING.tinted(ink).sized(round(min(40, 10 + box.height * 0.28)))
        cap = round(max(26, canvas.measure(self.hint, _KEY) + 14)) if self.hint else 0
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
            canvas.text(self.hint, _KEY.tinted(trim), cap_at)


class QuietButton(Button):
    """For what is on offer but is not the next thing to do."""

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
    in_window = True


class ArrowButton(Button):
    """Its label is "left" or "right"."""

    repeats = True

    def draw_label(self, canvas: Canvas, box: FRect, ink: str, trim: str) -> None:
        canvas.put(icon(self.label, 24, trim), box.center)


def steppers(field: FRect, step: Callable[[int], None]) -> list[Button]:
    """An arrow on each side of a field, to step it down and up."""
    left, right = (field.move_to(x=x, width=44) for x in (field.left - 54, field.right + 10))
    return [
        ArrowButton("left", left, partial(step, -1)),
        ArrowButton("right", right, partial(step, 1)),
    ]


class ChipButton(Widget):
    repeats = True

    def __init__(self, value: int, box: FRect, action: Callable[[int], None]) -> None:
        super().__init__(box)
        self.value, self._action = value, action
        self.radius = box.width / 2 - 1

    def activate(self) -> None:
        self._action(self.value)

    def draw(self, canvas: Canvas) -> None:
        x, y = self.box.center
        canvas.put(disc(self.box.width, "#0B2018", False), (x, y))
        lift = 6 if self.enabled and canvas.hovers(self.box) and not self.held else 0
        chips = chips_in_rack(self.value, self.box.width - 13)
        canvas.put(chips, (x, y - 1 - lift), opacity=1 if self.enabled else 0.3)


class BettingCircle(Widget):
    """The stack that is being built. A click takes its top chip back."""

    repeats = True
    radius = 137

    def __init__(self, take_back: Callable[[], None]) -> None:
        super().__init__(FRect(0, 0, 276, 276).move_to(center=BETTING_CIRCLE))
        self.stack: Stack = ()
        self._take_back = take_back

    def activate(self) -> None:
        self._take_back()

    def draw(self, canvas: Canvas) -> None:
        canvas.put(betting_circle(), BETTING_CIRCLE)
        draw_stack(canvas, self.stack, BETTING_CIRCLE, LARGE)
