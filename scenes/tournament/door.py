"""This module makes the door on the welcome screen that leads to the Tour."""

from collections.abc import Callable

from game.tournament.cups import Cabinet
from scenes.core.context import Context
from scenes.journal.placing_log import PlacingLog
from scenes.welcome.door import Door


def tour_door(context: Context, open: Callable[[], None]) -> Door:
    """Return the door to the Tour, which counts the player's cups."""
    log = context.service(PlacingLog)
    return Door("cup", "Tournament", lambda name: _line(log.cabinet(name)), open)


def _line(cabinet: Cabinet) -> str:
    if cabinet.is_all_gold:
        return "Every cup is gold"
    cups = cabinet.cups
    return f"{sum(map(bool, cups))} of {len(cups)} cups" if any(cups) else "Play for a cup"
