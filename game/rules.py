"""A table's rules: frozen, validated data. The field names are the keys of a table file."""

from dataclasses import dataclass, field, fields
from enum import StrEnum
from typing import TypeVar

from game.errors import BadTable
from game.kinds import DOLLARS, LIMIT, RATIO, SHARE, SWITCH, TEXT, Kind, choice, count
from game.money import EVEN, Ratio
from game.text import listed, quoted

Value = TypeVar("Value")


class Ties(StrEnum):
    DEALER = "dealer"
    PUSH = "push"


class Double(StrEnum):
    NONE = "none"
    ANY = "any"
    HARD_9_TO_11 = "9-11"
    HARD_10_TO_11 = "10-11"


class SplitBy(StrEnum):
    RANK = "rank"
    VALUE = "value"


class SplitAces(StrEnum):
    PLAY = "play"
    ONE_CARD = "one-card"


class Play(StrEnum):
    IN_TURN = "in-turn"
    TOGETHER = "together"


_DOUBLE_TOTALS = {Double.HARD_9_TO_11: (9, 10, 11), Double.HARD_10_TO_11: (10, 11)}


def rule(default: Value, kind: Kind) -> Value:
    """A default can never change: it is what stored tables that lack the field mean."""
    return field(default=default, metadata={"kind": kind})


@dataclass(frozen=True, slots=True, kw_only=True)
class Rules:
    """The defaults are Classic. A choice may be given as its string: `ties="push"`."""

    name: str = rule("Classic", TEXT)
    decks: int = rule(1, count(1, 8))
    penetration: float = rule(1.0, SHARE)
    dealer_hits_soft_17: bool = rule(False, SWITCH)
    ties: Ties = rule(Ties.DEALER, choice(Ties))
    blackjack_pays: Ratio = rule(EVEN, RATIO)
    double: Double = rule(Double.NONE, choice(Double))
    double_after_split: bool = rule(False, SWITCH)
    max_hands: int = rule(2, count(1, 4))
    split_by: SplitBy = rule(SplitBy.RANK, choice(SplitBy))
    split_aces: SplitAces = rule(SplitAces.PLAY, choice(SplitAces))
    surrender: bool = rule(False, SWITCH)
    insurance: bool = rule(False, SWITCH)
    min_bet: int = rule(20, DOLLARS)
    starting_cash: int = rule(500, DOLLARS)
    play: Play = rule(Play.IN_TURN, choice(Play))
    hole_card: bool = rule(True, SWITCH)
    resplit_aces: bool = rule(False, SWITCH)
    surrender_against_ace: bool = rule(True, SWITCH)
    max_bet: int = rule(0, LIMIT)
    #: Whether `play` is "together": deal before the bet, and every hand moves at once.
    together: bool = field(init=False, repr=False, compare=False)

    def __post_init__(self) -> None:
        for key, kind in KINDS.items():
            check_field(key, value := getattr(self, key))
            if kind.values:  # a string becomes the choice that it equals
                object.__setattr__(self, key, kind.values[kind.values.index(value)])
        object.__setattr__(self, "together", self.play is Play.TOGETHER)
        if 0 < self.max_bet < self.min_bet:
            raise BadTable("max_bet must be at least min_bet, or 0 for no limit.")
        if self.together and (clashes := self._clashes()):
            raise BadTable(
                f'play = "together" cannot go with {listed(clashes)}: '
                "there the hands only hit, stand or split once, all at the same time."
            )

    def _clashes(self) -> list[str]:
        features = {
            "double": self.double is not Double.NONE,
            "surrender": self.surrender,
            "insurance": self.insurance,
            "max_hands above 2": self.max_hands > 2,
            "one-card split_aces": self.split_aces is SplitAces.ONE_CARD,
            "no hole_card": not self.hole_card,
            "blackjack_pays other than 1:1": float(self.blackjack_pays) != float(EVEN),
        }
        return [feature for feature, present in features.items() if present]

    def doubles_on(self, total: int, soft: bool) -> bool:
        """Whether two cards of this total may be doubled, cash and splits aside."""
        if self.double is Double.ANY:
            return True
        return not soft and total in _DOUBLE_TOTALS.get(self.double, ())

    def dealer_draws(self, total: int, soft: bool) -> bool:
        return total < 17 or (total == 17 and soft and self.dealer_hits_soft_17)


#: Each key of a table, and the kind of value that it takes.
KINDS: dict[str, Kind] = {each.name: each.metadata["kind"] for each in fields(Rules) if each.init}


def check_field(key: str, value: object) -> None:
    if not KINDS[key].accepts(value):
        raise BadTable(f"{key} must be {KINDS[key].allowed}, not {_shown(value)}.")


def _shown(value: object) -> str:
    if isinstance(value, bool | float) or (isinstance(value, int) and abs(value) < 10**30):
        return str(value).lower()
    return quoted(value) if isinstance(value, str | Ratio) else "a value of that kind"
