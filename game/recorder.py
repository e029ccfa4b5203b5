"""This module watches a game's events, and makes a `Round` for each person's seat in each round."""

import os
from collections import deque
from collections.abc import Sequence
from dataclasses import replace

from game.cards import DECK, Card
from game.events import Event, Happened
from game.moves import Bet, Move
from game.record import Round, WholeRound, hand_results
from game.seats import Seat
from game.table import Table
from game.view import View


def new_game_id() -> str:
    """Return an id that no other game has, in any process and whatever the seed of its shoe."""
    return os.urandom(16).hex()


class Recorder:
    """A recorder watches the events of one game, at a table with these `seats`.

    `staged` is how many cards at the top of the first shoe were chosen with `--cards`.
    """

    def __init__(self, staged: int = 0, seats: Sequence[Seat] = (Seat("Player"),)) -> None:
        #: Every round that this recorder returns has this game id.
        self.game = new_game_id()
        self._staged, self._seats = staged, seats
        self._events: list[Event] = []
        self._moves: list[Move | Bet] = []
        #: Each move of the round other than a bet, with the view that asked for it.
        self._decisions: list[tuple[View, Move]] = []

    def watch(self, events: Sequence[Event], move: Move | Bet | None = None) -> list[Round]:
        """Take in the events that `move` caused. If they finish a round, return each person's."""
        if isinstance(move, Move) and move is not Move.SIT_OUT:
            self._decisions.append((self._events[-1].view, move))
        self._events += events
        self._moves += [move] if move and move is not Move.SIT_OUT else []
        end = next((event.view for event in events if event.what is Happened.PAID), None)
        if not end:
            return []
        dealt = [event for event in self._events if event.what is Happened.DEALT]
        opening = self._events[: self._events.index(dealt[0])]
        if any(event.what is Happened.SHUFFLED for event in opening):
            self._staged = 0
        # One shoe cannot deal again a round that needed a second, so that cannot be recorded.
        finished = [] if end.from_earlier_shoe else self._rounds(dealt, end)
        self._staged -= len(dealt)
        self._events, self._moves, self._decisions = [], [], []
        return finished

    def _rounds(self, dealt: list[Event], end: View) -> list[Round]:
        played = [end.for_seat(index) for index, seat in enumerate(end.seats) if seat.hands]
        seats = tuple(self._before_the_round(view, played) for view in played)
        cards = tuple(_dealt_card(event, end) for event in dealt)
        rounds = []
        for own, (seat, view) in enumerate(zip(seats, played, strict=True)):
            if seat.is_computer:
                continue
            whole = WholeRound(seats, cards, tuple(self._moves), own)
            finished = Round(
                rules=end.rules,
                cash_before=seat.cash or 0,
                discards=tuple(sorted(dealt[0].view.discards, key=DECK.index)),
                cards=cards,
                moves=whole.moves,
                net=view.net,
                results=hand_results(view),
                staged=self._staged > 0,
                game=self.game,
                seat=view.seat + 1,
                whole=whole if len(played) > 1 else None,
            )
            if finished.whole:
                own_cards = (event for event in dealt if event.seat in (view.seat, None))
                finished = _as_if_alone(
                    finished,
                    [_dealt_card(each, end) for each in own_cards],
                    [each for each in self._decisions if each[0].seat == view.seat],
                    cash_after=view.cash,
                )
            rounds.append(finished)
        return rounds

    def _before_the_round(self, view: View, played: list[View]) -> Seat:
        """Return the seat that a paid `view` is about, with its player's cash before the round."""
        seat = self._seats[view.seat]
        won = sum(other.net for other in played if self._seats[other.seat] == seat)
        return Seat(seat.player, view.cash - won, seat.is_computer)


def _dealt_card(dealt: Event, end: View) -> Card:
    """Return the card of a deal event. The hole card is read from `end`, where it is face up."""
    if dealt.hand is not None:
        return dealt.view.hands[dealt.hand].cards[-1]
    return end.dealer.face_up[len(dealt.view.dealer.cards) - 1]


def _as_if_alone(
    played: Round, cards: list[Card], decisions: list[tuple[View, Move]], cash_after: int
) -> Round:
    """Return `played` with the cash, cards and moves that replay its seat at a table of its own.

    `cards` are the seat's and the dealer's. Alone, the dealer may need fewer. And a player with no
    second hand to pay for may be offered insurance or a resplit, which is then turned down.
    """
    assert played.whole
    seats, own = played.whole.seats, played.whole.own
    bets = [move for move in played.moves if isinstance(move, Bet)]
    cash = played.cash_before - sum(bets[n].cents for n in range(own) if seats[n] == seats[own])
    table = Table(played.rules, cash=cash, cards=cards)
    events, moves, to_make = table.apply(bets[own]), list[Move | Bet]([bets[own]]), deque(decisions)
    while (view := table.view).legal_moves and Move.BET not in view.legal_moves:
        move = to_make.popleft()[1] if to_make and _is_same_decision(to_make[0][0], view) else None
        moves.append(move or (Move.DECLINE if Move.DECLINE in view.legal_moves else Move.STAND))
        events += table.apply(moves[-1])
    return replace(
        played,
        cash_before=cash,
        cards=tuple(cards[: sum(event.what is Happened.DEALT for event in events)]),
        moves=tuple(moves),
        from_other_seat=cash_after - cash - played.net,
    )


def _is_same_decision(one: View, other: View) -> bool:
    def facts(view: View) -> object:
        return [hand.cards for hand in view.hands], Move.INSURE in view.legal_moves

    return facts(one) == facts(other)
