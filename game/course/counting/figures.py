"""This module works out the figures that the counting lessons show."""

from collections.abc import Sequence

from game.counting.at_count import edge_at, values_at
from game.counting.choices import Counting
from game.counting.plays import IndexPlay
from game.counting.systems import System
from game.counting.typical import frequency, numbers_within, typical_count
from game.counting.worth import PlayPrices
from game.moves import Move
from game.odds.decision import evaluate
from game.planner.estimate import Estimate
from game.planner.plan import Plan
from game.planner.trip import Trip
from game.rules import Rules
from game.simulation.run import can_be_fast
from game.view import View

#: An example has a gain for this many counts on each side of its index.
_COUNTS_A_SIDE = 4
#: Counts are followed this far each way from 0, as Hi-Lo true counts.
_FURTHEST_COUNT = 15
#: A lesson's simulation stops at this many rounds, which take about half a second.
_ROUNDS_TO_PLAY = 1_000_000
#: At a table that needs the slower engine, it stops at this many.
_SLOW_ROUNDS_TO_PLAY = 20_000


def edge_at_number(rules: Rules, system: System, number: int) -> float:
    """Return the player's edge in a round that is dealt at one of a system's numbers to act on."""
    return edge_at(rules, system, typical_count(rules, system, number).unrounded)


def share_with_the_edge(rules: Rules, system: System) -> float:
    """Return roughly the share of rounds in which the player has the edge."""
    numbers = numbers_within(rules, system, _FURTHEST_COUNT)
    return sum(frequency(rules, system, n) for n in numbers if edge_at_number(rules, system, n) > 0)


def play_worths(rules: Rules, counting: Counting) -> dict[IndexPlay, float]:
    """Return what each of a player's index plays adds to an average round, in cents."""
    prices = PlayPrices(rules, counting.system)
    plays = counting.plays.of(prices.plays)
    return {play: prices.worth(play, counting.ramp).at_the_players_index for play in plays}


def _gains(view: View, play: IndexPlay, system: System) -> dict[int, float]:
    """Return what the play's high-count move gains on its other, at each count near its index."""
    fresh = evaluate(view).values if play.row else {Move.INSURE: 0.0, Move.DECLINE: 0.0}
    gains = {}
    for number in range(play.at - _COUNTS_A_SIDE, play.at + _COUNTS_A_SIDE):
        values = values_at(view, fresh, system, typical_count(view.rules, system, number).unrounded)
        gains[number] = values[play.at_or_above] - values[play.below]
    return gains


def example_of_play(
    play: IndexPlay, system: System, views: Sequence[View]
) -> tuple[View, dict[int, float]]:
    """Return the one of `views` that best shows a play, with its gain per unit bet at each count.

    An index is for a total. Some of that total's hands change a count sooner or later, and as an
    example would seem to contradict it.
    """
    examples = [(view, _gains(view, play, system)) for view in views]
    return min(
        examples, key=lambda each: sum((gain > 0) != (n >= play.at) for n, gain in each[1].items())
    )


def rough_trip(rules: Rules, plan: Plan) -> Trip:
    """Return a counter's trip, from only the first rounds of the planner's simulation."""
    estimate = Estimate(rules, plan.counting)
    estimate.sharpen()
    assert estimate.setup
    enough = _ROUNDS_TO_PLAY if can_be_fast(estimate.setup) else _SLOW_ROUNDS_TO_PLAY
    while estimate.tally.rounds < enough:
        estimate.sharpen()
    ramp = plan.counting.ramp
    figures = estimate.tally.per_round(ramp)
    return Trip(plan.bankroll, plan.hours, plan.pace, *figures, ramp.largest, ramp.smallest)
