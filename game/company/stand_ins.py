"""This module makes the moves of the seats that nobody at the keyboard plays."""

from collections.abc import Callable, Sequence
from functools import cache, partial
from random import Random

from game.company.characters import CHARACTERS
from game.moves import Bet, Move
from game.odds.chart import Chart
from game.record import Round
from game.seats import Seat
from game.view import View

#: A stand-in returns the bet or move for a view that asks its seat, given the table's chart.
StandIn = Callable[[View, Chart], Move | Bet]


def computer_players(
    seats: Sequence[Seat], rng: Random, *, by_the_chart: bool = False
) -> dict[int, StandIn]:
    """Return a stand-in for each computer player, by the index of its seat."""
    characters = {
        index: CHARACTERS[each.player] for index, each in enumerate(seats) if each.is_computer
    }
    return {
        index: partial((each.playing_by_the_chart() if by_the_chart else each).decide, rng=rng)
        for index, each in characters.items()
    }


def as_they_played(played: Round) -> dict[int, StandIn]:
    """Return stand-ins for the other seats of a past round, which is being tried again.

    Each repeats what it did with the same cards, and plays any other cards by the chart.
    """

    def facts(view: View) -> object:
        return view.seat, view.legal_moves, tuple(hand.cards for hand in view.hands)

    @cache  # Review seats them without ever asking for a move
    def moves_made() -> dict[object, Move | Bet | None]:
        return {facts(view): move for view, move in played.every_step()}

    def stand_in(view: View, chart: Chart) -> Move | Bet:
        return moves_made().get(facts(view)) or chart.move(view.glance)

    others = range(len(played.whole.seats) if played.whole else 0)
    return {index: stand_in for index in others if index != played.own_index}
