"""This module has the rules of a tournament, which is played at one ordinary `Table`."""

from collections.abc import Mapping, Sequence
from dataclasses import replace
from random import Random
from typing import NamedTuple

from game.cards import Card
from game.company.stand_ins import StandIn
from game.errors import BadInput, IllegalMove
from game.odds.chart import Chart
from game.rules import Rules
from game.seats import ONE_SEAT_ONLY
from game.table import Table
from game.text import quoted
from game.view import Phase, SeatView, View

#: The rounds of a tournament, before any play-off.
HANDS = 15
#: What each player starts with, and the limits of a bet, in dollars.
STARTING_CHIPS, MIN_BET, MAX_BET = 1000, 20, 500
MIN_PLAYERS, MAX_PLAYERS = 2, 4


class Standing(NamedTuple):
    """A standing is one seat's position in a tournament."""

    seat: int
    #: The place, from 1. Level players share one, and the next is then skipped: 1, 2, 2, 4.
    place: int
    #: The seat's chips in cents, with what it has on the table.
    chips: int
    #: Whether the seat has no chips left.
    is_out: bool


def check_players(players: int) -> None:
    """Raise `BadInput` unless a tournament can have this many players."""
    if type(players) is not int or not MIN_PLAYERS <= players <= MAX_PLAYERS:
        raise BadInput(
            f"A tournament has {MIN_PLAYERS} to {MAX_PLAYERS} players, not {quoted(players)}."
        )


def tournament_rules(rules: Rules) -> Rules:
    """Return a table's rules with a tournament's chips and limits, or raise `BadInput`."""
    if rules.together:
        raise BadInput(ONE_SEAT_ONLY)
    return replace(rules, min_bet=MIN_BET, max_bet=MAX_BET, starting_cash=STARTING_CHIPS)


def stake_of(seat: SeatView) -> int:
    """Return the cents that a seat has on the table, in bets and insurance not yet paid."""
    return seat.insurance + sum(hand.bet for hand in seat.hands if hand.net is None)


def chips_of(seat: SeatView) -> int:
    """Return a seat's chips in cents, with what it has on the table."""
    return seat.cash + stake_of(seat)


class Tournament:
    """A tournament says who plays each round at its `table`, in what order, and who has won.

    Moves are made at the table. Call `take_result` after each round, before the next one starts.
    The shoe begins with `cards`.
    """

    def __init__(
        self,
        rules: Rules,
        players: int,
        rng: Random,
        *,
        cards: Sequence[Card] = (),
        quiet: bool = False,
    ) -> None:
        check_players(players)
        # The table takes everyone for a person, so that it plays on when the people are out.
        self.table = Table(
            tournament_rules(rules), rng=rng, cards=cards, seats=players, quiet=quiet
        )
        #: Every seat's chips in cents, at the start and after each round.
        self.history = [tuple(map(self.table.cash_of, range(players)))]
        #: The number, from 1, of the round that is being played or is next. It stays on the last.
        self.hand = 0
        #: The seat that bets first in that round.
        self.marker = 0
        #: The seats that are in that round, in the order of play. At the end there are none.
        self.contenders: tuple[int, ...] = ()
        #: By seat: the number of the latest round that it has reached.
        self._reached = [0] * players
        #: Every seat's statistics at the last result. They change only when a round is paid.
        self._statistics = [seat.statistics for seat in self.table.view.seats]
        self._set_next_round(list(range(players)))

    @property
    def is_over(self) -> bool:
        """This says whether the places are final."""
        return not self.contenders

    @property
    def is_play_off(self) -> bool:
        """This says whether `hand` is a further round, for those who are level for first place."""
        return self.hand > HANDS

    @property
    def hands_left(self) -> int:
        """This is how many rounds are left, with this one. It is 1 in a play-off, 0 at the end."""
        return 0 if self.is_over else max(1, HANDS + 1 - self.hand)

    def take_result(self) -> None:
        """Record the round that has just been paid, then set up the next or end the tournament."""
        view = self.table.view
        statistics = [seat.statistics for seat in view.seats]
        is_paid = view.phase in (Phase.RESULT, Phase.GAME_OVER)
        if self.is_over or not is_paid or statistics == self._statistics:
            raise IllegalMove("No round of the tournament has just been paid.")
        self._statistics = statistics
        chips = tuple(map(self.table.cash_of, range(len(statistics))))
        self.history.append(chips)
        # Passing the marker sends its holder to the back of the order.
        going_on = [seat for seat in (*self.contenders[1:], self.marker) if chips[seat]]
        if self.hand >= HANDS:
            most = max(chips[seat] for seat in self.contenders)
            going_on = [seat for seat in going_on if chips[seat] == most]
        if len(going_on) > 1:
            self._set_next_round(going_on)
        else:
            self.contenders = ()

    def standings(self, view: View | None = None) -> list[Standing]:
        """Return every seat's standing, best first, as of the last result or of a later `view`.

        A seat that reached a later round is ahead, whatever its chips. Of two that went out in
        the same round, the one that began it with more is ahead.
        """
        chips = tuple(map(chips_of, view.seats)) if view else self.history[-1]
        merits = [
            (reached, chips[seat], 0 if chips[seat] else self.history[reached - 1][seat])
            for seat, reached in enumerate(self._reached)
        ]
        standings = [
            Standing(seat, 1 + sum(other > merit for other in merits), chips[seat], not chips[seat])
            for seat, merit in enumerate(merits)
        ]
        return sorted(standings, key=lambda standing: standing.place)

    def play_round(self, stand_ins: Mapping[int, StandIn], chart: Chart) -> None:
        """Play the next round and take its result, with a stand-in for each seat that is in it."""
        if not stand_ins.keys() >= set(self.contenders):
            raise BadInput("A round cannot be played unseen while a person is still in it.")
        table = self.table
        table.start_round()
        while (view := table.view).phase not in (Phase.RESULT, Phase.GAME_OVER):
            table.apply(stand_ins[view.seat](view, chart))
        self.take_result()

    def play_out(self, stand_ins: Mapping[int, StandIn], chart: Chart) -> None:
        """Play every round that is left, as `play_round` does."""
        while not self.is_over:
            self.play_round(stand_ins, chart)

    def _set_next_round(self, order: list[int]) -> None:
        self.table.set_order(order)
        self.hand += 1
        self.marker, self.contenders = order[0], tuple(order)
        for seat in order:
            self._reached[seat] = self.hand
