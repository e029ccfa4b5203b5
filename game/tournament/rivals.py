"""This module plays for the computer players in a tournament.

A rival is told only what a person knows: the view, the hands left, and who is in the round.
"""

from functools import partial
from random import Random

from game.company.characters import CHARACTERS
from game.company.stand_ins import StandIn
from game.legality import nearest_bet
from game.money import DOLLAR
from game.moves import Bet, Move
from game.odds.chart import Chart
from game.tournament.best_bet import best_bet
from game.tournament.last_hand import last_hand_move
from game.tournament.tournament import MIN_BET, Tournament, chips_of
from game.view import View


def rival(name: str, tournament: Tournament, rng: Random) -> StandIn:
    """Return the stand-in that plays for the character called `name` in this tournament."""

    def others(view: View) -> list[int]:
        return [seat for seat in tournament.contenders if seat != view.seat]

    if name == "Fox":
        return lambda view, chart: _fox(view, chart, others(view))
    if name == "Owl":
        return lambda view, chart: _owl(view, chart, others(view), tournament.hands_left)
    return partial(CHARACTERS[name].decide, rng=rng)


def _fox(view: View, chart: Chart, others: list[int]) -> Move | Bet:
    """Return the chart's move, or a bet of the minimum and half of the gap to the leader."""
    if Move.BET not in view.legal_moves:
        return chart.move(view.glance)
    seats = view.seats
    gap = max(chips_of(seats[seat]) for seat in others) - view.cash
    return Bet(nearest_bet(view.rules, view.cash, MIN_BET * DOLLAR + gap // 2))


def _owl(view: View, chart: Chart, others: list[int], hands_left: int) -> Move | Bet:
    """Return the bet that is likeliest to lead to first place, or a move for the hand."""
    if Move.BET in view.legal_moves:
        return Bet(best_bet(view, others, hands_left))
    return last_hand_move(view, chart, others) if hands_left == 1 else chart.move(view.glance)
