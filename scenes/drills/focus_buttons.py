"""This module has the buttons that choose what the strategy drill asks about."""

from collections.abc import Callable
from functools import partial

from pygame import FRect

from game import Rules
from game.drills.strategy_drill import Focus
from game.drills.strategy_words import FOCUS_NAMES
from sprites.paint import plates, theme
from sprites.paint.canvas import Canvas
from sprites.table.layout import row
from sprites.widgets import QuietButton

_BOXES = (*row(FRect(1112, 680, 416, 40), 4, 4), FRect(1112, 724, 416, 40))


class FocusButton(QuietButton):
    """This is one of a row of choices. The chosen one is ivory."""

    chosen = False

    def draw(self, canvas: Canvas) -> None:
        if self.chosen:
            plates.draw_plate(canvas, self.box, plates.IVORY_TAG)
            self.draw_label(canvas, self.box, theme.INK, theme.SEPIA)
        else:
            super().draw(canvas)


def focus_buttons(rules: Rules, choose: Callable[[Focus], None]) -> dict[Focus, FocusButton]:
    """Return a button for each focus, which calls `choose` with it."""
    buttons = {
        focus: FocusButton(FOCUS_NAMES[focus], box, partial(choose, focus))
        for focus, box in zip(Focus, _BOXES, strict=True)
    }
    buttons[Focus.PAIRS].enabled = rules.max_hands > 1
    return buttons
