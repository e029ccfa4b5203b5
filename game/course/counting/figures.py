"""This module works out the figures that the counting lessons show, with no simulation."""

from math import sqrt

from game.counting.at_count import edge_at, values_at
from game.counting.choices import Counting
from game.counting.plays import IndexPlay
from game.counting.ramp import Wager
from game.counting.systems import System
from game.counting.typical import frequency, numbers_within, typical_count
from game.counting.worth import PlayPrices
from game.moves import Move
from game.planner.plan import Plan
from game.planner.trip import Trip
from game.rules import Rules
from game.view import View

#: Counts are followed this far each way from 0, as Hi-Lo true counts.
_FURTHEST_COUNT = 15
#: The usual variance of one hand of blackjack, per unit bet.
_HAND_VARIANCE = 1.32
#: The usual covariance of two hands against the same dealer.
_HANDS_COVARIANCE = 0.48


def edge_at_number(rules: Rules, system: System, number: int) -> float:
    """Return the player's edge in a round that is dealt at one of a system's numbers to act on."""
    return edge_at(rules, system, typical_count(rules, system, number).unrounded)


def shares_of_rounds(rules: Rules, system: System) -> dict[int, float]:
    """Return the share of rounds that are dealt at each of a system's numbers."""
    numbers = numbers_within(rules, system, _FURTHEST_COUNT)
    return {number: frequency(rules, system, number) for number in numbers}


def share_with_the_edge(rules: Rules, system: System) -> float:
    """Return the share of rounds in which the player has the edge."""
    shares = shares_of_rounds(rules, system).items()
    return sum(share for number, share in shares if edge_at_number(rules, system, number) > 0)


def play_worths(rules: Rules, counting: Counting) -> dict[IndexPlay, float]:
    """Return what each of a player's index plays adds to an average round, in cents."""
    prices = PlayPrices(rules, counting.system)
    plays = counting.plays.of(prices.plays)
    return {play: prices.worth(play, counting.ramp).at_the_players_index for play in plays}


def gain_by_index_move(
    view: View, fresh: dict[Move, float], play: IndexPlay, system: System, number: int
) -> float:
    """Return how much more the play's high-count move makes than its other, per unit bet."""
    values = values_at(view, fresh, system, typical_count(view.rules, system, number).unrounded)
    return values[play.at_or_above] - values[play.below]


def rough_trip(rules: Rules, plan: Plan) -> Trip:
    """Return a counter's trip, from the edge at each count and how often that count comes.

    It takes a moment, where the planner's simulation takes seconds to become as sharp.
    """
    system, _, ramp = plan.counting
    mean = sum(play_worths(rules, plan.counting).values())
    variance = average_bet = 0.0
    for number, share in shares_of_rounds(rules, system).items():
        wager = ramp.at(number)
        mean += share * wager.total * edge_at_number(rules, system, number)
        variance += share * _variance_of(wager)
        average_bet += share * wager.total
    figures = mean, 0, max(1, sqrt(variance)), average_bet
    return Trip(plan.bankroll, plan.hours, plan.pace, *figures, ramp.largest, ramp.smallest)


def _variance_of(wager: Wager) -> float:
    return wager.bet * wager.total * (_HAND_VARIANCE + (wager.hands - 1) * _HANDS_COVARIANCE)
