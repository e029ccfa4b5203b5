"""This module has what a widget tells a screen reader about itself."""

from enum import Enum, auto
from typing import NamedTuple


class WidgetRole(Enum):
    """A role is what kind of thing a widget is. The names are accesskit's."""

    BUTTON = auto()
    #: One of several, of which one is chosen.
    RADIO_BUTTON = auto()
    SWITCH = auto()
    CHECK_BOX = auto()
    #: A value that is stepped through, and not typed.
    SPIN_BUTTON = auto()
    TEXT_INPUT = auto()
    CELL = auto()
    MENU = auto()
    MENU_ITEM = auto()
    MENU_ITEM_CHECK_BOX = auto()


class Description(NamedTuple):
    """A description has the role, the name and the value of a widget or a menu item."""

    role: WidgetRole
    name: str
    #: The text of a field or a chooser.
    value: str | None = None
    #: Whether a switch is on, or a choice is the chosen one.
    is_on: bool | None = None
    #: The name of the key that presses it.
    key: str = ""
    #: Where the caret is in the value, while the player is typing it.
    caret: int | None = None
