"""This module is the real engine of the simulator: it plays rounds one at a time, on `Table`."""

from collections import Counter
from collections.abc import Callable, Iterator, Sequence
from dataclasses import replace
from functools import cache
from itertools import islice
from random import Random

from game.cards import Card
from game.counting.count import Count, count_cards
from game.money import DOLLAR
from game.moves import Bet, Move
from game.simulation.setup import Setup
from game.simulation.tally import Tally
from game.table import Table
from game.view import Glance

#: A round's true count at the bet, and the player's net for a bet of `Setup.bet`.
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
        return Tally.of(scaled, setup.bet * scale)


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
    return Table(rules, rng=rng, cash=cash, cards=cards, quiet=True, seats=setup.players)


def _play_rounds(setup: Setup, table: Table) -> Iterator[RoundResult]:
    """Yield the last seat's result for round after round, without end."""
    bet = Bet(setup.bet * DOLLAR)
    cut, size, player = setup.cut, setup.size, setup.players - 1
    by_chart: Callable[[Glance], Move] = cache(setup.strategy.chart.move)
    choosers = [by_chart] * player + [_counting_chooser(setup, table)]
    counted: tuple[Card, ...] = ()
    running = 0.0
    while True:
        seen = table.seen
        if len(seen) >= cut:  # the next bet brings a fresh shoe
            seen = ()
        if seen[: len(counted)] != counted:  # there has been a shuffle
            counted, running = (), 0
        running += setup.system.total(seen[len(counted) :])
        counted = seen

        cash_before = table.cash_of(player)
        for _ in choosers:
            table.apply(bet)
        while Move.BET not in table.legal_moves:
            turn = table.turn
            assert turn is not None  # nobody runs out of cash
            table.apply(choosers[turn](table.glance))
        net = (table.cash_of(player) - cash_before) // DOLLAR
        yield Count(running, size - len(seen)).true, net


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
        true_count = count_cards(table.seen, setup.rules.decks, setup.system).true
        return strategy.call(glance, true_count).move

    return choose
