"""This module defines what the players may see. No view holds the hole card before it is turned."""

from dataclasses import dataclass, replace
from enum import StrEnum
from typing import NamedTuple

from game.cards import Card
from game.errors import BadInput
from game.hand import Hand, Outcome, Status, Total
from game.moves import Move
from game.rules import Rules
from game.seats import SeatState
from game.statistics import Statistics
from game.text import quoted


class Phase(StrEnum):
    """A phase is the part of a round that a table is in.

    >>> from game import Table, built_in
    >>> table = Table(built_in("classic"))
    >>> table.view.phase
    <Phase.READY: 'ready'>
    >>> [event.view.phase.value for event in table.start_round()]
    ['dealing', 'betting']
    """

    #: The first round has not begun.
    READY = "ready"
    BETTING = "betting"
    DEALING = "dealing"
    PLAYER_TURN = "player_turn"
    DEALER_TURN = "dealer_turn"
    #: The round is paid, and its cards stay on the table until the next one starts.
    RESULT = "result"
    #: The round is paid, and no person at the table has cash.
    GAME_OVER = "game_over"


@dataclass(frozen=True, slots=True)
class HandView:
    """This is a snapshot of one player's hand. Money is in cents.

    >>> from game import Bet, Table, built_in
    >>> table = Table(built_in("classic"), cards=[Card(rank, "S") for rank in "A967"])
    >>> hand = table.apply(Bet(2000))[-1].view.hands[0]
    >>> hand.total, hand.soft, hand.bet, hand.net
    (17, True, 2000, None)
    """

    cards: tuple[Card, ...]
    total: int
    #: Whether an ace counts 11 in the total.
    soft: bool
    #: The whole stake on the hand, with the second bet of a double.
    bet: int
    doubled: bool
    status: Status
    #: Why the hand won, lost or pushed. It is None until the round is paid.
    outcome: Outcome | None
    #: What the hand won, or lost if negative. It is None until the round is paid.
    net: int | None

    @classmethod
    def of(cls, hand: Hand, paid: bool) -> "HandView":
        """Return a snapshot of `hand`, which shows its result only if the round is `paid`."""
        outcome, net = (hand.outcome, hand.net) if paid else (None, None)
        cards = tuple(hand.cards)
        return cls(cards, hand.total, hand.soft, hand.bet, hand.doubled, hand.status, outcome, net)


@dataclass(frozen=True, slots=True)
class DealerView:
    """This is a snapshot of the dealer's hand, with the hole card hidden until it is turned.

    >>> from game import Bet, Table, built_in
    >>> table = Table(built_in("classic"), cards=[Card(rank, "S") for rank in "A967"])
    >>> table.apply(Bet(2000))[-1].view.dealer
    DealerView(cards=(Card(rank='9', suit='S'), None), total=9, soft=False)
    """

    #: A face-down card is None, and is not in the total.
    cards: tuple[Card | None, ...]
    total: int
    soft: bool

    @classmethod
    def of(cls, hand: Hand, hole_up: bool) -> "DealerView":
        """Return a snapshot of `hand`, whose second card is face down unless `hole_up`."""
        cards = tuple(card if hole_up or n != 1 else None for n, card in enumerate(hand.cards))
        shown = Hand.of(filter(None, cards))
        return cls(cards, shown.total, shown.soft)

    @property
    def face_up(self) -> tuple[Card, ...]:
        """These are the dealer's cards that can be seen, in the order dealt."""
        return tuple(filter(None, self.cards))


@dataclass(frozen=True, slots=True)
class SeatView:
    """This is a snapshot of one seat. Each field means what the same field of `View` does.

    >>> from game import Bet, Table, built_in
    >>> table = Table(built_in("classic"), seats=2)
    >>> events = table.apply(Bet(2000))
    >>> [(seat.cash, len(seat.hands)) for seat in table.view.seats]
    [(48000, 1), (50000, 0)]
    """

    cash: int
    hands: tuple[HandView, ...]
    legal_moves: tuple[Move, ...]
    insurance: int
    insurance_net: int
    statistics: Statistics

    @classmethod
    def of(cls, seat: SeatState, paid: bool) -> "SeatView":
        """Return a snapshot of a seat that is not to move, with results if the round is `paid`."""
        hands = tuple([HandView.of(hand, paid) for hand in seat.hands])
        return cls(seat.purse.cash, hands, (), seat.insurance, seat.insurance_net, seat.statistics)


class Glance(NamedTuple):
    """A glance holds all that a strategy chart needs to know of a decision: totals and moves."""

    #: The totals of the hands that the move acts on.
    live_hands: tuple[Total, ...]
    #: The total of the dealer's face-up cards.
    dealer: Total
    legal_moves: tuple[Move, ...]


@dataclass(frozen=True, slots=True)
class View:
    """A view is a snapshot of the table, about one of its seats. Money is in cents.

    The cash, hands, moves, insurance and statistics are those of that seat. `seats` has every
    seat's, and `for_seat` gives the same moment as a view about another seat.

    >>> from game import Bet, Table, built_in
    >>> table = Table(built_in("classic"), seats=2)
    >>> events = table.apply(Bet(2000))
    >>> view = table.view
    >>> view.seat, view.turn, view.cash
    (1, 1, 50000)
    >>> view.for_seat(0).stake
    2000
    """

    rules: Rules
    phase: Phase
    #: The player's cash, without what is staked. Two seats of one player show the same cash.
    cash: int
    #: The seat's hands. A seat that has not bet, or that sits out, has none.
    hands: tuple[HandView, ...]
    dealer: DealerView
    #: The moves open to the seat. It has none out of turn, or while cards are on their way.
    legal_moves: tuple[Move, ...]
    #: The insurance stake, while it lies on the table.
    insurance: int
    #: What the insurance won or lost, once it is settled.
    insurance_net: int
    statistics: Statistics
    #: How many cards are left in the shoe.
    shoe_size: int
    discards: tuple[Card, ...]
    #: The cards that were shuffled into the shoe after the hole card was dealt, and are still in
    #: it. A player who watched knows them, and knows that the hole card is none of them.
    recycled: tuple[Card, ...]
    #: The index, from 0, of the seat that this view is about.
    seat: int = 0
    #: The rest of the seats, in order.
    other_seats: tuple[SeatView, ...] = ()
    #: The face-up cards that were on the table when a fresh shoe had to come in during this round.
    #: They are no part of that shoe, so they are not in `seen` and never join the discards.
    from_earlier_shoe: tuple[Card, ...] = ()

    @property
    def seats(self) -> tuple[SeatView, ...]:
        """These are all of the table's seats, in the order of play."""
        own = SeatView(
            cash=self.cash,
            hands=self.hands,
            legal_moves=self.legal_moves,
            insurance=self.insurance,
            insurance_net=self.insurance_net,
            statistics=self.statistics,
        )
        return (*self.other_seats[: self.seat], own, *self.other_seats[self.seat :])

    @property
    def turn(self) -> int | None:
        """This is the index of the seat that is to move, or None if no move is asked for."""
        return next((index for index, seat in enumerate(self.seats) if seat.legal_moves), None)

    def for_seat(self, index: int) -> "View":
        """Return the view of the same moment that is about the seat with this index, from 0."""
        seats = self.seats
        if type(index) is not int or not 0 <= index < len(seats):
            raise BadInput(f"The seats here are 0 to {len(seats) - 1}, not {quoted(index)}.")
        seat = seats[index]
        return replace(
            self,
            cash=seat.cash,
            hands=seat.hands,
            legal_moves=seat.legal_moves,
            insurance=seat.insurance,
            insurance_net=seat.insurance_net,
            statistics=seat.statistics,
            seat=index,
            other_seats=seats[:index] + seats[index + 1 :],
        )

    @property
    def stake(self) -> int:
        """This is the money in the seat's betting box: its unpaid bets and its insurance."""
        return self.insurance + sum(hand.bet for hand in self.hands if hand.net is None)

    @property
    def net(self) -> int:
        """This is what the seat has won or lost in the round so far, insurance included."""
        return self.insurance_net + sum(hand.net or 0 for hand in self.hands)

    @property
    def live_hands(self) -> tuple[HandView, ...]:
        """These are the hands that the seat's next move acts on."""
        return tuple(hand for hand in self.hands if hand.status is Status.LIVE)

    @property
    def face_up(self) -> tuple[Card, ...]:
        """These are the cards that show on the table: each seat's in order, then the dealer's."""
        hands = (hand for seat in self.seats for hand in seat.hands)
        return (*(card for hand in hands for card in hand.cards), *self.dealer.face_up)

    @property
    def seen(self) -> tuple[Card, ...]:
        """These are the cards that have been seen since the last shuffle, at any seat."""
        cards = [*self.discards, *self.face_up]
        for card in self.from_earlier_shoe:
            cards.remove(card)
        return tuple(cards)

    @property
    def has_blackjack(self) -> bool:
        """This says whether the seat was dealt an opening 21."""
        return [(len(hand.cards), hand.total) for hand in self.hands] == [(2, 21)]

    @property
    def glance(self) -> Glance:
        """This is the part of the view that a strategy chart needs to choose the seat's move."""
        hands = tuple(Total(hand.total, hand.soft) for hand in self.live_hands)
        return Glance(hands, Total(self.dealer.total, self.dealer.soft), self.legal_moves)
