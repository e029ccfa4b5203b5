"""This module has the switch that shows the numbers behind the coach's words."""

from pygame import FRect

from scenes.core.context import Context
from sprites.widgets import Switch

#: The switch lies on the felt, to the left of the coach's usual panel.
BESIDE_PANEL = FRect(136, 744, 234, 32)


def numbers_switch(context: Context, box: FRect = BESIDE_PANEL) -> Switch:
    """Return a "Show the numbers" switch, whose state is one of the settings."""
    return Switch(
        "Show the numbers",
        box,
        lambda: context.settings.show_numbers,
        lambda wanted: context.change(show_numbers=wanted),
    )
