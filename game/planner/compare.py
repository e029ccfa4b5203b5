"""This module sets one plan's figures at several tables side by side, and names the best."""

from collections.abc import Sequence
from math import hypot, sqrt
from typing import NamedTuple

from game.money import dollars
from game.planner import words
from game.planner.trip import Z_95, Trip
from game.rules import Rules
from game.text import signed_number

#: The name of each figure that is compared, and what it is.
ROWS = {
    "House edge": "for flat bets and basic strategy",
    "Your bets": "within this table’s limits",
    "Win an hour": "on average, with this plan",
    "Risk of ruin": "if you play on for ever",
    "N0": "rounds until skill outweighs luck",
    "SCORE": "the game’s worth: higher is better",
}


class TableFigures(NamedTuple):
    """These are a plan's figures at one table."""

    rules: Rules
    #: The share of each bet that a flat bettor loses by basic strategy.
    house_edge: float
    trip: Trip

    @property
    def cells(self) -> list[str]:
        """These are the figures as text, in the order of `ROWS`."""
        trip, rounds = self.trip, self.trip.rounds_to_overcome_luck
        win = words.about(trip.win_per_hour, trip.margin_per_hour)
        return [
            f"{signed_number(100 * self.house_edge, 2).removeprefix('+')}%",
            " to ".join(dict.fromkeys(map(dollars, (trip.smallest_bet, trip.top_bet)))),
            win,
            words.long_run_risk(trip),
            words.two_figures(rounds) if rounds else "never",
            f"{trip.score:.0f}" if trip.score else "none",
        ]


def _merit(trip: Trip) -> float:
    """Return a round's mean over its standard deviation. SCORE is a million times its square."""
    return trip.mean / trip.sd


def best_of(tables: Sequence[TableFigures]) -> TableFigures:
    """Return the table with the highest SCORE or, if none wins, the one that loses least."""
    if any(each.trip.mean > 0 for each in tables):
        return max(tables, key=lambda each: _merit(each.trip))
    return max(tables, key=lambda each: each.trip.mean)


def verdict(tables: Sequence[TableFigures]) -> str:
    """Return sentences that name the best of two or more tables, and say if it is a near thing."""
    best = best_of(tables)
    second = best_of([each for each in tables if each is not best])
    why = "it wins the most for the risk" if best.trip.mean > 0 else "you lose the least there"
    margin = Z_95 * hypot(*(each.trip.error / each.trip.sd for each in (best, second)))
    gap = _merit(best.trip) - _merit(second.trip)
    if best.trip.mean <= 0:
        gap = (best.trip.mean - second.trip.mean) / sqrt(best.trip.sd * second.trip.sd)
    close = f" {second.rules.name} is too close to tell apart." if gap < margin else ""
    return f"{best.rules.name} is the best of these for this plan: {why}.{close}"
