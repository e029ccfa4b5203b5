"""This module says who sits at a table, and holds each seat's cards and money in the engine."""

from collections.abc import Sequence
from dataclasses import dataclass, field

from game.errors import BadInput
from game.hand import Hand
from game.money import DOLLAR
from game.rules import Rules
from game.statistics import Statistics
from game.text import quoted

#: The most seats that a table can have.
MAX_SEATS = 7
#: Why a table with the No Dice rules cannot have company.
ONE_SEAT_ONLY = (
    "This table has only one seat. Each hit here deals a card to the dealer too, so two players "
    "could not share the dealer."
)


@dataclass(frozen=True, slots=True)
class Seat:
    """A seat is a place at a table, with the player who takes it at the start of a game.

    Seats that name the same player share that player's cash:

        Table(rules, seats=[Seat("Ada"), Seat("Ada"), Seat("Owl", is_computer=True)])
    """

    player: str
    #: The player's starting cash in cents, or None to start with what the table gives everyone.
    cash: int | None = None
    #: The table asks a computer player for moves like anyone else, but ends the game when no
    #: person has cash, whatever the computer players have left.
    is_computer: bool = False
    #: Whether the player takes the starting cash again, when left with less than the least bet.
    buys_in_again: bool = False


@dataclass(slots=True)
class Purse:
    """A purse holds one player's cash in cents. All of that player's seats draw on it."""

    cash: int


@dataclass(slots=True, eq=False)
class SeatState:
    """This is the engine's changing record of one seat. Money is in cents."""

    #: The seat's place in the order of play, from 0.
    index: int
    purse: Purse
    is_computer: bool
    buys_in_again: bool
    #: The hands of the current round. A seat that has not bet in it has none.
    hands: list[Hand] = field(default_factory=list)
    #: The insurance stake, while it lies on the table.
    insurance: int = 0
    #: What the insurance won or lost, once it is settled.
    insurance_net: int = 0
    statistics: Statistics = field(default_factory=Statistics)


def check_seat_count(rules: Rules, seats: int) -> None:
    """Raise `BadInput` unless a table with these rules can have this many seats."""
    if type(seats) is not int or not 1 <= seats <= MAX_SEATS:
        raise BadInput(f"A table has 1 to {MAX_SEATS} seats, not {quoted(seats)}.")
    if rules.together and seats > 1:
        raise BadInput(ONE_SEAT_ONLY)


def take_seats(rules: Rules, seats: int | Sequence[Seat], cash: int | None) -> list[SeatState]:
    """Return the seats as they are when a game starts, or raise `BadInput` if they cannot be.

    A number stands for that many different people. `cash` is in cents, and goes to each player
    whose `Seat` names no amount. If it is None too, they get the starting cash of `rules`.
    """
    if isinstance(seats, int):
        check_seat_count(rules, seats)
        seats = [Seat(f"Player {number}") for number in range(1, seats + 1)]
    elif isinstance(seats, Sequence) and all(isinstance(seat, Seat) for seat in seats):
        check_seat_count(rules, len(seats))
    else:
        raise BadInput(f"seats must be a whole number or a list of Seat, not {quoted(seats)}.")
    for amount in (cash, *(seat.cash for seat in seats)):
        if amount is not None and (type(amount) is not int or amount <= 0):
            raise BadInput("A game needs some cash to start with.")
    if all(seat.is_computer for seat in seats):
        raise BadInput("A game needs at least one person at the table.")
    # A person who has a computer player's name is still someone else.
    purses: dict[tuple[str, bool], Purse] = {}
    states = []
    for index, seat in enumerate(seats):
        start = seat.cash or cash or rules.starting_cash * DOLLAR
        purse = purses.setdefault((seat.player, seat.is_computer), Purse(start))
        if purse.cash != start:
            raise BadInput(f"The seats of {quoted(seat.player)} must agree in cash.")
        states.append(SeatState(index, purse, seat.is_computer, seat.buys_in_again))
    return states
