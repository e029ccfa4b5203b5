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
from sprites.widgets.daily import DailyButton, DayButton, HandTile
from sprites.widgets.field import TextField
from sprites.widgets.menu import Item, MenuBar
from sprites.widgets.number_field import NumberField
from sprites.widgets.table_pages import TablePages
from sprites.widgets.tile import TableTile

__all__ = [
    "ENTER", "ArrowButton", "BettingCircle", "Button", "ChipButton", "Chooser", "Controls",
    "DailyButton", "DayButton", "HandTile", "Item", "MenuBar", "NumberField", "QuietButton",
    "QuietWindowButton", "TablePages", "TableTile", "TextField", "Widget", "pressed", "steppers",
]  # fmt: skip
