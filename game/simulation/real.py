"""This module is the real engine of the simulator: it plays rounds one at a time, on `Table`."""

from collections import Counter
from collections.abc import Callable, Iterator, Sequence
from dataclasses import replace
from functools import cache
from itertools import islice
from random import Random

from game.cards import Card
from game.counting.count import Count
from game.money import DOLLAR
from game.moves import Bet, Move
from game.simulation.setup import Setup
from game.simulation.tally import Tally
from game.table import Table
from game.view import Glance

#: A round's count at the bet, and the player's net for a bet of `Setup.bet` on each hand.
RoundResult = tuple[int, int]

#: Each seat starts with this many bets, so that cash never limits a move.
_BANKROLL_IN_BETS = 10**7


class RealEngine:
    """This engine plays a simulation on `Table`. It is slow, but it can play every table."""

    #: How many rounds are played from one seed. Release 1.0.0's seeded results depend on it.
    batch = 10_000

    def __init__(self, setup: Setup) -> None:
        self._setup = setup

    def play(self, rounds: int, rng: Random) -> Tally:
        """Play `rounds` rounds from a fresh shoe, and return their tally."""
        setup = self._setup
        results = Counter(islice(_play_rounds(setup, _table_for(setup, rng)), rounds))
        # The last digit of a seeded standard error depends on the unit in which nets are added
        # up. For a lone player, that is cents at a multiple of the table's minimum bet.
        scale = setup.rules.min_bet * DOLLAR if setup.players == 1 else 1
        scaled = {(count, net * scale): times for (count, net), times in results.items()}
        return Tally.of(scaled, setup.bet * scale, setup.shape)


def play_shoe(setup: Setup, cards: Sequence[Card], rng: Random) -> Iterator[RoundResult]:
    """Yield each round up to the cut of one shoe, which deals `cards` and then draws by `rng`."""
    table = _table_for(setup, rng, cards)
    cut = setup.cut
    for result in _play_rounds(setup, table):
        yield result
        if len(table.seen) >= cut:
            return


def _table_for(setup: Setup, rng: Random, cards: Sequence[Card] = ()) -> Table:
    """Return a quiet table for `setup`, at which neither cash nor betting limits matter."""
    rules = replace(setup.rules, min_bet=1, max_bet=0)
    cash = _BANKROLL_IN_BETS * setup.bet * DOLLAR
    return Table(rules, rng=rng, cash=cash, cards=cards, quiet=True, seats=setup.seats)


def _play_rounds(setup: Setup, table: Table) -> Iterator[RoundResult]:
    """Yield the player's result for round after round, without end."""
    bet, system, cut, size = Bet(setup.bet * DOLLAR), setup.system, setup.cut, setup.size
    seats = range(setup.seats)
    own_seats = seats[setup.players - 1 :]
    by_chart: Callable[[Glance], Move] = cache(setup.strategy.chart.move)
    by_count = _counting_chooser(setup, table)
    start, imbalance = system.starting_count(setup.rules.decks), system.imbalance
    counted: tuple[Card, ...] = ()
    running: float = start
    cash = sum(map(table.cash_of, own_seats))
    while True:
        seen = table.seen
        if len(seen) >= cut:  # the next bet brings a fresh shoe
            seen = ()
        if seen[: len(counted)] != counted:  # there has been a shuffle
            counted, running = (), start
        running += system.total(seen[len(counted) :])
        counted = seen

        count = Count(running, size - len(seen), imbalance).to_act_on
        hands = setup.shape.at(count).hands
        for seat in seats:
            table.apply(bet if seat < setup.players or hands > 1 else Move.SIT_OUT)
        while Move.BET not in table.legal_moves:
            choose = by_count if hands and table.turn in own_seats else by_chart
            table.apply(choose(table.glance))
        cash_before, cash = cash, sum(map(table.cash_of, own_seats))
        yield count, (cash - cash_before) // DOLLAR


def _counting_chooser(setup: Setup, table: Table) -> Callable[[Glance], Move]:
    """Return a function that chooses the player's move, by the chart and the index plays.

    The count is slow to take, so it is taken only for a decision that turns on it.
    """
    strategy = setup.strategy

    @cache
    def move_at_any_count(glance: Glance) -> Move | None:
        return None if strategy.turning_points(glance) else strategy.chart.move(glance)

    def choose(glance: Glance) -> Move:
        if move := move_at_any_count(glance):
            return move
        count = setup.system.count_after(table.seen, setup.rules.decks).to_act_on
        return strategy.call(glance, count).move

    return choose
