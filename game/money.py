"""This module reads, writes and multiplies money, which is always a whole number of cents."""

import re
from typing import NamedTuple

from game.errors import BadInput
from game.text import quoted

#: The cents in a dollar.
DOLLAR = 100

#: This matches a dollar sign or a word for dollars, at either end of an amount.
_CURRENCY = re.compile(r"^\$ ?| ?(?:\$|dollars?|usd)$", re.IGNORECASE)
#: This matches dollars, with any one mark between the thousands, and up to two decimals.
_AMOUNT = re.compile(
    r"(?P<whole>\d{1,3}(?P<mark>[, '’])\d{3}(?:(?P=mark)\d{3}){0,8}|\d{1,30}|(?=\.\d))"
    r"(?:\.(?P<part>\d{0,2}))?"
)
#: This matches a number such as 10.000, whose points could mark thousands.
_POINTED_THOUSANDS = re.compile(r"[1-9]\d{0,2}(?:\.\d{3})+")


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
    """Return the cents in an amount such as "25", "$1,000" or "37.50", or raise `BadInput`."""
    refuse_ambiguous(text)
    match = _AMOUNT.fullmatch(_without_currency(text))
    if not match:
        raise BadInput(f"{quoted(text)} is not an amount of dollars, such as 20 or 37.50.")
    whole, part = re.sub(r"\D", "", match["whole"]), match["part"] or ""
    return int(whole or 0) * DOLLAR + int(part.ljust(2, "0"))


def refuse_ambiguous(text: str) -> None:
    """Raise `BadInput` for an amount like 10.000, which may be ten or ten thousand."""
    if _POINTED_THOUSANDS.fullmatch(_without_currency(text)):
        raise BadInput(
            f"{quoted(text)} is ambiguous: a point can mark thousands or cents. "
            "Write 10000 or 10.00, not an amount like 10.000."
        )


def _without_currency(text: str) -> str:
    """Return `text` with single spaces, and without its dollar sign or word for dollars."""
    return _CURRENCY.sub("", " ".join(text.split()))
