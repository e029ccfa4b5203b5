"""A hand of cards, as the engine holds it."""

from collections.abc import Iterable
from enum import StrEnum
from typing import NamedTuple

from game.cards import ACE, Card


class Status(StrEnum):
    """Where a hand stands while the round is in play."""

    LIVE = "live"
    WAITING = "waiting"  # split off, and its turn has not come
    STOOD = "stood"
    BUST = "bust"
    SURRENDERED = "surrendered"
    WON = "won"  # on a hit, at a table that plays together


class Outcome(StrEnum):
    """Why a hand won, lost or pushed."""

    BLACKJACK = "blackjack"
    TWENTY_ONE = "twenty_one"  # wins outright at a table that plays together
    BOTH_21 = "both_21"  # and there pays double against the dealer's 21
    DEALER_BUST = "dealer_bust"
    HIGHER = "higher"
    PUSH = "push"
    LOST_TIE = "lost_tie"
    LOWER = "lower"
    DEALER_BLACKJACK = "dealer_blackjack"
    BUST = "bust"
    SURRENDER = "surrender"


WINS = frozenset(
    {Outcome.BLACKJACK, Outcome.TWENTY_ONE, Outcome.BOTH_21, Outcome.DEALER_BUST, Outcome.HIGHER}
)


class Total(NamedTuple):
    """What cards add up to. A lone ace is a soft 11."""

    points: int
    soft: bool = False

    def __str__(self) -> str:
        if not self.soft:
            return str(self.points)
        return "A" if self.points == 11 else f"soft {self.points}"


def may_be_natural(first: Card) -> bool:
    """Whether one more card could make an opening 21."""
    return first.points in (ACE, 10)


class Hand:
    __slots__ = ("bet", "cards", "doubled", "net", "outcome", "soft", "split", "status", "total")

    def __init__(self, bet: int = 0, split: bool = False, status: Status = Status.LIVE) -> None:
        self.cards: list[Card] = []
        self.total = 0
        self.soft = False
        self.bet = bet
        self.split = split
        self.doubled = False
        self.status = status
        self.outcome: Outcome | None = None
        self.net = 0

    @classmethod
    def of(cls, cards: Iterable[Card], bet: int = 0, split: bool = False) -> "Hand":
        hand = cls(bet, split)
        for card in cards:
            hand.take(card)
        return hand

    def take(self, card: Card) -> None:
        self.cards.append(card)
        total = self.total + card.points
        if card.points == ACE and total <= 11:
            total += 10
            self.soft = True
        elif total > 21 and self.soft:
            total -= 10
            self.soft = False
        self.total = total

    @property
    def natural(self) -> bool:
        """An opening 21. Two cards that make 21 after a split are not one."""
        return self.total == 21 and len(self.cards) == 2 and not self.split


def waits_for_dealer(hand: Hand) -> bool:
    """Whether the dealer has to play for this finished hand."""
    return hand.total <= 21 and not hand.natural and hand.status is not Status.SURRENDERED
