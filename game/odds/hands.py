"""This module represents a hand as one small integer, its code, so that hands can index arrays.

Once a hand is in play, only its total and whether it is soft matter. Its code is twice its hard
total (with aces as 1), plus 1 if an ace can count 11. So hard 16 is 32, and soft 17 (ace, six) is
15. Taking a card is then a look-up, `NEXT[code, points - 1]`, and since a card always leads to a
higher code, values can be filled in from the highest code down.
"""

from typing import Any

import numpy as np
from numpy.typing import NDArray

from game.hand import Total

Ints = NDArray[np.signedinteger[Any]]

#: The ten kinds of card by their points: an ace is 1, and every ten and picture is 10.
POINTS = np.arange(1, 11)
#: The code of the hand with no cards.
EMPTY = 0
#: How many codes there are. Hard totals above 31 share the code of 31.
CODES = 2 * 32


def codes(hard: Ints, has_ace: NDArray[Any]) -> Ints:
    """Return the codes of many hands, from their hard totals and whether each has an ace."""
    found: Ints = 2 * np.minimum(hard, CODES // 2 - 1) + ((has_ace > 0) & (hard <= 11))
    return found


def code_of(*points: int) -> int:
    """Return the code of the hand whose cards have these points, with an ace as 1."""
    return 2 * sum(points) + (1 in points and sum(points) <= 11)


def code_for(total: Total) -> int:
    """Return the code of any hand with this total."""
    return code_of(1, total.points - 11) if total.soft else code_of(total.points)


#: By code: the hand's total with aces as 1.
HARD = np.arange(CODES) // 2
#: By code: whether an ace counts 11.
SOFT = (np.arange(CODES) % 2 == 1) & (HARD <= 11)
#: By code: the hand's total as it is played.
TOTAL = HARD + 10 * SOFT
#: By code, and by a card's points less 1: the code of the hand after it takes that card.
NEXT = codes(HARD[:, None] + POINTS, SOFT[:, None] | (POINTS == 1))
