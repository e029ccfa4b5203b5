"""Money is whole cents."""

import re
from typing import NamedTuple

from game.errors import BadInput
from game.text import quoted

DOLLAR = 100

_AMOUNT = re.compile(r"\$?\s*(\d{1,3}(?:,\d{3}){1,9}|\d{1,30}|(?=\.\d))(?:\.(\d{0,2}))?")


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


def plain(cents: int) -> str:
    """Cents as people type them: "1250", "37.50"."""
    return dollars(cents).replace("$", "").replace(",", "").replace("−", "-")


def parse_money(text: str) -> int:
    """The cents in an amount such as "25", "$1,000" or "37.50"."""
    match = _AMOUNT.fullmatch(text.strip())
    if not match:
        raise BadInput(f"{quoted(text)} is not an amount of dollars, such as 20 or 37.50.")
    whole, part = match.groups("")
    return int(whole.replace(",", "") or 0) * DOLLAR + int(part.ljust(2, "0"))
