"""Real cards for any cell of a table's chart, and how often each cell arises in play."""

from collections import Counter, defaultdict
from collections.abc import Iterator
from itertools import combinations_with_replacement, product
from random import Random
from typing import NamedTuple

from game.cards import Card
from game.coach.advice import cell_of
from game.drills.made_hands import NATURAL, POINTS, real_cards, ways_to_make
from game.money import DOLLAR
from game.moves import Bet, Move
from game.odds.cache import analysis_of
from game.odds.chart import Chart, Place
from game.position import position
from game.rules import Rules
from game.table import Table
from game.view import View

_SAMPLED_ROUNDS = 2000
# A longer deal is rare, and tests adding up more than strategy.
_MOST_CARDS = 6


class _Deal(NamedTuple):
    hand: tuple[int, ...]
    dealer: tuple[int, ...]


class DrillHands:
    """Slow to make."""

    def __init__(self, rules: Rules, rng: Random) -> None:
        self._rules, self._rng = rules, rng
        self.chart = analysis_of(rules).chart
        self._deals: dict[Place, dict[_Deal, float]] = defaultdict(dict)
        for deal, chance in (*_first_decisions(rules), *_later_decisions(rules, self.chart, rng)):
            alike = self._deals[cell_of(self._view(deal))]
            alike[deal] = alike.get(deal, 0) + chance
        #: How often each cell arises in a round. The rarest are left out.
        self.chances = {place: sum(alike.values()) for place, alike in self._deals.items()}
        self._latest: dict[Place, set[Card]] = {}

    def can_deal(self, place: Place) -> bool:
        """Some cells, such as hard 4, arise only after a split."""
        return bool(self._ways(place))

    def deal(self, place: Place, opening: bool | None = None) -> View:
        """Never the cards that the cell had last. `opening` asks for two cards, or for more."""
        ways = self._ways(place)
        deals = [deal for deal in ways if (len(deal.hand) == 2) == opening] or list(ways)
        latest = self._latest.get(place, set())
        points = {card.points for card in latest}
        deals = [deal for deal in deals if set(deal.hand) != points] or deals
        (deal,) = self._rng.choices(deals, [ways[deal] for deal in deals])
        view = self._view(deal)
        while set(view.hands[0].cards) == latest:
            view = self._view(deal)
        self._latest[place] = set(view.hands[0].cards)
        return view

    def _ways(self, place: Place) -> dict[_Deal, float]:
        return self._deals.get(place) or dict.fromkeys(_after_one_hit(self._rules, place), 1)

    def _view(self, deal: _Deal) -> View:
        cards = real_cards(self._rules, deal.hand + deal.dealer, self._rng)
        return position(self._rules, cards[: len(deal.hand)], cards[len(deal.hand) :])


def _first_decisions(rules: Rules) -> Iterator[tuple[_Deal, float]]:
    from game.odds.basic_strategy import chance_of_deal

    for up, hand in product(POINTS, combinations_with_replacement(POINTS, 2)):
        if hand != NATURAL:
            yield _Deal(hand, (up,)), chance_of_deal(rules, up, hand)


def _later_decisions(rules: Rules, chart: Chart, rng: Random) -> Iterator[tuple[_Deal, float]]:
    """Those after a hit, as they come up when the engine is played by the chart."""
    bet = Bet(rules.min_bet * DOLLAR)
    table = Table(rules, rng=rng, cash=bet.cents * 10 * _SAMPLED_ROUNDS, quiet=True)
    for _ in range(_SAMPLED_ROUNDS):
        table.apply(bet)
        while Move.BET not in table.legal_moves:
            view = table.view
            if len(view.hands) == 1 and len(view.hands[0].cards) > 2 and _is_short(view):
                held = tuple(card.points for card in view.hands[0].cards)
                shown = tuple(card.points for card in view.dealer.face_up)
                yield _Deal(held, shown), 1 / _SAMPLED_ROUNDS
            table.apply(chart.move(view.glance))


def _is_short(view: View) -> bool:
    return len(view.face_up) <= _MOST_CARDS


def _after_one_hit(rules: Rules, place: Place) -> Iterator[_Deal]:
    """For a cell too rare to have been sampled, which a player may still have got wrong."""
    shown, row = place
    hands = [] if row.kind == "pairs" else ways_to_make(row.total, 3)
    for hand, dealer in product(hands, ways_to_make(shown, 2 if rules.together else 1)):
        if max(Counter(hand + dealer).values()) <= 4 * rules.decks:
            yield _Deal(hand, dealer)
