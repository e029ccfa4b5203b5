"""This module turns a tally into the result that `simulate` gives."""

from dataclasses import dataclass

from game.counting.ramp import Ramp
from game.simulation.setup import Setup
from game.simulation.tally import Sums, Tally

#: A result lists the counts from this far below a fresh shoe's, to this far above a spent one's.
_REPORTED_REACH = 8


@dataclass(frozen=True, slots=True)
class AtCount:
    """This sums up the simulated rounds that began at one true count."""

    true_count: int
    #: Their share of all rounds, from 0 to 1.
    frequency: float
    #: Their average gain per unit bet.
    player_ev: float


@dataclass(frozen=True, slots=True)
class AtRunningCount:
    """This is the same as `AtCount`, for a system that goes by the running count."""

    running_count: int
    frequency: float
    player_ev: float


@dataclass(frozen=True, slots=True)
class Simulation:
    """This is the result of a simulation. Figures are for one round dealt, in betting units.

    >>> from game import built_in, simulate
    >>> result = simulate(built_in("classic"), 1000, seed=1)
    >>> result.average_bet, result.by_true_count[0].true_count
    (1.0, -8)
    """

    rounds: int
    #: The player's average gain, on all hands together.
    player_ev: float
    #: The standard error of `player_ev`.
    stderr: float
    #: The standard deviation of a round's gain.
    sd: float
    average_bet: float
    #: One entry for each true count from -8 to 8. The ends take in the counts beyond them.
    by_true_count: tuple[AtCount, ...]
    #: The share of the rounds in which the player had a bet.
    played: float = 1.0
    #: With KO, this has the entries, and `by_true_count` has none.
    by_running_count: tuple[AtRunningCount, ...] = ()


def reported_counts(setup: Setup, tally: Tally) -> dict[int, Sums]:
    """Return the sums at each count that a result lists. The ends take in the counts beyond."""
    low = setup.system.starting_count(setup.rules.decks) - _REPORTED_REACH
    high = setup.system.imbalance + _REPORTED_REACH
    middle = {count: tally.between(count, count) for count in range(low + 1, high)}
    return {low: tally.between(None, low), **middle, high: tally.between(high, None)}


def result_of(setup: Setup, tally: Tally, ramp: Ramp) -> Simulation:
    """Return what the rounds made with `ramp`. If it is in money, its smallest bet is the unit."""
    mean, error, sd, average_bet = (
        figure / (ramp.smallest if ramp.is_money else 1) for figure in tally.per_round(ramp)
    )
    rounds, is_true = tally.rounds, setup.system.is_balanced
    by_count = [
        (count, sums.rounds / rounds, sums.per_unit_bet)
        for count, sums in reported_counts(setup, tally).items()
    ]
    return Simulation(
        rounds=rounds,
        player_ev=mean,
        stderr=error,
        sd=sd,
        average_bet=average_bet,
        by_true_count=tuple(AtCount(*each) for each in by_count if is_true),
        played=sum(sums.rounds for n, sums in tally.by_count.items() if ramp.at(n).hands) / rounds,
        by_running_count=tuple(AtRunningCount(*each) for each in by_count if not is_true),
    )
