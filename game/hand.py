"""This module defines a hand of cards as the engine holds it, with its status and outcome."""

from collections.abc import Iterable
from enum import StrEnum
from typing import NamedTuple

from game.cards import ACE, Card


class Status(StrEnum):
    """A status says where a hand stands while the round is in play.

    >>> from game import Bet, Move, Table, built_in
    >>> table = Table(built_in("classic"), cards=[Card(*text) for text in ("8S", "6S", "8H", "9S")])
    >>> events = table.apply(Bet(2000)) + table.apply(Move.SPLIT)
    >>> [hand.status.value for hand in table.view.hands]
    ['live', 'waiting']
    """

    #: The hand has moves still to make.
    LIVE = "live"
    #: The hand was split off, and its turn has not come.
    WAITING = "waiting"
    STOOD = "stood"
    BUST = "bust"
    SURRENDERED = "surrendered"
    #: The hand won on a hit or a split, at a table that plays together.
    WON = "won"


class Outcome(StrEnum):
    """An outcome says why a hand won, lost or pushed.

    >>> from game import Bet, Table, built_in
    >>> table = Table(built_in("classic"), cards=[Card(rank, "S") for rank in "A9K7"])
    >>> table.apply(Bet(2000))[-1].view.hands[0].outcome
    <Outcome.BLACKJACK: 'blackjack'>
    """

    BLACKJACK = "blackjack"
    #: The hand made 21, which wins outright at a table that plays together.
    TWENTY_ONE = "twenty_one"
    #: The hand and the dealer both have 21, which pays 2:1 at a table that plays together.
    BOTH_21 = "both_21"
    DEALER_BUST = "dealer_bust"
    HIGHER = "higher"
    PUSH = "push"
    #: The totals are equal, at a table where the dealer wins ties.
    LOST_TIE = "lost_tie"
    LOWER = "lower"
    DEALER_BLACKJACK = "dealer_blackjack"
    BUST = "bust"
    SURRENDER = "surrender"


#: The outcomes in which the player wins.
WINS = frozenset(
    {Outcome.BLACKJACK, Outcome.TWENTY_ONE, Outcome.BOTH_21, Outcome.DEALER_BUST, Outcome.HIGHER}
)


class Total(NamedTuple):
    """A total is what cards add up to. It is soft if an ace counts 11, so a lone ace is soft 11."""

    points: int
    soft: bool = False

    def __str__(self) -> str:
        if not self.soft:
            return str(self.points)
        return "A" if self.points == 11 else f"soft {self.points}"


def may_be_natural(first: Card) -> bool:
    """Return whether one more card could make an opening 21 with `first`."""
    return first.points in (ACE, 10)


class Hand:
    """A hand holds a player's or the dealer's cards, and keeps their total as they are added.

    `bet` and `net` are in cents, and `split` says whether the hand came from a split. `outcome` is
    None until the hand is judged, and `net` is 0 until it is paid.
    """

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
        """Return a hand that holds `cards`."""
        hand = cls(bet, split)
        for card in cards:
            hand.take(card)
        return hand

    def take(self, card: Card) -> None:
        """Add a card, and count an ace as 11 for as long as that does not bust the hand."""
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
        """This says whether the hand is an opening 21. A 21 made after a split is not one."""
        return self.total == 21 and len(self.cards) == 2 and not self.split


def waits_for_dealer(hand: Hand) -> bool:
    """Return whether the dealer has to draw against this finished hand, when playing in turn."""
    return hand.total <= 21 and not hand.natural and hand.status is not Status.SURRENDERED
