"""This module defines the kinds of value that a field of `Rules` can hold."""

from collections.abc import Callable, Iterable
from enum import StrEnum
from typing import Any, NamedTuple

from game.money import Ratio
from game.text import listed, tidy

#: The most that a table may ask or give at the start, in dollars.
MAX_DOLLARS = 10**12


class Kind(NamedTuple):
    """A kind tests the values of one field of `Rules`, and describes those that it accepts."""

    #: The accepted values, in words that follow "must be".
    allowed: str
    accepts: Callable[[Any], bool]
    #: All of the accepted values if they are few, and otherwise none.
    values: tuple[Any, ...] = ()


def count(least: int, most: int) -> Kind:
    """Return the kind that accepts whole numbers from `least` to `most`."""
    values = tuple(range(least, most + 1))
    allowed = f"a whole number from {least} to {most}"
    # Not isinstance: True is an int too.
    return Kind(allowed, lambda value: type(value) is int and value in values, values)


def choice(choices: Iterable[StrEnum]) -> Kind:
    """Return the kind that accepts any of `choices`, or the string that it equals."""
    values = tuple(choices)
    return Kind(listed([f'"{word}"' for word in values]), values.__contains__, values)


#: Visible text on one line, with single spaces.
TEXT = Kind("some text", lambda value: isinstance(value, str) and value == tidy(value) != "")
SWITCH = Kind("true or false", lambda value: isinstance(value, bool), (False, True))
#: A fraction of a whole, from 0 to 1.
SHARE = Kind(
    "a number from 0 to 1",
    lambda value: (type(value) is int or isinstance(value, float)) and 0 <= value <= 1,
)
RATIO = Kind(
    'a ratio of positive whole numbers, such as "3:2"',
    lambda value: isinstance(value, Ratio) and min(value) > 0,
)
DOLLARS = Kind(
    f"a positive whole number of dollars, at most {MAX_DOLLARS:,}",
    lambda value: type(value) is int and 0 < value <= MAX_DOLLARS,
)
#: A ceiling in dollars, where 0 means that there is none.
LIMIT = Kind(
    f"a whole number of dollars, at most {MAX_DOLLARS:,}, or 0 for no limit",
    lambda value: type(value) is int and 0 <= value <= MAX_DOLLARS,
)
