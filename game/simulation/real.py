"""Rounds played one at a time: by the engine, or with other players by `FullTable`."""

from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import replace
from functools import cache
from itertools import islice
from random import Random

from game.cards import Card
from game.counting.count import Count, count_cards
from game.legality import BET_MOVES
from game.money import DOLLAR
from game.moves import Bet, Move
from game.shoe import Shoe
from game.simulation.full_table import FullTable, Player
from game.simulation.setup import Setup
from game.simulation.tally import Tally
from game.table import Table
from game.view import Glance

#: A round's true count at the bet, and its net.
Result = tuple[int, int]


class RealEngine:
    #: Release 1.0.0's seeded results depend on it.
    batch = 10_000

    def __init__(self, setup: Setup) -> None:
        self._setup = setup

    def play(self, rounds: int, rng: Random) -> Tally:
        setup = self._setup
        rules, bet = replace(setup.rules, max_bet=0), setup.bet
        if setup.players == 1:
            bet *= rules.min_bet * DOLLAR
            table = Table(rules, rng=rng, cash=bet * rounds * 10, quiet=True)
            results = at_table(setup, table, Bet(bet))
        else:
            results = _shoe_after_shoe(setup, Shoe(rules.decks, rng))
        return Tally.of(Counter(islice(results, rounds)), bet)


def _counter(setup: Setup, table: Table | FullTable) -> Player:
    """The count is slow to take, so it is taken only for a decision that turns on it."""
    strategy = setup.strategy

    @cache
    def whatever_the_count(glance: Glance) -> Move | None:
        return None if strategy.turning_points(glance) else strategy.chart.move(glance)

    def choose(glance: Glance) -> Move:
        return whatever_the_count(glance) or strategy.call(glance, _true(setup, table.seen)).move

    return choose


def _true(setup: Setup, seen: Sequence[Card]) -> int:
    return count_cards(seen, setup.rules.decks, setup.system).true


def at_table(setup: Setup, table: Table, bet: Bet) -> Iterator[Result]:
    choose, cut, size = _counter(setup, table), setup.cut, setup.size
    counted, running = tuple[Card, ...](), 0.0
    while True:
        cash, seen = table.cash, table.seen
        if len(seen) >= cut:
            seen = ()
        if seen[: len(counted)] != counted:  # there has been a shuffle
            counted, running = (), 0
        counted, running = seen, running + setup.system.total(seen[len(counted) :])
        table.apply(bet)
        while table.legal_moves != BET_MOVES:
            table.apply(choose(table.glance))
        yield Count(running, size - len(seen)).true, table.cash - cash


def one_shoe(setup: Setup, shoe: Shoe) -> Iterator[Result]:
    """Every round up to the cut."""
    table = FullTable(setup.rules, shoe, setup.bet)
    players = [*[setup.strategy.chart.move] * (setup.players - 1), _counter(setup, table)]
    while not shoe.is_spent(setup.rules.penetration):
        yield _true(setup, table.seen), table.play(players)[-1]


def _shoe_after_shoe(setup: Setup, shoe: Shoe) -> Iterator[Result]:
    while True:
        yield from one_shoe(setup, shoe)
        shoe.renew()
