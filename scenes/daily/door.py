"""This module makes the door on the welcome screen that leads to Today's Ten."""

from collections.abc import Callable

from game.daily import TITLE
from game.daily.scores import standing
from scenes.core.context import Context
from scenes.daily.log import DailyLog
from scenes.welcome.door import Door


def daily_door(context: Context, on_press: Callable[[], None]) -> Door:
    """Return the door to Today's Ten, which shows the player's streak and today's score."""
    log = context.service(DailyLog)
    return Door("calendar", TITLE, lambda name: standing(log.scores(name), context.today), on_press)
