"""This module has the numbers that a field steps through, for someone who cannot type."""

from collections.abc import Sequence

#: These, times each power of ten, are the round numbers from 100 up.
_ROUND = (100, 125, 150, 175, 200, 250, 300, 350, 400, 450, 500, 600, 700, 750, 800, 900)


def round_numbers(least: float, most: float) -> list[float]:
    """Return `least`, the round numbers above it and below `most`, and `most`.

    >>> round_numbers(8, 32.5)
    [8, 9, 10, 15, 20, 25, 30, 32.5]
    """
    large = (each * 10**power for power in range(12) for each in _ROUND)
    numbers = (*range(1, 10), *range(10, 100, 5), *large)
    return sorted({least, most, *(each for each in numbers if least < each < most)})


def next_of(rising: Sequence[float], now: float, way: int) -> float:
    """Return the first of `rising` above `now` with 1, or below it with -1, or else the end one."""
    ahead = rising[::way]
    return next((each for each in ahead if (each - now) * way > 0), ahead[-1])
