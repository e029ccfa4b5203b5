"""Practice: which hand to ask about next, and which cards to count."""

from collections import defaultdict, deque
from collections.abc import Iterator, Mapping
from itertools import combinations_with_replacement
from math import exp
from random import Random
from typing import NamedTuple

from game.cards import DECK, Card, parse_cards
from game.coach.advice import cell_of
from game.coach.count import Count
from game.coach.studies import study_of
from game.money import DOLLAR
from game.moves import Bet, Move
from game.odds.chart import Cell, Chart, Place
from game.position import position
from game.rules import Rules
from game.table import Table
from game.view import View

#: A missed hand comes back after this many others.
RETURNS_AFTER = 2
# A newcomer's guess counts for as much as this many of the player's own decisions.
_PRIOR = 3
# A wrong move tempts less the worse it is: by a factor of e for this much of the bet.
_TEMPTATION = 0.12
_SAMPLED_ROUNDS = 2000


class Habit(NamedTuple):
    """How a player has done on one cell of the chart."""

    times: int = 0
    #: The sum of the mistakes there, in bets and in cents.
    bets: float = 0
    cents: float = 0


class _Deal(NamedTuple):
    hand: tuple[int, ...]
    dealer: tuple[int, ...]


def newcomer_loss(cell: Cell) -> float:
    """What someone who goes by feel loses on a cell. Near misses cost most: they are made often."""
    best = max(cell.values())
    pulls = {best - value: exp((value - best) / _TEMPTATION) for value in cell.values()}
    return sum(gap * pull for gap, pull in pulls.items()) / sum(pulls.values())


class StrategyDrill:
    """Deals hands by how often they arise times what this player loses on them. Slow to make."""

    def __init__(self, rules: Rules, habits: Mapping[Place, Habit], rng: Random) -> None:
        self._rules, self._rng = rules, rng
        strategy = study_of(rules).chart
        self._deals: dict[Place, dict[_Deal, float]] = defaultdict(dict)
        for deal, chance in (*_first_decisions(rules), *_later_decisions(rules, strategy, rng)):
            alike = self._deals[cell_of(self._view(deal))]
            alike[deal] = alike.get(deal, 0) + chance
        self.weights: dict[Place, float] = {}
        for (shown, row), alike in self._deals.items():
            habit = habits.get((shown, row), Habit())
            prior = newcomer_loss(strategy.columns[shown][row])
            loss = (habit.bets + _PRIOR * prior) / (habit.times + _PRIOR)
            self.weights[shown, row] = sum(alike.values()) * loss
        self._recent: deque[Place] = deque(maxlen=4)
        self._due: dict[int, View] = {}
        self._dealt = 0

    def _view(self, deal: _Deal) -> View:
        """The deal in real cards. A pair is of one rank, so that any table would split it."""
        ten = self._rng.choice(("10", "J", "Q", "K"))
        every = deal.hand + deal.dealer
        names = {1: "A", 10: ten if every.count(10) <= 4 else "10"}
        ranks = " ".join(names.get(points, str(points)) for points in every)
        cards = parse_cards(ranks, self._rules.decks, any_ten=True)
        return position(self._rules, cards[: len(deal.hand)], cards[len(deal.hand) :])

    def deal(self) -> View:
        self._dealt += 1
        view = self._due.pop(self._dealt, None)
        if view is None:
            resting = {*self._recent, *map(cell_of, self._due.values())}
            weights = {cell: weight for cell, weight in self.weights.items() if cell not in resting}
            (cell,) = self._rng.choices(list(weights), list(weights.values()))
            alike = self._deals[cell]
            view = self._view(*self._rng.choices(list(alike), list(alike.values())))
        self._recent.append(cell_of(view))
        return view

    def missed(self, view: View) -> None:
        self._due[self._dealt + RETURNS_AFTER + 1] = view
        self.weights[cell_of(view)] *= 2


def _first_decisions(rules: Rules) -> Iterator[tuple[_Deal, float]]:
    from game.odds.basic_strategy import chance_of_deal

    for up in range(1, 11):
        for hand in combinations_with_replacement(range(1, 11), 2):
            if hand != (1, 10):
                yield _Deal(hand, (up,)), chance_of_deal(rules, up, hand)


def _later_decisions(rules: Rules, chart: Chart, rng: Random) -> Iterator[tuple[_Deal, float]]:
    """Those after a hit, as they come up when the engine is played by the chart."""
    bet = Bet(rules.min_bet * DOLLAR)
    table = Table(rules, rng=rng, cash=bet.cents * 10 * _SAMPLED_ROUNDS, quiet=True)
    for _ in range(_SAMPLED_ROUNDS):
        table.apply(bet)
        while Move.BET not in table.legal_moves:
            view = table.view
            if len(view.hands) == 1 and len(view.hands[0].cards) > 2:
                held = tuple(card.points for card in view.hands[0].cards)
                shown = tuple(card.points for card in view.dealer.face_up)
                yield _Deal(held, shown), 1 / _SAMPLED_ROUNDS
            table.apply(chart.move(view.glance))


class CountDrill:
    """Runs of cards from one shoe. The count goes on from run to run until it is shuffled."""

    def __init__(self, decks: int, rng: Random) -> None:
        self._decks, self._rng = decks, rng
        self._shoe: list[Card] = []
        self._seen: list[Card] = []
        #: The count before the latest run.
        self.before = self.count

    def run(self) -> list[Card]:
        """The next cards to go by."""
        length = self._rng.randint(12, 18)
        if len(self._shoe) - length < 13:
            self._shoe, self._seen = self._rng.sample(DECK * self._decks, 52 * self._decks), []
        cards, self._shoe = self._shoe[:length], self._shoe[length:]
        self.before = self.count
        self._seen += cards
        return cards

    @property
    def count(self) -> Count:
        return Count.of(self._seen, self._decks)

    def is_true_count(self, answer: float) -> bool:
        """Counters round up, down or to the nearest, so any of those is right."""
        return abs(answer - self.count.true) < 1
