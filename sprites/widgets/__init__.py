"""The few controls that the game needs."""

from sprites.widgets.button import ArrowButton, Button, ChipButton, steppers
from sprites.widgets.chooser import Chooser
from sprites.widgets.controls import ENTER, Controls, Widget, pressed
from sprites.widgets.field import TextField
from sprites.widgets.menu import Item, MenuBar
from sprites.widgets.tile import TableTile

__all__ = [
    "ENTER", "ArrowButton", "Button", "ChipButton", "Chooser", "Controls", "Item", "MenuBar",
    "TableTile", "TextField", "Widget", "pressed", "steppers",
]  # fmt: skip
