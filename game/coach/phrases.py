"""Moves, chances and small sums, as the coach says them."""

from typing import NamedTuple

from game.money import DOLLAR, dollars
from game.moves import Move

DOING = {
    Move.HIT: "hitting",
    Move.STAND: "standing",
    Move.SPLIT: "splitting",
    Move.DOUBLE: "doubling",
    Move.SURRENDER: "surrendering",
    Move.INSURE: "insuring",
    Move.DECLINE: "declining",
}
#: A chance or a value this small is only rounding.
_NOTHING = 1e-9


class Remark(NamedTuple):
    """A few words from the coach: a call, and a sentence under it."""

    call: str
    words: str


def is_zero(number: float) -> bool:
    return abs(number) < _NOTHING


def percent(chance: float) -> str:
    """Only what is certain is 0% or 100%."""
    if is_zero(chance) or is_zero(1 - chance):
        return f"{abs(chance):.0%}"
    return "under 1%" if chance < 0.01 else "over 99%" if chance > 0.99 else f"{chance:.0%}"


def how_often(verb: str, chance: float, only: bool = False) -> str:
    """Such as "wins 62% of the time" or "never wins". A low chance can be "only" so much."""
    if is_zero(chance):
        return f"never {verb}"
    if is_zero(1 - chance):
        return f"always {verb}"
    low = only and chance >= 0.01 and looks_more(0.5, chance)
    return f"{verb} {'only ' if low else ''}{percent(chance)} of the time"


def looks_more(chance: float, other: float) -> bool:
    """Whether a chance is the greater, and is still so when both are printed."""
    return chance > other and percent(chance) != percent(other)


def cents(value: float) -> str:
    """The size of a value per $1, without its sign."""
    size = abs(value) * DOLLAR
    if round(size) >= DOLLAR:
        return dollars(round(size))
    return f"{size:.0f}¢" if size >= 1 else "under 1¢"
