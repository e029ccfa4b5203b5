"""This module has the buttons that choose what the strategy drill asks about."""

from collections.abc import Callable
from functools import partial

from pygame import FRect

from game import Rules
from game.drills.strategy_drill import Focus
from game.drills.strategy_words import FOCUS_NAMES
from sprites.table.layout import row
from sprites.widgets import ChoiceButton

_BOXES = (*row(FRect(1112, 680, 416, 40), 4, 4), FRect(1112, 724, 416, 40))


def focus_buttons(rules: Rules, choose: Callable[[Focus], None]) -> dict[Focus, ChoiceButton]:
    """Return a button for each focus, which calls `choose` with it."""
    buttons = {
        focus: ChoiceButton(FOCUS_NAMES[focus], box, partial(choose, focus))
        for focus, box in zip(Focus, _BOXES, strict=True)
    }
    buttons[Focus.PAIRS].enabled = rules.max_hands > 1
    return buttons
