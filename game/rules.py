"""A table's rules: frozen, validated data. The field names are the keys of a table file."""

from dataclasses import dataclass, field, fields
from typing import Any

from game.errors import BadTable
from game.money import EVEN, Ratio
from game.text import listed, quoted, tidy

#: The most that a table may ask or give at the start, in dollars.
MAX_DOLLARS = 10**12

CHOICES = {
    "ties": ("dealer", "push"),
    "double": ("none", "any", "9-11", "10-11"),
    "split_by": ("rank", "value"),
    "split_aces": ("play", "one-card"),
    "play": ("in-turn", "together"),
}
COUNTS = {"decks": range(1, 9), "max_hands": range(1, 5)}
SWITCHES = ("dealer_hits_soft_17", "double_after_split", "surrender", "insurance")
AMOUNTS = ("min_bet", "starting_cash")

_DOUBLE_TOTALS = {"9-11": (9, 10, 11), "10-11": (10, 11)}


@dataclass(frozen=True, slots=True, kw_only=True)
class Rules:
    name: str
    decks: int
    penetration: float
    dealer_hits_soft_17: bool
    ties: str
    blackjack_pays: Ratio
    double: str
    double_after_split: bool
    max_hands: int
    split_by: str
    split_aces: str
    surrender: bool
    insurance: bool
    min_bet: int
    starting_cash: int
    play: str
    #: Whether `play` is "together": deal before the bet, and every hand moves at once.
    together: bool = field(init=False, repr=False, compare=False)

    def __post_init__(self) -> None:
        for key in KEYS:
            _check(key, getattr(self, key))
        object.__setattr__(self, "together", self.play == "together")
        if self.together and (clashes := self._clashes()):
            raise BadTable(
                f'play = "together" cannot go with {listed(clashes)}: '
                "there the hands only hit, stand or split once, all at the same time."
            )

    def _clashes(self) -> list[str]:
        features = {
            "double": self.double != "none",
            "surrender": self.surrender,
            "insurance": self.insurance,
            "max_hands above 2": self.max_hands > 2,
            "one-card split_aces": self.split_aces == "one-card",
            "blackjack_pays other than 1:1": float(self.blackjack_pays) != float(EVEN),
        }
        return [feature for feature, present in features.items() if present]

    def doubles_on(self, total: int, soft: bool) -> bool:
        """Whether two cards of this total may be doubled, cash and splits aside."""
        if self.double == "any":
            return True
        return not soft and total in _DOUBLE_TOTALS.get(self.double, ())

    def dealer_draws(self, total: int, soft: bool) -> bool:
        return total < 17 or (total == 17 and soft and self.dealer_hits_soft_17)


KEYS = tuple(each.name for each in fields(Rules) if each.init)


def _check(key: str, value: Any) -> None:
    whole = type(value) is int  # not isinstance: True is an int too
    if key in CHOICES:
        good, allowed = value in CHOICES[key], listed([f'"{word}"' for word in CHOICES[key]])
    elif key in COUNTS:
        span = COUNTS[key]
        good, allowed = whole and value in span, f"a whole number from {span[0]} to {span[-1]}"
    elif key in SWITCHES:
        good, allowed = isinstance(value, bool), "true or false"
    elif key in AMOUNTS:
        good = whole and 0 < value <= MAX_DOLLARS
        allowed = f"a positive whole number of dollars, at most {MAX_DOLLARS:,}"
    elif key == "penetration":
        good = (whole or isinstance(value, float)) and 0 <= value <= 1
        allowed = "a number from 0 to 1"
    elif key == "blackjack_pays":
        good = isinstance(value, Ratio) and min(value) > 0
        allowed = 'a ratio of positive whole numbers in quotes, such as "3:2"'
    else:
        good = isinstance(value, str) and value == tidy(value) != ""
        allowed = "some text in quotes"
    if isinstance(value, str) and key in (*COUNTS, *SWITCHES, "penetration"):
        allowed += ", without quotes"
    if not good:
        raise BadTable(f"{key} must be {allowed}, not {_shown(value)}.")


def _shown(value: object) -> str:
    if isinstance(value, bool | float) or (isinstance(value, int) and abs(value) < 10**30):
        return str(value).lower()
    return quoted(value) if isinstance(value, str | Ratio) else "a value of that kind"
