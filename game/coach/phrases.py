"""This module words moves, chances and small amounts of money for the coach's sentences."""

from typing import NamedTuple

from game.money import DOLLAR, dollars
from game.moves import Move

#: Each move's "-ing" form.
DOING = {
    Move.HIT: "hitting",
    Move.STAND: "standing",
    Move.SPLIT: "splitting",
    Move.DOUBLE: "doubling",
    Move.SURRENDER: "surrendering",
    Move.INSURE: "insuring",
    Move.DECLINE: "declining",
}
#: A chance or an expected value that is smaller than this counts as zero.
_ROUNDING_ERROR = 1e-9


class Remark(NamedTuple):
    """A remark is a short message from the coach: a headline, and a sentence under it."""

    #: The headline, such as "Better: stand on 18".
    call: str
    words: str


def is_zero(number: float) -> bool:
    """Return whether a chance or an expected value is zero but for floating-point error."""
    return abs(number) < _ROUNDING_ERROR


def percent(chance: float) -> str:
    """Return a chance from 0 to 1 as a whole percentage, such as "62%".

    Only a certainty is "0%" or "100%". A near certainty is "under 1%" or "over 99%".
    """
    if is_zero(chance) or is_zero(1 - chance):
        return f"{abs(chance):.0%}"
    if chance < 0.01:
        return "under 1%"
    return "over 99%" if chance > 0.99 else f"{chance:.0%}"


def how_often(verb: str, chance: float, *, only: bool = False) -> str:
    """Return a phrase such as "wins 62% of the time", "never wins" or "always wins".

    With `only`, a chance from 1% to under a half reads "wins only 23% of the time".
    """
    if is_zero(chance):
        return f"never {verb}"
    if is_zero(1 - chance):
        return f"always {verb}"
    low = only and chance >= 0.01 and looks_more(0.5, chance)
    return f"{verb} {'only ' if low else ''}{percent(chance)} of the time"


def looks_more(chance: float, other: float) -> bool:
    """Return whether `chance` exceeds `other`, and still does once both are rounded to print."""
    return chance > other and percent(chance) != percent(other)


def cents(value: float) -> str:
    """Return an expected value per $1 bet as money with no sign: -0.21 is "21¢"."""
    size = abs(value) * DOLLAR
    if round(size) >= DOLLAR:
        return dollars(round(size))
    return f"{size:.0f}¢" if size >= 1 else "under 1¢"
