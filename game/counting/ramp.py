"""This module defines bet ramps, which say how many units to bet at each true count."""

import re

from game.errors import BadInput
from game.text import quoted

#: The bet in units at a true count of 0 or less, +1, +2 and so on. The last holds from there up.
Ramp = tuple[int, ...]

#: The ramp that bets one unit at every count.
FLAT: Ramp = (1,)
#: A usual ramp for Hi-Lo at a table with several decks.
USUAL: Ramp = (1, 2, 4, 8, 12)
#: The most steps that a ramp can have.
LONGEST = 41
#: The most units that a step can bet.
MOST_UNITS = 1000
#: What a ramp may be, in words for an error message.
ALLOWED = f"up to {LONGEST} whole numbers from 1 to {MOST_UNITS}, such as 1,2,4,8,12"


def is_ramp(ramp: object) -> bool:
    """Return whether a value is a tuple of whole numbers of units that is within the limits."""
    return (
        isinstance(ramp, tuple)
        and 0 < len(ramp) <= LONGEST
        and all(type(units) is int and 1 <= units <= MOST_UNITS for units in ramp)
    )


def parse_ramp(text: str) -> Ramp:
    """Return the ramp in text such as "1,2,4", "1 2 4" or "[1, 2, 4]", or raise BadInput.

    "1-12" is refused: counters write that for a spread, which gives only the least and most bets.
    """
    bets = " ".join(text.replace("–", "-").split()).strip("[](){} ").rstrip(",;")
    if re.fullmatch(r"\d+ ?(?:-|to) ?\d+", bets):
        raise BadInput(f"{quoted(text)} is a spread. A ramp has the bet at each count: 1,2,4,8,12.")
    if re.fullmatch(r"[1-9]\d{0,3}(?:(?: ?[,;] ?|[ -])[1-9]\d{0,3})*", bets):
        ramp = tuple(map(int, re.findall(r"\d+", bets)))
        if is_ramp(ramp):
            return ramp
    raise BadInput(f"{quoted(text)} is not a ramp: give {ALLOWED}.")


def spell_ramp(ramp: Ramp) -> str:
    """Return a ramp as it is typed, such as "1,2,4"."""
    return ",".join(map(str, ramp))


def is_flat(ramp: Ramp) -> bool:
    """Return whether a ramp bets the same at every count."""
    return len(set(ramp)) == 1


def units_at(ramp: Ramp, true_count: int) -> int:
    """Return the number of units that a ramp bets at this true count."""
    return ramp[max(0, min(true_count, len(ramp) - 1))]
