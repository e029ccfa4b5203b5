"""This module reads, writes and multiplies money, which is always a whole number of cents."""

import re
from typing import NamedTuple

from game.errors import BadInput
from game.numbers import parse_number
from game.text import quoted

#: The cents in a dollar.
DOLLAR = 100

#: This matches a dollar sign or a word for dollars, at either end of an amount.
_CURRENCY = r"(?i)^\$ ?| ?(?:\$|dollars?|usd)$"


class Ratio(NamedTuple):
    """A ratio is the odds of a payment: `win` is gained for each `stake` that was bet.

    >>> Ratio(3, 2).of(2500)
    3750
    """

    win: int
    stake: int

    def of(self, cents: int) -> int:
        """Return the cents that a stake of `cents` earns. A fraction of a cent is dropped."""
        return cents * self.win // self.stake

    def __float__(self) -> float:
        return self.win / self.stake

    def __str__(self) -> str:
        return f"{self.win}:{self.stake}"


#: Even money, the odds of an ordinary win.
EVEN = Ratio(1, 1)


def dollars(cents: int) -> str:
    """Return cents as people write them: "$1,250", "$37.50", "−$20"."""
    whole, part = divmod(abs(cents), DOLLAR)
    return f"{'−' if cents < 0 else ''}${whole:,}" + (f".{part:02}" if part else "")


def signed(cents: int) -> str:
    """Return cents as a gain or a loss: "+$20", "−$20", "$0"."""
    return ("+" if cents > 0 else "") + dollars(cents)


def bare(cents: int) -> str:
    """Return cents for a field that has its own dollar sign: "1,250"."""
    return dollars(cents).removeprefix("$")


def plain(cents: int) -> str:
    """Return cents as people type them: "1250", "37.50"."""
    return dollars(cents).replace("$", "").replace(",", "").replace("−", "-")


def parse_money(text: str) -> int:
    """Return the cents in an amount such as "25", "$1,000", "37.50" or "10k", or raise BadInput."""
    cents = cents_in(text)
    if cents is None:
        raise BadInput(f"{quoted(text)} is not an amount of dollars, such as 20 or 37.50.")
    return cents


def cents_in(text: str) -> int | None:
    """Return the cents in an amount, or None if it is not one. An ambiguous one raises BadInput."""
    amount = parse_number(re.sub(_CURRENCY, "", " ".join(text.split())))
    if amount is None or amount * DOLLAR != int(amount * DOLLAR):
        return None
    return int(amount * DOLLAR)
