"""Money is whole cents."""

import re
from typing import NamedTuple

from game.errors import BadInput
from game.text import quoted

DOLLAR = 100

_CURRENCY = re.compile(r"^\$ ?| ?(?:\$|dollars?|usd)$", re.IGNORECASE)
_AMOUNT = re.compile(
    r"(?P<whole>\d{1,3}(?P<mark>[, '’])\d{3}(?:(?P=mark)\d{3}){0,8}|\d{1,30}|(?=\.\d))"
    r"(?:\.(?P<part>\d{0,2}))?"
)
_POINTED_THOUSANDS = re.compile(r"[1-9]\d{0,2}(?:\.\d{3})+")


class Ratio(NamedTuple):
    """Odds of `win` to `stake`."""

    win: int
    stake: int

    def of(self, cents: int) -> int:
        """What `cents` earns at these odds. A fraction of a cent is dropped."""
        return cents * self.win // self.stake

    def __float__(self) -> float:
        return self.win / self.stake

    def __str__(self) -> str:
        return f"{self.win}:{self.stake}"


EVEN = Ratio(1, 1)


def dollars(cents: int) -> str:
    """Cents as people write them: "$1,250", "$37.50", "−$20"."""
    whole, part = divmod(abs(cents), DOLLAR)
    return f"{'−' if cents < 0 else ''}${whole:,}" + (f".{part:02}" if part else "")


def signed(cents: int) -> str:
    return ("+" if cents > 0 else "") + dollars(cents)


def bare(cents: int) -> str:
    """For a field that has its own dollar sign: "1,250"."""
    return dollars(cents).removeprefix("$")


def plain(cents: int) -> str:
    """Cents as people type them: "1250", "37.50"."""
    return dollars(cents).replace("$", "").replace(",", "").replace("−", "-")


def parse_money(text: str) -> int:
    """The cents in an amount such as "25", "$1,000" or "37.50"."""
    refuse_ambiguous(text)
    match = _AMOUNT.fullmatch(_number(text))
    if not match:
        raise BadInput(f"{quoted(text)} is not an amount of dollars, such as 20 or 37.50.")
    whole, part = re.sub(r"\D", "", match["whole"]), match["part"] or ""
    return int(whole or 0) * DOLLAR + int(part.ljust(2, "0"))


def refuse_ambiguous(text: str) -> None:
    """10.000 is ten in some countries and ten thousand in others."""
    if _POINTED_THOUSANDS.fullmatch(_number(text)):
        raise BadInput(
            f"{quoted(text)} is ambiguous: a point can mark thousands or cents. "
            "Write 10000 or 10.00, not an amount like 10.000."
        )


def _number(text: str) -> str:
    return _CURRENCY.sub("", " ".join(text.split()))
