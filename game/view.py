"""What the player may see. Nothing here holds the hole card before it is turned."""

from dataclasses import dataclass
from enum import StrEnum
from typing import NamedTuple

from game.cards import Card
from game.hand import Hand, Outcome, Status, Total
from game.moves import Move
from game.rules import Rules
from game.statistics import Statistics


class Phase(StrEnum):
    READY = "ready"  # the first round has not begun
    BETTING = "betting"
    DEALING = "dealing"
    PLAYER_TURN = "player_turn"
    DEALER_TURN = "dealer_turn"
    RESULT = "result"
    GAME_OVER = "game_over"


@dataclass(frozen=True, slots=True)
class HandView:
    cards: tuple[Card, ...]
    total: int
    soft: bool
    bet: int
    doubled: bool
    status: Status
    #: These two are None until the round is paid.
    outcome: Outcome | None
    net: int | None

    @classmethod
    def of(cls, hand: Hand, paid: bool) -> "HandView":
        outcome, net = (hand.outcome, hand.net) if paid else (None, None)
        cards = tuple(hand.cards)
        return cls(cards, hand.total, hand.soft, hand.bet, hand.doubled, hand.status, outcome, net)


@dataclass(frozen=True, slots=True)
class DealerView:
    #: A face-down card is None, and is not in the total.
    cards: tuple[Card | None, ...]
    total: int
    soft: bool

    @classmethod
    def of(cls, hand: Hand, hole_up: bool) -> "DealerView":
        cards = tuple(card if hole_up or n != 1 else None for n, card in enumerate(hand.cards))
        shown = Hand.of(filter(None, cards))
        return cls(cards, shown.total, shown.soft)

    @property
    def face_up(self) -> tuple[Card, ...]:
        return tuple(filter(None, self.cards))


class Glance(NamedTuple):
    """The little of a decision that a chart goes by."""

    live_hands: tuple[Total, ...]
    dealer: Total
    legal_moves: tuple[Move, ...]


@dataclass(frozen=True, slots=True)
class View:
    """The table at one moment. Money is in cents."""

    rules: Rules
    phase: Phase
    cash: int
    hands: tuple[HandView, ...]
    dealer: DealerView
    #: Empty while cards are on their way.
    legal_moves: tuple[Move, ...]
    #: The insurance stake while it lies on the table, and what it made once it is settled.
    insurance: int
    insurance_net: int
    statistics: Statistics
    shoe_size: int
    discards: tuple[Card, ...]
    #: Old discards that came back after the hole card was dealt, and are still in the shoe.
    #: A player who watched the pile knows them, and knows that the hole card is none of them.
    recycled: tuple[Card, ...]

    @property
    def stake(self) -> int:
        """What lies in the betting box."""
        return self.insurance + sum(hand.bet for hand in self.hands if hand.net is None)

    @property
    def net(self) -> int:
        """What the round has made so far, insurance included."""
        return self.insurance_net + sum(hand.net or 0 for hand in self.hands)

    @property
    def live_hands(self) -> tuple[HandView, ...]:
        """The hands that the next move acts on."""
        return tuple(hand for hand in self.hands if hand.status is Status.LIVE)

    @property
    def face_up(self) -> tuple[Card, ...]:
        return (*(card for hand in self.hands for card in hand.cards), *self.dealer.face_up)

    @property
    def seen(self) -> tuple[Card, ...]:
        """The cards that have been seen since the last shuffle."""
        return (*self.discards, *self.face_up)

    @property
    def has_blackjack(self) -> bool:
        """Whether the player was dealt an opening 21."""
        return [(len(hand.cards), hand.total) for hand in self.hands] == [(2, 21)]

    @property
    def glance(self) -> Glance:
        hands = tuple(Total(hand.total, hand.soft) for hand in self.live_hands)
        return Glance(hands, Total(self.dealer.total, self.dealer.soft), self.legal_moves)
