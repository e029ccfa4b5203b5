"""What a trip to a casino may come to. Money is in cents.

The bankroll is taken to move as a Brownian motion until it is 0. For a counter, its mean and its
variance depend on the kind of trip.
"""

import re
from collections.abc import Sequence
from itertools import starmap
from math import erfc, exp, hypot, log, pi, sqrt
from typing import NamedTuple

from game.counting.ramp import Ramp, is_flat
from game.errors import BadInput
from game.kinds import MAX_DOLLARS
from game.money import DOLLAR, dollars, parse_money, refuse_ambiguous
from game.rules import Rules
from game.simulation.setup import Setup
from game.simulation.tally import Tally
from game.text import quoted

#: The hours and the rounds an hour of a trip, unless they are given.
HOURS = 3
PACE = 80
#: With fewer rounds than this in the journal, mistakes are not priced.
ENOUGH_RECORDED = 100
_MOST_HOURS = 100_000
_FASTEST = 10_000
#: An estimate is this many standard errors from the truth only one time in twenty.
Z_95 = 2
# The model wants many small steps: a bankroll of so many of the top bet, and so many rounds.
_FEW_BETS = 5
_FEW_ROUNDS = 50


def parse_stake(text: str) -> int:
    if 0 < (cents := parse_money(text)) <= (most := MAX_DOLLARS * DOLLAR):
        return cents
    raise BadInput(f"{quoted(text)} must be {f'at most {dollars(most)}' if cents else 'above $0'}.")


def parse_hours(text: str) -> float:
    refuse_ambiguous(text)
    number = re.fullmatch(r"(\d{1,6}|\d{1,3},\d{3})(\.\d{0,6})?|\.\d{1,6}", text.strip())
    if number and 0 < (hours := float(text.replace(",", ""))) <= _MOST_HOURS:
        return hours
    raise BadInput(f"{quoted(text)} is not a number of hours above 0 and up to {_MOST_HOURS:,}.")


def parse_pace(text: str) -> int:
    number = re.fullmatch(r"\d{1,5}|\d{1,2},\d{3}", text.strip())
    if number and 0 < (rounds := int(text.replace(",", ""))) <= _FASTEST:
        return rounds
    raise BadInput(f"{quoted(text)} is not a whole number of rounds from 1 to {_FASTEST:,}.")


def check_bets(rules: Rules, bankroll: int, bets: Ramp) -> None:
    if 0 < (most := rules.max_bet * DOLLAR) < max(bets):
        raise BadInput(
            f"A bet of {dollars(max(bets))} is above this table’s maximum, {dollars(most)}."
        )
    if bankroll < min(bets):
        raise BadInput(f"The bankroll must cover a bet of {dollars(min(bets))}.")


def _below(z: float) -> float:
    return erfc(-z / sqrt(2)) / 2


def _log_below(z: float) -> float:
    """Far out in the tail, the chance itself is too small for a float."""
    return log(_below(z)) if z > -30 else -z * z / 2 - log(-z * sqrt(2 * pi))


class Terms(NamedTuple):
    """What the player means to do."""

    bankroll: int
    #: A ramp whose unit is a cent.
    bets: Ramp
    hours: float
    #: Rounds an hour.
    pace: int


class MistakeRate(NamedTuple):
    """What a player's mistakes cost in a round, per unit bet, and the standard error of that."""

    rounds: int = 0
    cost: float = 0
    error: float = 0

    @classmethod
    def of(cls, costs: Sequence[float]) -> "MistakeRate":
        if len(costs) < 2:
            return cls(len(costs))
        mean = sum(costs) / len(costs)
        variance = sum((cost - mean) ** 2 for cost in costs) / (len(costs) - 1)
        return cls(len(costs), mean, sqrt(variance / len(costs)))

    @property
    def are_enough(self) -> bool:
        return self.rounds >= ENOUGH_RECORDED


class TripKind(NamedTuple):
    """The trips that have about the same share of big bets."""

    share: float = 1
    #: What its mean round gains over the usual, and its variance as a multiple of the usual.
    gain: float = 0
    variance: float = 1


class Trip(NamedTuple):
    bankroll: int
    hours: float
    pace: int
    #: A round's mean gain, the standard error of that estimate, and a round's standard deviation.
    mean: float
    error: float
    sd: float
    average_bet: float
    top_bet: int
    kinds: tuple[TripKind, ...] = (TripKind(),)

    @classmethod
    def of(cls, terms: Terms, setup: Setup, tally: Tally) -> "Trip":
        bankroll, bets, hours, pace = terms
        played = tally.result(bets)
        figures = played.player_ev, played.stderr, played.sd, played.average_bet
        trip = cls(bankroll, hours, pace, *figures, max(bets))
        if is_flat(bets):
            return trip
        from game.planner.clusters import kinds_of_trip

        kinds = kinds_of_trip(setup, tally, bets, hours * pace)
        return trip._replace(kinds=tuple(starmap(TripKind, kinds)))

    def with_mistakes(self, mistakes: MistakeRate) -> "Trip":
        mean = self.mean - mistakes.cost * self.average_bet
        return self._replace(mean=mean, error=hypot(self.error, mistakes.error * self.average_bet))

    @property
    def win_per_hour(self) -> float:
        return self.mean * self.pace

    @property
    def margin_per_hour(self) -> float:
        """How far the truth may be from `win_per_hour`."""
        return Z_95 * self.error * self.pace

    @property
    def sd_per_hour(self) -> float:
        return self.sd * sqrt(self.pace)

    @property
    def at_worst(self) -> "Trip":
        """If the estimate of the mean is as far out as it may be."""
        return self._replace(mean=self.mean - Z_95 * self.error)

    @property
    def at_best(self) -> "Trip":
        return self._replace(mean=self.mean + Z_95 * self.error)

    @property
    def is_rough(self) -> bool:
        return self.bankroll < _FEW_BETS * self.top_bet or self.hours * self.pace < _FEW_ROUNDS

    @property
    def risk_of_ruin(self) -> float:
        """For someone who plays for ever."""
        return exp(-2 * self.mean * self.bankroll / self.sd**2) if self.mean > 0 else 1.0

    @property
    def rounds_to_overcome_luck(self) -> int | None:
        """When the expected win reaches one standard deviation."""
        return round((self.sd / self.mean) ** 2) if self.mean > 0 else None

    @property
    def trip_ruin(self) -> float:
        return min(self._at_most(0, self.hours), self.risk_of_ruin)

    @property
    def trip_ahead(self) -> float:
        """A player who goes broke does not come back."""
        return 1 - self._at_most(self.bankroll, self.hours)

    def bankroll_at(self, share: float, hours: float) -> float:
        """What this share of trips have no more than, after so many hours."""
        if not hours:
            return self.bankroll
        if self._at_most(0, hours) >= share:
            return 0
        rounds = hours * self.pace
        reach = abs(self.mean) * rounds + 4 * self.sd * sqrt(rounds)
        low, high = max(0, self.bankroll - reach), self.bankroll + reach
        while high - low > self.sd * sqrt(rounds) / 200 + high * 1e-12:
            middle = (low + high) / 2
            low, high = (middle, high) if self._at_most(middle, hours) < share else (low, middle)
        return (low + high) / 2

    def _at_most(self, cents: float, hours: float) -> float:
        """The chance of being at or under `cents`, or of having touched 0 on the way to more."""
        rounds, start, chance = hours * self.pace, self.bankroll, 0.0
        for share, gain, variance in self.kinds:
            drift, sd = (self.mean + gain) * rounds, self.sd * sqrt(variance * rounds)
            mirrored = _log_below((drift - start - cents) / sd) - 2 * drift * start / sd**2
            chance += share * (_below((cents - start - drift) / sd) + exp(min(0, mirrored)))
        return min(1.0, chance)
