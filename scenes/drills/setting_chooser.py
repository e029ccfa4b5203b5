"""This module makes the choosers whose value is one of the settings, and so outlasts a launch."""

from collections.abc import Callable
from typing import TypeVar

from pygame import FRect

from scenes.core.context import Context
from sprites.widgets import Chooser

Value = TypeVar("Value")
#: What a screen reader calls the chooser of each setting.
_NAMES = {
    "drill_seats": "Players",
    "drill_pace": "Pace",
    "drill_rounds": "Rounds between questions",
}


def setting_chooser(
    context: Context,
    key: str,
    box: FRect,
    options: dict[Value, str],
    then: Callable[[], object] = lambda: None,
) -> Chooser[Value]:
    """Return a chooser for the setting `key`, which saves each change and calls `then`."""

    def save() -> None:
        context.change(**{key: chooser.value})
        then()

    chooser: Chooser[Value] = Chooser(
        box, options, getattr(context.settings, key), save, name=_NAMES[key]
    )
    return chooser
