"""Many rounds of the real engine, played by the chart."""

from collections.abc import Generator
from dataclasses import replace
from functools import cache, partial
from math import sqrt
from random import Random
from typing import NamedTuple

from game.coach.processes import share_out
from game.legality import BET_MOVES
from game.money import DOLLAR
from game.moves import Bet
from game.odds.chart import Chart
from game.rules import Rules
from game.table import Table

#: Rounds are played in batches of this size, each with a seed of its own. That is why the
#: result does not depend on how many processes share them.
BATCH = 10_000


class Tally(NamedTuple):
    """Sums of whole cents, so that the order in which batches are added makes no difference."""

    rounds: int = 0
    net: int = 0
    squares: int = 0
    bet: int = 1

    def plus(self, other: "Tally") -> "Tally":
        rounds, net, squares, bet = other
        return Tally(self.rounds + rounds, self.net + net, self.squares + squares, bet)

    @property
    def player_ev(self) -> float:
        return self.net / (self.rounds * self.bet)

    @property
    def stderr(self) -> float:
        spread = self.squares * self.rounds - self.net**2
        return sqrt(spread / max(1, self.rounds - 1)) / (self.rounds * self.bet)


def _play_batch(rules: Rules, chart: Chart, seed: int, rounds: int, start: int) -> Tally:
    # A bet that every payment divides, so that no fraction of a cent is dropped.
    bet = Bet(rules.min_bet * DOLLAR * rules.blackjack_pays.stake)
    rules = replace(rules, max_bet=0)
    table = Table(rules, rng=Random(f"{seed}/{start}"), cash=bet.cents * BATCH * 10, quiet=True)
    choose, gains = cache(chart.move), []
    for _ in range(min(BATCH, rounds - start)):
        before = table.cash
        table.apply(bet)
        while table.legal_moves != BET_MOVES:
            table.apply(choose(table.glance))
        gains.append(table.cash - before)
    return Tally(len(gains), sum(gains), sum(gain * gain for gain in gains), bet.cents)


def simulate(
    rules: Rules, chart: Chart, rounds: int, seed: int, jobs: int
) -> Generator[Tally, None, None]:
    """The tally of each batch, in no set order. Flat bets, and cash is no object."""
    return share_out(
        partial(_play_batch, rules, chart, seed, rounds), range(0, rounds, BATCH), jobs
    )
