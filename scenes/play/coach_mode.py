"""This module switches the coach from one mode to the next."""

from game.store.settings import COACH_MODES
from scenes.core.context import Context

_MODE_NEWS = {
    "off": "The coach is off.",
    "advise": "The coach advises on every move.",
    "check": "The coach checks your moves, and speaks only of mistakes.",
}


def next_coach_mode(mode: str) -> str:
    """Return the mode that the coach's key leads to: off, then advise, then check."""
    return COACH_MODES[(COACH_MODES.index(mode) + 1) % len(COACH_MODES)]


def cycle_coach(context: Context) -> None:
    """Switch the coach to its next mode, and tell the player what it now does."""
    mode = next_coach_mode(context.settings.coach)
    context.change(coach=mode)
    context.notices.flash(_MODE_NEWS[mode])
