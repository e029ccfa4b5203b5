"""This package has the buttons, fields and menus of the screens, and the actions that work them."""

from sprites.widgets.actions import Action, means
from sprites.widgets.button import (
    ArrowButton,
    Button,
    ChoiceButton,
    QuietButton,
    QuietWindowButton,
    steppers,
)
from sprites.widgets.chooser import Chooser
from sprites.widgets.controls import Controls
from sprites.widgets.field import TextField
from sprites.widgets.menu import MenuBar, MenuItem
from sprites.widgets.number_field import NumberField
from sprites.widgets.switch import Switch, TickBox
from sprites.widgets.widget import Widget

__all__ = [
    "Action", "ArrowButton", "Button", "ChoiceButton", "Chooser", "Controls", "MenuBar", "MenuItem",
    "NumberField", "QuietButton", "QuietWindowButton", "Switch", "TextField", "TickBox", "Widget",
    "means", "steppers",
]  # fmt: skip
