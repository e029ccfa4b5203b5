"""The few controls that the game needs."""

from sprites.widgets.button import (
    ArrowButton,
    BettingCircle,
    Button,
    ChipButton,
    QuietButton,
    QuietWindowButton,
    steppers,
)
from sprites.widgets.chooser import Chooser
from sprites.widgets.controls import ENTER, Controls, Widget, pressed
from sprites.widgets.field import TextField
from sprites.widgets.menu import Item, MenuBar
from sprites.widgets.number_field import NumberField

__all__ = [
    "ENTER", "ArrowButton", "BettingCircle", "Button", "ChipButton", "Chooser", "Controls", "Item",
    "MenuBar", "NumberField", "QuietButton", "QuietWindowButton", "TextField", "Widget", "pressed",
    "steppers",
]  # fmt: skip
