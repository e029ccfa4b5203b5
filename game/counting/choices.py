"""This module holds a player's counting choices, and gives the move and bet that they call for."""

from collections.abc import Sequence
from typing import NamedTuple

from game.counting.at_table import can_count
from game.counting.plays import Call
from game.counting.ramp import FLAT, Ramp, Wager
from game.counting.selection import EVERY_PLAY, NO_PLAYS, Selection
from game.counting.strategies import strategy_of
from game.counting.systems import HI_LO, System
from game.legality import least_bet, nearest_bet
from game.money import DOLLAR
from game.rules import Rules
from game.view import Phase, View


class CountedBet(NamedTuple):
    """This is what a player's ramp calls for at one seat, at one count. Money is in cents."""

    system: System
    #: The system's number to act on.
    number: int
    #: What the ramp asks for, before the table's limits, the cash and the seats have their say.
    asked: Wager
    #: What this seat is to bet. With 0, it is to sit out.
    cents: int
    #: How many hands the player is to have in the round, at all of their seats.
    hands: int
    #: Whether this seat may also sit out, because the player's later one can take the bet.
    may_pass: bool = False


class Counting(NamedTuple):
    """These are a player's counting choices: the system, the index plays and the bet ramp."""

    system: System = HI_LO
    plays: Selection = NO_PLAYS
    #: If it is in units, a unit is the table's minimum bet.
    ramp: Ramp = FLAT

    def call(self, view: View, count: int) -> Call:
        """Return what the chart and the chosen index plays call for at a decision."""
        return strategy_of(view.rules, self.system, self.plays).call(view.glance, count)

    def call_by_every_play(self, view: View, count: int) -> Call:
        """Return what all of the table's index plays call for, at the table's own indices."""
        return self._replace(plays=EVERY_PLAY).call(view, count)

    def guides_bets(self, rules: Rules) -> bool:
        """Return whether the count has any say in the bets at this table."""
        return can_count(rules) and not self.ramp.is_flat

    def bet(self, view: View, count: int, own_seats: Sequence[int] = ()) -> CountedBet:
        """Return what the ramp calls for at `count`, for the seat that `view` is about.

        `own_seats` are the indexes of the player's seats, if there is more than this one. Someone
        must bet in every round, so a player with no company makes the least bet for sitting out.
        """
        rules, own = view.rules, own_seats or [view.seat]
        asked = self.ramp.in_money(rules.min_bet * DOLLAR).at(count)
        # Until the betting opens, the hands on the table are those of the last round.
        has_bet = [view.phase is Phase.BETTING and bool(seat.hands) for seat in view.seats]
        has_company = any(
            has_bet[index] or (seat.cash and (index > view.seat or view.phase is not Phase.BETTING))
            for index, seat in enumerate(view.seats)
            if index not in own
        )
        hands = min(len(own), asked.hands) or (0 if has_company else 1)
        to_come = hands - sum(has_bet[index] for index in own)
        cents = (
            nearest_bet(rules, view.cash, asked.bet) if asked.hands else least_bet(rules, view.cash)
        )
        may_pass = to_come <= sum(index > view.seat for index in own)
        return CountedBet(self.system, count, asked, cents if to_come > 0 else 0, hands, may_pass)
