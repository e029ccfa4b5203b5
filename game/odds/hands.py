"""A hand as one small number: twice its total with aces as 1, plus 1 if an ace counts 11."""

from typing import Any

import numpy as np
from numpy.typing import NDArray

from game.hand import Total

Ints = NDArray[np.signedinteger[Any]]

POINTS = np.arange(1, 11)
#: The hand with no cards.
EMPTY = 0
CODES = 2 * 32


def codes(hard: Ints, has_ace: NDArray[Any]) -> Ints:
    found: Ints = 2 * np.minimum(hard, CODES // 2 - 1) + ((has_ace > 0) & (hard <= 11))
    return found


def code_of(*points: int) -> int:
    return 2 * sum(points) + (1 in points and sum(points) <= 11)


def code_for(total: Total) -> int:
    return code_of(1, total.points - 11) if total.soft else code_of(total.points)


# These are all indexed by a hand's code.
HARD = np.arange(CODES) // 2
SOFT = (np.arange(CODES) % 2 == 1) & (HARD <= 11)
TOTAL = HARD + 10 * SOFT
#: The hand after one more card, from an ace to a ten.
NEXT = codes(HARD[:, None] + POINTS, SOFT[:, None] | (POINTS == 1))
