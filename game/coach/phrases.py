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
ROUNDING_ERROR = 1e-9


class Remark(NamedTuple):
    """A remark is a short message from the coach: a headline, and a sentence under it."""

    #: The headline, such as "Better: stand on 18".
    call: str
    words: str


def is_zero(number: float) -> bool:
    """Return whether a chance or an expected value is zero but for floating-point error."""
    return abs(number) < ROUNDING_ERROR


def times(chance: float) -> str:
    """Return a chance from 0 to 1 in words, such as "23 times in 100"."""
    if chance < 0.005:
        return "less than once in 100"
    if chance > 0.995:
        return "more than 99 times in 100"
    hundredths = round(100 * chance)
    return "once in 100" if hundredths == 1 else f"{hundredths} times in 100"


def how_often(verb: str, chance: float, *, only: bool = False) -> str:
    """Return a phrase such as "wins 62 times in 100", "never wins" or "always wins".

    With `only`, a chance of under a half reads "wins only 23 times in 100".
    """
    if is_zero(chance):
        return f"never {verb}"
    if is_zero(1 - chance):
        return f"always {verb}"
    low = only and chance >= 0.005 and looks_more(0.5, chance)
    return f"{verb} {'only ' if low else ''}{times(chance)}"


def looks_more(chance: float, other: float) -> bool:
    """Return whether `chance` exceeds `other`, and still does once both are rounded to print."""
    return chance > other and times(chance) != times(other)


def roughly(cents: float) -> str:
    """Return an average amount of money with no sign and no false precision: "about $6".

    Under $3 it is given to the nearest 10¢, and under 10¢ to the cent.
    """
    size = abs(cents)
    if size < 1:
        return "under 1¢"
    step = DOLLAR if size >= 3 * DOLLAR else 10 if size >= 10 else 1
    rounded = step * round(size / step)
    return f"about {dollars(rounded)}" if rounded >= DOLLAR else f"about {rounded}¢"
