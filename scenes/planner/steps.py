"""This module has the numbers that the planner's fields step through on a controller."""

from game import Rules
from game.counting.ramp import MOST_UNITS
from game.kinds import MAX_DOLLARS
from sprites.widgets.stepping import round_numbers

BANKROLLS = round_numbers(1, MAX_DOLLARS)
HOURS = round_numbers(0.5, 10_000)
PACES = round_numbers(10, 500)
RESULTS = round_numbers(0, MAX_DOLLARS)
SPREADS = range(1, MOST_UNITS + 1)


def bets(rules: Rules) -> list[float]:
    """Return the round bets that a table takes, in dollars."""
    return round_numbers(rules.min_bet, rules.max_bet or MAX_DOLLARS)
