"""This module gives random numbers that never change with Python's version, as `random`'s may."""

from collections.abc import Sequence
from typing import TypeVar

Item = TypeVar("Item")

#: Keeps the low 64 bits of a number.
_MASK = 2**64 - 1


class Dice:
    """Dice are a seeded source of random numbers, by the SplitMix64 algorithm."""

    def __init__(self, seed: int) -> None:
        self._state = seed

    def below(self, limit: int) -> int:
        """Return a random whole number from 0 up to, but not including, `limit`."""
        mixed = self._state = (self._state + 0x9E3779B97F4A7C15) & _MASK
        mixed = ((mixed ^ mixed >> 30) * 0xBF58476D1CE4E5B9) & _MASK
        mixed = ((mixed ^ mixed >> 27) * 0x94D049BB133111EB) & _MASK
        return (mixed ^ mixed >> 31) % limit

    def pick(self, items: Sequence[Item]) -> Item:
        """Return one of `items` at random."""
        return items[self.below(len(items))]

    def sample(self, items: Sequence[Item], count: int) -> list[Item]:
        """Return `count` of `items` in random order, drawn without replacement."""
        left = list(items)
        return [left.pop(self.below(len(left))) for _ in range(count)]
