"""This module works out what a casino trip may win or lose. All money is in cents.

The bankroll is modelled as a Brownian motion that stops at 0. For a counter, its mean and its
variance depend on the kind of trip (see `clusters`).
"""

import re
from collections.abc import Sequence
from itertools import starmap
from math import erfc, exp, hypot, log, pi, sqrt
from typing import NamedTuple

from game.counting.ramp import Ramp, is_flat
from game.errors import BadInput
from game.kinds import MAX_DOLLARS
from game.money import DOLLAR, dollars, parse_money
from game.numbers import parse_number, parse_whole
from game.rules import Rules
from game.simulation.setup import Setup
from game.simulation.tally import Tally
from game.text import quoted

#: A trip's length in hours, unless the player gives one.
HOURS = 3
#: The rounds played in an hour, unless the player gives a figure.
PACE = 80
#: The fewest rounds in the journal from which a player's mistakes are priced.
ENOUGH_RECORDED = 100
#: The longest trip that can be planned.
_MOST_HOURS = 100_000
#: The most rounds an hour that can be planned.
_FASTEST_PACE = 10_000
#: An estimate is within this many standard errors of the truth about 19 times in 20.
Z_95 = 2
#: The model assumes many small steps, so it is rough for a bankroll of fewer top bets than this.
_FEW_BETS = 5
#: It is also rough for a trip of fewer rounds than this.
_FEW_ROUNDS = 50


def parse_stake(text: str) -> int:
    """Return a typed bankroll or bet in cents. Raise BadInput if it is $0 or too large."""
    cents, most = parse_money(text), MAX_DOLLARS * DOLLAR
    if 0 < cents <= most:
        return cents
    limit = f"at most {dollars(most)}" if cents else "above $0"
    raise BadInput(f"{quoted(text)} must be {limit}.")


def parse_hours(text: str) -> float:
    """Return the hours in a time such as "2.5", "3h", "2:30" or "90 min", or raise BadInput."""
    hours = _hours_in(" ".join(text.lower().split()))
    if 0 < hours <= _MOST_HOURS:
        return hours
    raise BadInput(f"{quoted(text)} is not a number of hours above 0 and up to {_MOST_HOURS:,}.")


def _hours_in(text: str) -> float:
    """Return the hours in a lower-case length of time, or 0 if it is not one."""
    hour, minute = "(?:h|hrs?|hours?)", "(?:m|mins?|minutes?)"
    if match := re.fullmatch(rf"(\d{{1,6}})(?::| ?{hour} ?)([0-5]\d)(?: ?{minute})?", text):
        return int(match[1]) + int(match[2]) / 60
    if match := re.fullmatch(rf"(?:(\d{{1,6}}) ?{hour} ?)?(\d{{1,6}}) ?{minute}", text):
        return int(match[1] or 0) + int(match[2]) / 60
    return float(parse_number(re.sub(f" ?{hour}$", "", text)) or 0)


def parse_pace(text: str) -> int:
    """Return the whole rounds an hour in text such as "80" or "80/h", or raise BadInput."""
    unit = "(?i)(?: rounds| hands)?(?: ?(?:/|per|an) ?(?:h|hr|hour))?$"
    rounds = parse_whole(re.sub(unit, "", " ".join(text.split())))
    if rounds and rounds <= _FASTEST_PACE:
        return rounds
    raise BadInput(f"{quoted(text)} is not a whole number of rounds from 1 to {_FASTEST_PACE:,}.")


def check_bets(rules: Rules, bankroll: int, bets: Ramp) -> None:
    """Raise BadInput if a bet is over the table's maximum, or the bankroll covers no bet."""
    if 0 < (most := rules.max_bet * DOLLAR) < max(bets):
        raise BadInput(
            f"A bet of {dollars(max(bets))} is above this table’s maximum, {dollars(most)}."
        )
    if bankroll < min(bets):
        raise BadInput(f"The bankroll must cover a bet of {dollars(min(bets))}.")


def _normal_cdf(z: float) -> float:
    """Return the chance that a standard normal variable is below `z`."""
    return erfc(-z / sqrt(2)) / 2


def _log_normal_cdf(z: float) -> float:
    """Return the logarithm of `_normal_cdf(z)`, even where that is too small for a float."""
    return log(_normal_cdf(z)) if z > -30 else -z * z / 2 - log(-z * sqrt(2 * pi))


class Terms(NamedTuple):
    """Terms are what the player means to do on a trip: the cash, the bets and the time."""

    #: The cash that the player brings, in cents.
    bankroll: int
    #: The bet in cents at a true count of 0 or less, +1, +2 and so on. One entry is a flat bet.
    bets: Ramp
    hours: float
    #: Rounds an hour.
    pace: int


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
    #: The kinds that such trips fall into. With flat bets there is only one.
    kinds: tuple[TripKind, ...] = (TripKind(),)

    @classmethod
    def of(cls, terms: Terms, setup: Setup, tally: Tally) -> "Trip":
        """Return the trip on these `terms`, from the `tally` of rounds simulated for `setup`."""
        bankroll, bets, hours, pace = terms
        played = tally.result(bets)
        figures = played.player_ev, played.stderr, played.sd, played.average_bet
        trip = cls(bankroll, hours, pace, *figures, max(bets))
        if is_flat(bets):
            return trip
        from game.planner.clusters import kinds_of_trip  # NumPy is slow to load

        kinds = kinds_of_trip(setup, tally, bets, hours * pace)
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
