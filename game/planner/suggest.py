"""This module finds the bets that win the most for a bankroll, a long-run risk and a spread.

With no rounding, the best bet at each step is in proportion to its edge over its variance, within
the smallest and largest bets. We try many such ramps in round chips, take the best that is safe
enough, and then improve it a chip at a time. Money is in cents.
"""

from itertools import combinations, product
from math import ceil, floor, log, log10
from typing import NamedTuple

import numpy as np

from game.counting.ramp import Ramp, Wager
from game.errors import BadInput
from game.money import DOLLAR, dollars
from game.planner.terms import risk_words
from game.simulation.lookups import Array
from game.simulation.tally import Tally

#: A bet is a multiple of the largest of these chips, in dollars, that goes into it ten times.
_CHIPS = (5, 25, 100, 500, 1000, 5000, 25_000, *(10**power for power in range(5, 12)))
#: How many ramps of different steepness are tried for each smallest bet.
_SLOPES = 120
#: How many round amounts up or down a bet is moved in one try, while a ramp is being improved.
_NUDGES = (-2, -1, 0, 1, 2)
#: This many standard errors are taken off the win, to name a bankroll that would do.
_MARGIN_OF_A_NAMED_BANKROLL = 3
#: After few rounds that could make it absurd, so it is raised by no more than this factor.
_MOST_PADDING = 1.25


class Wishes(NamedTuple):
    """These are the bounds on suggested bets."""

    bankroll: int
    #: The greatest chance of ever losing the bankroll, from 0 to 1.
    risk: float
    #: The most that the largest bet may be, as a multiple of the smallest.
    spread: int
    #: The table's minimum bet.
    least: int
    #: The table's maximum bet, or 0 if it has none.
    most: int


class _Pricer:
    """This prices many ramps at once. Each row of `bets` has a ramp's bet at each step played."""

    def __init__(self, steps: Ramp, tally: Tally, risk: float, caution: float) -> None:
        played = [
            sums
            for sums, wager in zip(tally.by_step(steps), steps.wagers, strict=True)
            if wager.hands
        ]
        self._rounds, self._risk, self._caution = tally.rounds, risk, caution
        #: What each step adds to a round's mean and to its mean square, for a bet of 1.
        self.means = np.array([sums.net / tally.bet for sums in played]) / self._rounds
        self.squares = np.array([sums.squares / tally.bet**2 for sums in played]) / self._rounds

    def bankroll_needed(self, bets: Array) -> Array:
        """Return the bankroll with which each ramp keeps to the risk. A loser's is infinite."""
        mean = bets @ self.means
        variance = (bets**2 @ self.squares - mean**2) * self._rounds / (self._rounds - 1)
        mean = mean - self._caution * np.sqrt(variance / self._rounds)
        needed = np.full(len(bets), np.inf)
        np.divide(-log(self._risk) * variance, 2 * mean, out=needed, where=mean > 0)
        return needed


def best_bets(steps: Ramp, tally: Tally, wishes: Wishes, *, caution: float = 0) -> Ramp:
    """Return `steps` with the bets that win the most in the rounds of `tally`, within `wishes`.

    It sits out and plays two hands where `steps` does. With `caution`, the risk holds even if the
    win is that many standard errors lower. If no bets will do, BadInput says what bankroll would.
    """
    pricer, amounts = _Pricer(steps, tally, wishes.risk, caution), _round_amounts(wishes)
    tried = _proportional_ramps(pricer, amounts, wishes.spread)
    needed = pricer.bankroll_needed(amounts[tried])
    if needed.min() > wishes.bankroll:
        # Other rounds give another figure, and the bankroll that is named must do for those too.
        wary = _Pricer(steps, tally, wishes.risk, caution + _MARGIN_OF_A_NAMED_BANKROLL)
        ample = min(wary.bankroll_needed(amounts[tried]).min(), _MOST_PADDING * needed.min())
        raise BadInput(_why_none_will_do(float(ample), wishes))

    def best_of(ramps: Array) -> Array:
        bets = amounts[ramps]
        is_safe = pricer.bankroll_needed(bets) <= wishes.bankroll
        is_allowed = is_safe & (bets[:, -1] <= wishes.spread * bets[:, 0])
        found: Array = ramps[np.argmax(np.where(is_allowed, bets @ pricer.means, -np.inf))]
        return found

    best, nudges = best_of(tried), _nudges(tried.shape[1])
    while True:
        better = best_of(np.maximum.accumulate((best + nudges).clip(0, len(amounts) - 1), axis=1))
        if (better == best).all():
            break
        best = better
    bets = iter(amounts[best].tolist())
    wagers = tuple(Wager(int(next(bets)) if hands else 0, hands) for _, hands in steps.wagers)
    return Ramp(wagers, steps.starts, is_money=True)


def _round_amounts(wishes: Wishes) -> Array:
    """Return every bet that may be suggested, in rising order."""
    top = min(wishes.most or np.inf, max(wishes.bankroll, wishes.least * wishes.spread))
    amounts = [wishes.least]
    while True:
        smallest = 1 if amounts[-1] < 5 * DOLLAR else 5
        chip = DOLLAR * max(
            [smallest, *(each for each in _CHIPS if 10 * each * DOLLAR <= amounts[-1])]
        )
        if (larger := (amounts[-1] // chip + 1) * chip) > top:
            return np.array(amounts, float)
        amounts.append(larger)


def _proportional_ramps(pricer: _Pricer, amounts: Array, spread: int) -> Array:
    """Return ramps that rise with the edge, for every smallest bet, as indexes into `amounts`."""
    shares = _never_falling(pricer.means, pricer.squares)
    gains = shares[shares > 0] if shares[-1] > 0 else np.ones(1)
    slopes = np.geomspace(1 / gains.max(), spread / gains.min(), _SLOPES)
    multiples = (slopes[:, None] * shares).clip(1, spread)
    wanted = (amounts[:, None, None] * multiples).reshape(-1, len(shares))
    ramps: Array = np.searchsorted(amounts, wanted * (1 + 1e-9), side="right") - 1
    return ramps


def _never_falling(means: Array, squares: Array) -> Array:
    """Return each step's mean over its mean square, pooling steps wherever that would fall."""
    pools: list[tuple[float, float, int]] = []
    for mean, square in zip(means, squares + 1e-18, strict=True):
        size = 1
        while pools and pools[-1][0] / pools[-1][1] > mean / square:
            earlier = pools.pop()
            mean, square, size = mean + earlier[0], square + earlier[1], size + earlier[2]
        pools.append((mean, square, size))
    return np.repeat([mean / square for mean, square, _ in pools], [size for *_, size in pools])


def _nudges(steps: int) -> Array:
    """Return every way to move one or two of a ramp's bets a little. The first row moves none."""
    one = np.eye(steps, dtype=np.intp)
    pairs = combinations(one, 2) if steps > 1 else [(one[0], one[0])]
    moves = (
        a * first + b * second for first, second in pairs for a, b in product(_NUDGES, repeat=2)
    )
    return np.array([0 * one[0], *moves])


def _why_none_will_do(needed: float, wishes: Wishes) -> str:
    if needed == np.inf:
        return f"No bankroll is enough: no bets with a spread of 1 to {wishes.spread} win here."
    step = 10 ** max(2, floor(log10(needed)) - 1)
    return (
        f"No bets keep the risk to {risk_words(wishes.risk)} with {dollars(wishes.bankroll)}. "
        f"That takes a bankroll of {dollars(ceil(needed / step) * step)}."
    )
