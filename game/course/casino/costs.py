"""This module prices a visit to a casino table, for a player who bets its minimum by the chart."""

from math import comb, sqrt
from statistics import NormalDist
from typing import NamedTuple

from game.cards import DECK
from game.money import DOLLAR, Ratio
from game.planner.terms import PACE
from game.rules import Rules

#: What a blackjack pays at a good table, and at a poor one.
FULL_PAY = Ratio(3, 2)
SHORT_PAY = Ratio(6, 5)
#: How long the visit lasts that a loss limit is set for.
VISIT_HOURS = 3
#: One visit in this many is as bad as a bad one, or worse.
BAD_VISIT_ODDS = 10
#: The usual standard deviation of a round, in bets, at a table that allows doubles and splits.
_ROUND_SD = 1.15


def pays_in_full(pays: Ratio) -> bool:
    """Return whether a blackjack that `pays` so much wins what it does at a good table."""
    return float(pays) >= float(FULL_PAY)


def chance_of_paid_blackjack(decks: int) -> float:
    """Return the chance that the player has a blackjack and the dealer has none.

    >>> round(chance_of_paid_blackjack(6), 4)
    0.0453
    """
    cards, aces, tens = len(DECK) * decks, 4 * decks, 16 * decks
    return aces * tens / comb(cards, 2) * (1 - (aces - 1) * (tens - 1) / comb(cards - 2, 2))


def hourly_result(rules: Rules, edge: float, pays: Ratio) -> float:
    """Return the cents won in an average hour if a blackjack paid `pays`, negative for a loss.

    `edge` is the player's expected gain per unit bet at the table as it is.
    """
    change = chance_of_paid_blackjack(rules.decks) * (float(pays) - float(rules.blackjack_pays))
    return (edge + change) * rules.min_bet * DOLLAR * PACE


def hourly_cost_of_short_pay(rules: Rules) -> float:
    """Return how many cents an hour a table that pays 6:5 costs beyond one that pays 3:2."""
    return hourly_result(rules, 0, FULL_PAY) - hourly_result(rules, 0, SHORT_PAY)


class VisitResults(NamedTuple):
    """These are the cents won in a bad visit, an average one and a good one."""

    bad: float
    average: float
    good: float


def visit_results(rules: Rules, edge: float) -> VisitResults:
    """Return roughly how a visit can end, by the normal curve, for a player with this `edge`."""
    rounds, bet = VISIT_HOURS * PACE, rules.min_bet * DOLLAR
    result = NormalDist(edge * rounds * bet, _ROUND_SD * sqrt(rounds) * bet)
    tail = 1 / BAD_VISIT_ODDS
    return VisitResults(result.inv_cdf(tail), result.mean, result.inv_cdf(1 - tail))
