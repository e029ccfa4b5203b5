"""This module names the coach's modes, and switches from one to another."""

from game.store.settings import COACH_MODES
from scenes.core.context import Context

#: Each mode's name in the menu.
MODE_NAMES = {
    "off": "No coaching",
    "advise": "Tell me before each move",
    "check": "Tell me after a mistake",
}
_MODE_NEWS = {
    "off": "The coach is off.",
    "advise": "The coach will tell you the right move before you make it.",
    "check": "The coach will speak only after a mistake.",
}


def next_coach_mode(mode: str) -> str:
    """Return the mode that the coach's key leads to: off, then advise, then check."""
    return COACH_MODES[(COACH_MODES.index(mode) + 1) % len(COACH_MODES)]


def choose_coach_mode(context: Context, mode: str) -> None:
    """Switch the coach to a mode, and tell the player what it now does."""
    context.change(coach=mode, knows_coach=True)
    context.notices.flash(_MODE_NEWS[mode])


def cycle_coach(context: Context) -> None:
    """Switch the coach to its next mode."""
    choose_coach_mode(context, next_coach_mode(context.settings.coach))
