"""How much to bet at each true count."""

import re

from game.errors import BadInput
from game.text import quoted

#: The bet in units at a true count of 0 or less, +1, +2 and so on. The last holds from there up.
Ramp = tuple[int, ...]

FLAT: Ramp = (1,)
#: A usual one for Hi-Lo and a shoe.
USUAL: Ramp = (1, 2, 4, 8, 12)
LONGEST = 41
MOST_UNITS = 1000
ALLOWED = f"up to {LONGEST} whole numbers from 1 to {MOST_UNITS}, such as 1,2,4,8,12"


def is_ramp(ramp: object) -> bool:
    return (
        isinstance(ramp, tuple)
        and 0 < len(ramp) <= LONGEST
        and all(type(units) is int and 1 <= units <= MOST_UNITS for units in ramp)
    )


def parse_ramp(text: str) -> Ramp:
    if re.fullmatch(r"\d+ ?- ?\d+", text.strip()):
        raise BadInput(f"{quoted(text)} is a spread. A ramp has the bet at each count: 1,2,4,8,12.")
    if re.fullmatch(r"[1-9]\d{0,3}(?:(?: ?[,;] ?|[ -])[1-9]\d{0,3})*", " ".join(text.split())):
        ramp = tuple(map(int, re.findall(r"\d+", text)))
        if is_ramp(ramp):
            return ramp
    raise BadInput(f"{quoted(text)} is not a ramp: give {ALLOWED}.")


def spell_ramp(ramp: Ramp) -> str:
    return ",".join(map(str, ramp))


def is_flat(ramp: Ramp) -> bool:
    return len(set(ramp)) == 1


def units_at(ramp: Ramp, true_count: int) -> int:
    return ramp[max(0, min(true_count, len(ramp) - 1))]
