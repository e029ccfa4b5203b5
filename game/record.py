"""This module records each finished round with all that is needed to play it again."""

from collections.abc import Sequence
from dataclasses import dataclass
from enum import StrEnum
from random import Random
from typing import NamedTuple

from game.cards import Card, spell
from game.hand import WINS, Outcome
from game.moves import Bet, Move
from game.rules import Rules
from game.seats import Seat
from game.table import Table
from game.view import View


class Ending(StrEnum):
    """A hand ends in one of these three ways. A surrender counts as lost."""

    WON = "won"
    LOST = "lost"
    PUSHED = "pushed"


class HandResult(NamedTuple):
    """A hand's result is how it ended and what it made."""

    ending: Ending
    #: The cents that the hand won, or lost if negative, without insurance.
    net: int


def hand_results(end: View) -> tuple[HandResult, ...]:
    """Return the result of each hand in a view of a paid round, or nothing before it is paid."""
    endings = dict.fromkeys(WINS, Ending.WON) | {Outcome.PUSH: Ending.PUSHED}
    return tuple(
        HandResult(endings.get(hand.outcome, Ending.LOST), hand.net or 0)
        for hand in end.hands
        if hand.outcome
    )


def opening_bet(moves: Sequence[Move | Bet]) -> int:
    """Return the cents that a round's moves bet before any double or split, or 0 if none."""
    return next((move.cents for move in moves if isinstance(move, Bet)), 0)


class WholeRound(NamedTuple):
    """This is a round as everyone played it, at a table where several seats had a bet."""

    #: The seats that had a bet, in order, each with its player's cash before the round.
    seats: tuple[Seat, ...]
    #: Every seat's cards and the dealer's, in the order in which they were drawn.
    cards: tuple[Card, ...]
    #: Every seat's moves, in the order of play.
    moves: tuple[Move | Bet, ...]
    #: The index in `seats` of the one that the `Round` is about.
    own: int


@dataclass(frozen=True)
class Round:
    """A round is one seat's finished play, from the bet to the payout. Money is in cents.

    Its cards and moves replay that seat as if it had been alone.
    """

    rules: Rules
    #: The player had this much when the seat's bet was asked for.
    cash_before: int
    #: These cards were in the discard pile at the first deal. They are sorted like a new deck.
    discards: tuple[Card, ...]
    #: The player's and the dealer's cards are in the order in which they were drawn.
    cards: tuple[Card, ...]
    moves: tuple[Move | Bet, ...]
    #: The round won this much, or lost it if negative, insurance included.
    net: int
    #: There is one result for each hand, so a split gives several.
    results: tuple[HandResult, ...]
    #: A round is staged if any of its cards was chosen with `--cards`.
    staged: bool
    #: All the rounds of one game share this id.
    game: str
    #: Seats are counted from 1.
    seat: int = 1
    #: What the other seats did, or None if no other had a bet.
    whole: WholeRound | None = None
    #: What the player's other seat adds to `cash_before + net`, to make their cash afterwards.
    from_other_seat: int = 0

    @property
    def hands(self) -> int:
        """Return how many hands the seat ended with, which is more than one after a split."""
        return len(self.results)

    @property
    def own_index(self) -> int:
        """Return the index of this round's seat at the table that `table` gives."""
        return self.whole.own if self.whole else 0

    @property
    def own_seats(self) -> list[int]:
        """Return the indexes of all of this player's seats, at the table that `table` gives."""
        if not self.whole:
            return [0]
        seats = self.whole.seats
        return [index for index, seat in enumerate(seats) if seat == seats[self.own_index]]

    @property
    def is_second_hand(self) -> bool:
        """Return whether this seat's player also played an earlier seat in the round."""
        return self.own_seats[0] != self.own_index

    def table(self) -> Table:
        """Return a table that is about to deal this round, with any other seats that played.

        If different moves draw more cards than the round did, those are the same every time.
        """
        cards = self.whole.cards if self.whole else self.cards
        return Table(
            self.rules,
            rng=Random(spell(self.discards + cards)),
            cash=self.cash_before,
            cards=cards,
            discards=self.discards,
            seats=self.whole.seats if self.whole else 1,
        )

    def every_step(self) -> list[tuple[View, Move | Bet | None]]:
        """Replay the round, and return each seat's moves with the view that it had before each.

        The last pair is the view of the result, about this round's seat, with None for its move.
        """
        table = self.table()
        steps: list[tuple[View, Move | Bet | None]] = []
        table.start_round()
        for move in self.whole.moves if self.whole else self.moves:
            steps.append((table.view, move))
            table.apply(move)
        return [*steps, (table.view.for_seat(self.own_index), None)]

    def steps(self) -> list[tuple[View, Move | Bet | None]]:
        """Return those of `every_step` that are this seat's, and the result."""
        return [(view, move) for view, move in self.every_step() if view.seat == self.own_index]
