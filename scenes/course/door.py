"""This module makes the door on the welcome screen that leads to the course."""

from collections.abc import Callable

from game import Rules, built_in
from game.course.words import door_line
from game.tables.built_ins import USUAL_CASINO_TABLE, is_house_game
from scenes.core.context import Context
from scenes.course.log import CourseLog
from scenes.welcome.door import Door


def course_table(context: Context) -> Rules:
    """Return the table that the player has picked for the course, or else the usual one."""
    catalogue, key = context.tables.catalogue, context.settings.course_table
    picked = (
        each
        for each in catalogue.tables
        if catalogue.key_of(each) == key and not is_house_game(each)
    )
    return next(picked, built_in(USUAL_CASINO_TABLE))


def course_door(context: Context, on_press: Callable[[], None]) -> Door:
    """Return the door to the course, which names the player's next step."""
    log = context.service(CourseLog)

    def line_for(name: str) -> str:
        rules = course_table(context)
        return door_line(log.records(name, rules), rules)

    return Door("book", "Learn", line_for, on_press)
