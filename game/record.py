"""This module records each finished round with all that is needed to play it again."""

import os
from collections.abc import Sequence
from dataclasses import dataclass
from enum import StrEnum
from random import Random
from typing import NamedTuple

from game.cards import DECK, Card, spell
from game.events import Event, Happened
from game.hand import WINS, Outcome
from game.moves import Bet, Move
from game.rules import Rules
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


def new_game_id() -> str:
    """Return an id that no other game has, in any process and whatever the seed of its shoe."""
    return os.urandom(16).hex()


@dataclass(frozen=True)
class Round:
    """A round is one seat's finished play, from the bet to the payout. Money is in cents."""

    rules: Rules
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

    @property
    def hands(self) -> int:
        """Return how many hands the seat ended with, which is more than one after a split."""
        return len(self.results)

    def table(self) -> Table:
        """Return a table that is about to deal this round.

        If different moves draw more cards than the round did, those are the same every time.
        """
        rng = Random(spell(self.discards + self.cards))
        return Table(
            self.rules, rng=rng, cash=self.cash_before, cards=self.cards, discards=self.discards
        )

    def steps(self) -> list[tuple[View, Move | Bet | None]]:
        """Replay the round, and return each move with the view that the player had before it.

        The last pair is the view of the result, with None for its move.
        """
        table = self.table()
        steps: list[tuple[View, Move | Bet | None]] = []
        table.start_round()
        for move in self.moves:
            steps.append((table.view, move))
            table.apply(move)
        return [*steps, (table.view, None)]


class Recorder:
    """A recorder watches the events of one game and makes a `Round` of each finished round.

    `staged` is how many cards at the top of the first shoe were chosen with `--cards`.
    """

    def __init__(self, staged: int = 0) -> None:
        #: Every round that this recorder returns has this game id.
        self.game = new_game_id()
        self._staged = staged
        self._events: list[Event] = []
        self._moves: list[Move | Bet] = []

    def watch(self, events: Sequence[Event], move: Move | Bet | None = None) -> Round | None:
        """Take in the events that `move` caused, and return the round if they finish one."""
        self._events += events
        self._moves += [move] if move else []
        if not any(event.what is Happened.PAID for event in events):
            return None
        dealt = [event for event in self._events if event.what is Happened.DEALT]
        opening = self._events[: self._events.index(dealt[0])]
        if any(event.what is Happened.SHUFFLED for event in opening):
            self._staged = 0
        end = events[-1].view
        finished = Round(
            rules=end.rules,
            cash_before=end.cash - end.net,
            discards=tuple(sorted(dealt[0].view.discards, key=DECK.index)),
            cards=tuple(_dealt_card(event, end) for event in dealt),
            moves=tuple(self._moves),
            net=end.net,
            results=hand_results(end),
            staged=self._staged > 0,
            game=self.game,
        )
        self._staged -= len(dealt)
        self._events, self._moves = [], []
        return finished


def _dealt_card(dealt: Event, end: View) -> Card:
    """Return the card of a deal event. The hole card is read from `end`, where it is face up."""
    if dealt.hand is not None:
        return dealt.view.hands[dealt.hand].cards[-1]
    return end.dealer.face_up[len(dealt.view.dealer.cards) - 1]
