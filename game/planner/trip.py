"""This module works out what a casino trip may win or lose. All money is in cents.

The bankroll is modelled as a Brownian motion that stops at 0. For a counter, its mean and its
variance depend on the kind of trip (see `clusters`).
"""

from collections.abc import Sequence
from itertools import starmap
from math import erfc, exp, hypot, log, pi, sqrt
from typing import NamedTuple

from game.errors import BadInput
from game.planner.terms import Terms
from game.simulation.setup import Setup
from game.simulation.tally import Tally

#: The fewest rounds in the journal from which a player's mistakes are priced.
ENOUGH_RECORDED = 100
#: An estimate is within this many standard errors of the truth about 19 times in 20.
Z_95 = 2
#: The model assumes many small steps, so it is rough for a bankroll of fewer top bets than this.
_FEW_BETS = 5
#: It is also rough for a trip of fewer rounds than this.
_FEW_ROUNDS = 50


def _normal_cdf(z: float) -> float:
    """Return the chance that a standard normal variable is below `z`."""
    return erfc(-z / sqrt(2)) / 2


def _log_normal_cdf(z: float) -> float:
    """Return the logarithm of `_normal_cdf(z)`, even where that is too small for a float."""
    return log(_normal_cdf(z)) if z > -30 else -z * z / 2 - log(-z * sqrt(2 * pi))


class MistakeRate(NamedTuple):
    """A mistake rate is what a player's mistakes cost in an average round, per unit bet."""

    #: How many recorded rounds it was measured over.
    rounds: int = 0
    cost: float = 0
    #: The standard error of `cost`.
    error: float = 0

    @classmethod
    def of(cls, costs: Sequence[float]) -> "MistakeRate":
        """Return the rate for some rounds, given what mistakes cost in each, per unit bet."""
        if len(costs) < 2:
            return cls(len(costs))
        mean = sum(costs) / len(costs)
        variance = sum((cost - mean) ** 2 for cost in costs) / (len(costs) - 1)
        return cls(len(costs), mean, sqrt(variance / len(costs)))

    @property
    def are_enough(self) -> bool:
        """Return whether the rate rests on enough rounds to be shown."""
        return self.rounds >= ENOUGH_RECORDED


class TripKind(NamedTuple):
    """A trip kind stands for all the trips that have about the same share of big bets."""

    #: The fraction of all trips that are of this kind.
    share: float = 1
    #: How many more cents its mean round wins than the mean round of all trips.
    gain: float = 0
    #: The variance of its rounds, as a multiple of the variance over all trips.
    variance: float = 1


class Trip(NamedTuple):
    """A trip gives the hourly win, the risk of ruin and the range of results for one plan."""

    bankroll: int
    hours: float
    #: Rounds an hour.
    pace: int
    #: The mean win in a round, in cents. A loss is negative.
    mean: float
    #: The standard error of `mean`, which comes from a simulation.
    error: float
    #: The standard deviation of one round's result, in cents.
    sd: float
    average_bet: float
    top_bet: int
    smallest_bet: int = 0
    #: The kinds that such trips fall into. With flat bets there is only one.
    kinds: tuple[TripKind, ...] = (TripKind(),)

    @classmethod
    def of(cls, terms: Terms, setup: Setup, tally: Tally) -> "Trip":
        """Return the trip on these `terms`, from the `tally` of rounds simulated for `setup`."""
        bankroll, ramp, hours, pace = terms
        figures = tally.per_round(ramp)
        if not figures.sd:
            raise BadInput("The count never got high or low enough for this ramp to bet.")
        trip = cls(bankroll, hours, pace, *figures, ramp.largest, ramp.smallest)
        if ramp.is_flat:
            return trip
        from game.planner.clusters import kinds_of_trip  # NumPy is slow to load

        kinds = kinds_of_trip(setup, tally, ramp, hours * pace)
        return trip._replace(kinds=tuple(starmap(TripKind, kinds)))

    def with_mistakes(self, mistakes: MistakeRate) -> "Trip":
        """Return this trip with the cost of the player's mistakes taken off each round.

        They are charged at the average bet, and their uncertainty is added to `error`.
        """
        mean = self.mean - mistakes.cost * self.average_bet
        return self._replace(mean=mean, error=hypot(self.error, mistakes.error * self.average_bet))

    @property
    def win_per_hour(self) -> float:
        """Return the mean win in an hour, in cents. A loss is negative."""
        return self.mean * self.pace

    @property
    def margin_per_hour(self) -> float:
        """Return the 95% margin of error of `win_per_hour`, in cents."""
        return Z_95 * self.error * self.pace

    @property
    def sd_per_hour(self) -> float:
        """Return the standard deviation of an hour's result, in cents."""
        return self.sd * sqrt(self.pace)

    @property
    def at_worst(self) -> "Trip":
        """Return this trip with its mean at the low end of the 95% confidence interval."""
        return self._replace(mean=self.mean - Z_95 * self.error)

    @property
    def at_best(self) -> "Trip":
        """Return this trip with its mean at the high end of the 95% confidence interval."""
        return self._replace(mean=self.mean + Z_95 * self.error)

    @property
    def is_rough(self) -> bool:
        """Return whether the bankroll or the trip is too small for the model to be accurate."""
        return self.bankroll < _FEW_BETS * self.top_bet or self.hours * self.pace < _FEW_ROUNDS

    @property
    def risk_of_ruin(self) -> float:
        """Return the chance of ever losing the whole bankroll, for a player who never stops."""
        return exp(-2 * self.mean * self.bankroll / self.sd**2) if self.mean > 0 else 1.0

    @property
    def rounds_to_overcome_luck(self) -> int | None:
        """Return after how many rounds the expected win equals one standard deviation.

        Counters call this N0. It is None for a game that does not win.
        """
        return round((self.sd / self.mean) ** 2) if self.mean > 0 else None

    @property
    def score(self) -> float | None:
        """Return SCORE, which is a million over N0, or None for a game that does not win."""
        return 10**6 * (self.mean / self.sd) ** 2 if self.mean > 0 else None

    def share_at_or_below(self, result: int) -> float:
        """Return the share of such trips that end having won at most `result` cents."""
        if result < -self.bankroll:
            return 0
        return self._chance_at_most(self.bankroll + result, self.hours)

    @property
    def trip_ruin(self) -> float:
        """Return the chance of losing the whole bankroll at some moment of this trip."""
        return min(self._chance_at_most(0, self.hours), self.risk_of_ruin)

    @property
    def trip_ahead(self) -> float:
        """Return the chance of ending the trip with a profit, having never gone broke."""
        return 1 - self._chance_at_most(self.bankroll, self.hours)

    def bankroll_at(self, share: float, hours: float) -> float:
        """Return the bankroll in cents that a fraction `share` of trips are at or below.

        It is measured after `hours` of play, and found by bisection. A `share` of 0.5 is the
        median.
        """
        if not hours:
            return self.bankroll
        if self._chance_at_most(0, hours) >= share:
            return 0
        rounds = hours * self.pace
        reach = abs(self.mean) * rounds + 4 * self.sd * sqrt(rounds)
        low, high = max(0, self.bankroll - reach), self.bankroll + reach
        while high - low > self.sd * sqrt(rounds) / 200 + high * 1e-12:
            middle = (low + high) / 2
            low, high = (
                (middle, high) if self._chance_at_most(middle, hours) < share else (low, middle)
            )
        return (low + high) / 2

    def _chance_at_most(self, cents: float, hours: float) -> float:
        """Return the chance of having at most `cents` after `hours`. Going broke is final."""
        rounds, start, chance = hours * self.pace, self.bankroll, 0.0
        for share, gain, variance in self.kinds:
            drift = (self.mean + gain) * rounds
            sd = self.sd * sqrt(variance * rounds)
            # The reflection principle gives the paths that touch 0 and end above `cents`.
            log_reflected = (
                _log_normal_cdf((drift - start - cents) / sd) - 2 * drift * start / sd**2
            )
            ends_below = _normal_cdf((cents - start - drift) / sd)
            chance += share * (ends_below + exp(min(0, log_reflected)))
        return min(1.0, chance)
