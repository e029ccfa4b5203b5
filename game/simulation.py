"""Many rounds of the real engine, played by the chart."""

import signal
from collections.abc import Generator
from functools import partial
from math import sqrt
from multiprocessing import Pool
from random import Random
from typing import NamedTuple

from game.chart import Chart, Total
from game.hand import Hand, Status
from game.money import DOLLAR
from game.moves import Bet, Move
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
        return Tally(
            self.rounds + other.rounds,
            self.net + other.net,
            self.squares + other.squares,
            other.bet,
        )

    @property
    def player_ev(self) -> float:
        return self.net / (self.rounds * self.bet)

    @property
    def stderr(self) -> float:
        spread = self.squares * self.rounds - self.net**2
        return sqrt(spread / max(1, self.rounds - 1)) / (self.rounds * self.bet)


class _ChartPlayer(Table):
    """The engine, with a player who looks at the face-up cards directly and needs no view."""

    def play(self, chart: Chart, rounds: int) -> Tally:
        # A bet that every payment divides, so that no fraction of a cent is dropped.
        bet = Bet(self._rules.min_bet * DOLLAR * self._rules.blackjack_pays.stake)
        known: dict[tuple[object, ...], Move] = {}
        net = squares = 0
        for _ in range(rounds):
            before = self._cash
            self.apply(bet)
            while not self._paid:
                self.apply(self._choose(chart, known))
            gain = self._cash - before
            net += gain
            squares += gain * gain
        return Tally(rounds, net, squares, bet.cents)

    def _choose(self, chart: Chart, known: dict[tuple[object, ...], Move]) -> Move:
        """A lone hand's move depends on so little that it is looked up only once."""
        if self._rules.together and len(self._hands) > 1:
            return self._look_up(chart)
        hand, dealer = self._hands[self._turn], self._dealer.cards
        sight: tuple[object, ...] = hand.total, hand.soft, self._legal, dealer[0].points
        for card in dealer[2:]:
            sight += (card.points,)
        return known.get(sight) or known.setdefault(sight, self._look_up(chart))

    def _look_up(self, chart: Chart) -> Move:
        shown = Hand.of([self._dealer.cards[0], *self._dealer.cards[2:]])
        live = [hand for hand in self._hands if hand.status is Status.LIVE]
        return chart.move(live, Total(shown.total, shown.soft), self._legal)


def _play_batch(rules: Rules, chart: Chart, seed: int, rounds: int, start: int) -> Tally:
    cash = rules.min_bet * DOLLAR * rules.blackjack_pays.stake * BATCH * 10
    player = _ChartPlayer(rules, rng=Random(f"{seed}/{start}"), cash=cash, quiet=True)
    return player.play(chart, min(BATCH, rounds - start))


def _ignore_ctrl_c() -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # the parent stops its workers itself


def simulate(
    rules: Rules, chart: Chart, rounds: int, seed: int, jobs: int
) -> Generator[Tally, None, None]:
    """The tally of each batch, in order. Flat bets, and cash is no object."""
    starts = range(0, rounds, BATCH)
    play = partial(_play_batch, rules, chart, seed, rounds)
    if min(jobs, len(starts)) == 1:
        yield from map(play, starts)
        return
    with Pool(min(jobs, len(starts)), _ignore_ctrl_c) as pool:
        yield from pool.imap(play, starts)
