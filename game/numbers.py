"""This module reads numbers as people type them: "1,000", "1 000", "2,5", "10k" or "1e6"."""

import re
from decimal import Decimal

from game.errors import BadInput
from game.text import quoted

#: The power of ten that each letter or word after a number stands for.
_SCALES = {"k": 3, "thousand": 3, "m": 6, "million": 6, "bn": 9, "billion": 9}
#: No number that we take is longer, and `Decimal` keeps this many digits exactly.
_MAX_LENGTH = 28

# Patterns are left for `re` to compile when they are first used, which keeps the launch quick.
_NUMBER = rf"""(?x)
    (?P<whole> [1-9]\d{{0,2}} (?P<mark>[,.\ '’_]) \d{{3}} (?:(?P=mark)\d{{3}})* | \d+ | (?=\.\d) )
    (?: (?!(?P=mark)) (?P<point> \. | ,(?=\d) ) (?P<part>\d*) )?
    (?: e\+?(?P<exponent>-?\d\d?) | \ ?(?P<scale>{"|".join(_SCALES)}) )?
"""


def parse_number(text: str) -> Decimal | None:
    """Return the number, from 0 up, that `text` spells, or None if it spells none.

    Raises BadInput if it could be either of two numbers, as 10.000 could.

    >>> [float(parse_number(text)) for text in ("1 000", "2,5", "1.5k", "1e6")]
    [1000.0, 2.5, 1500.0, 1000000.0]
    """
    typed = " ".join(text.lower().split())
    if len(typed) > _MAX_LENGTH or not (match := re.fullmatch(_NUMBER, typed)):
        return None
    whole, point, part = match["whole"], match["point"], match["part"] or ""
    if whole.count(".") == 1 and not point:
        raise _ambiguous(text, "point", *whole.split("."))
    if point == "," and not match["mark"] and Decimal(whole):
        if len(part) > 2:
            return None  # thousands that are marked in the wrong place
        if not int(part):  # such as 10,00, which may lack a zero
            raise _ambiguous(text, "comma", whole, part)
    power = int(match["exponent"] or _SCALES.get(match["scale"], 0))
    return Decimal(f"{''.join(filter(str.isdecimal, whole))}.{part}").scaleb(power)


def parse_whole(text: str) -> int | None:
    """Return the whole number that `text` spells, as `parse_number` reads it, or else None."""
    number = parse_number(text)
    return int(number) if number is not None and number == int(number) else None


def _ambiguous(text: str, mark: str, before: str, after: str) -> BadInput:
    """Return the error for a `mark` between two runs of digits, which offers both readings."""
    decimal = f"{before}.{after}".rstrip("0").rstrip(".")
    decimal += "0" if len(after.rstrip("0")) == 3 else ""  # or it would be just as ambiguous
    return BadInput(
        f"{quoted(text)} is ambiguous: a {mark} can mark thousands or decimals. "
        f"Write {before}{after:0<3} or {decimal}."
    )
