"""This module defines a table's rules, as frozen and validated data."""

from dataclasses import dataclass, field, fields
from enum import StrEnum
from typing import TypeVar

from game.errors import BadTable
from game.kinds import DOLLARS, LIMIT, RATIO, SHARE, SWITCH, TEXT, Kind, choice, count
from game.money import EVEN, Ratio
from game.text import listed, quoted

Value = TypeVar("Value")


class Ties(StrEnum):
    """This choice says whether equal totals lose to the dealer or push."""

    DEALER = "dealer"
    PUSH = "push"


class Double(StrEnum):
    """This choice says which two-card hands may be doubled."""

    NONE = "none"
    ANY = "any"
    HARD_9_TO_11 = "9-11"
    HARD_10_TO_11 = "10-11"


class SplitBy(StrEnum):
    """This choice says whether a pair needs equal ranks (K-K) or only equal values (K-10)."""

    RANK = "rank"
    VALUE = "value"


class SplitAces(StrEnum):
    """This choice says whether split aces are played like any hand, or get one card each."""

    PLAY = "play"
    ONE_CARD = "one-card"


class Play(StrEnum):
    """This choice says how a round goes.

    In turn, the bet comes first and each hand is played out before the dealer draws. Together, the
    deal comes before the bet, and each hit deals to every live hand and to the dealer.
    """

    IN_TURN = "in-turn"
    TOGETHER = "together"


#: The hard totals that may be doubled, under each choice that limits them.
_DOUBLE_TOTALS = {Double.HARD_9_TO_11: (9, 10, 11), Double.HARD_10_TO_11: (10, 11)}


def rule(kind: Kind, *, default: Value) -> Value:
    """Declare a field of `Rules`, with the kind of value that it accepts and its default.

    A default can never change: it is what stored tables that lack the field mean.
    """
    return field(default=default, metadata={"kind": kind})


@dataclass(frozen=True, slots=True, kw_only=True)
class Rules:
    """These are the rules of one table. The field names are the keys of a table file.

    The defaults are Classic, and a choice may be given as its string. `min_bet`, `max_bet` and
    `starting_cash` are in dollars. A value that cannot be played raises `BadTable`.

    >>> rules = Rules(name="Mine", decks=6, ties="push", blackjack_pays=Ratio(3, 2))
    >>> rules.ties, rules.min_bet
    (<Ties.PUSH: 'push'>, 20)
    """

    name: str = rule(TEXT, default="Classic")
    decks: int = rule(count(1, 8), default=1)
    #: The share of the shoe that is dealt before a fresh one comes in.
    penetration: float = rule(SHARE, default=1.0)
    dealer_hits_soft_17: bool = rule(SWITCH, default=False)
    ties: Ties = rule(choice(Ties), default=Ties.DEALER)
    blackjack_pays: Ratio = rule(RATIO, default=EVEN)
    double: Double = rule(choice(Double), default=Double.NONE)
    double_after_split: bool = rule(SWITCH, default=False)
    #: The most hands that one seat can have by splitting.
    max_hands: int = rule(count(1, 4), default=2)
    split_by: SplitBy = rule(choice(SplitBy), default=SplitBy.RANK)
    split_aces: SplitAces = rule(choice(SplitAces), default=SplitAces.PLAY)
    surrender: bool = rule(SWITCH, default=False)
    insurance: bool = rule(SWITCH, default=False)
    min_bet: int = rule(DOLLARS, default=20)
    starting_cash: int = rule(DOLLARS, default=500)
    play: Play = rule(choice(Play), default=Play.IN_TURN)
    hole_card: bool = rule(SWITCH, default=True)
    resplit_aces: bool = rule(SWITCH, default=False)
    surrender_against_ace: bool = rule(SWITCH, default=True)
    #: The largest first bet, or 0 for no limit.
    max_bet: int = rule(LIMIT, default=0)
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
        if self.together and (clashes := self._clashes_with_together()):
            raise BadTable(
                f'play = "together" cannot go with {listed(clashes)}: '
                "there the hands only hit, stand or split once, all at the same time."
            )

    def _clashes_with_together(self) -> list[str]:
        """Return the names of the rules in force that a table cannot have if hits deal to both."""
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
        """Return whether two cards of this total may be doubled, cash and splits aside."""
        if self.double is Double.ANY:
            return True
        return not soft and total in _DOUBLE_TOTALS.get(self.double, ())

    def dealer_draws(self, total: int, soft: bool) -> bool:
        """Return whether the dealer takes another card on this total."""
        return total < 17 or (total == 17 and soft and self.dealer_hits_soft_17)


#: Each key of a table, and the kind of value that it takes.
KINDS: dict[str, Kind] = {each.name: each.metadata["kind"] for each in fields(Rules) if each.init}


def check_field(key: str, value: object) -> None:
    """Raise `BadTable` unless `value` is one that the field `key` of `Rules` accepts."""
    if not KINDS[key].accepts(value):
        raise BadTable(f"{key} must be {KINDS[key].allowed}, not {_shown(value)}.")


def _shown(value: object) -> str:
    """Return a refused value as an error message shows it: briefly, and as a file would have it."""
    if isinstance(value, bool | float) or (isinstance(value, int) and abs(value) < 10**30):
        return str(value).lower()
    return quoted(value) if isinstance(value, str | Ratio) else "a value of that kind"
