"""This module deals real cards for any cell of a chart, and finds how often each cell arises."""

from collections import Counter, defaultdict
from collections.abc import Iterator
from itertools import combinations_with_replacement, product
from random import Random
from typing import NamedTuple

from game.cards import Card
from game.coach.advice import cell_of
from game.made_hands import NATURAL, POINTS, real_cards, ways_to_make
from game.money import DOLLAR
from game.moves import Bet, Move
from game.odds.cache import analysis_of
from game.odds.chart import Chart, Place
from game.position import position
from game.rules import Rules
from game.table import Table
from game.view import View

#: How many rounds are played to find the decisions that come after a hit.
_SAMPLED_ROUNDS = 2000
#: The most face-up cards in a drill hand. More are rare, and test adding up more than strategy.
_MOST_CARDS = 6


class _Deal(NamedTuple):
    """A deal is the points of the player's cards and of the dealer's face-up cards."""

    hand: tuple[int, ...]
    dealer: tuple[int, ...]


class DrillHands:
    """Drill hands deal a decision for any cell of one table's basic-strategy chart.

    Making one plays `_SAMPLED_ROUNDS` rounds and may compute the chart, so the window does that off
    the main thread.
    """

    def __init__(self, rules: Rules, rng: Random) -> None:
        self._rules, self._rng = rules, rng
        self.chart = analysis_of(rules).chart
        #: For each cell, the deals that fall on it, and the chance of each in a round.
        self._deals: dict[Place, dict[_Deal, float]] = defaultdict(dict)
        for deal, chance in (*_first_decisions(rules), *_later_decisions(rules, self.chart, rng)):
            alike = self._deals[cell_of(self._view(deal))]
            alike[deal] = alike.get(deal, 0) + chance
        #: The chance that each cell arises in a round. Cells too rare to be sampled are left out.
        self.chances = {place: sum(alike.values()) for place, alike in self._deals.items()}
        #: The player's cards when each cell was last dealt.
        self._latest_cards: dict[Place, set[Card]] = {}

    def can_deal(self, place: Place) -> bool:
        """Return whether a cell can be dealt. Some, such as hard 4, arise only after a split."""
        return bool(self._deals_for(place))

    def deal(self, place: Place, opening: bool | None = None) -> View:
        """Return a decision that falls on the cell `place`, with other cards than last time.

        The player has two cards when `opening` is True, and more when it is False. Either will do
        for None, or if the cell has no hand of the kind that was asked for.
        """
        ways = self._deals_for(place)
        deals = [deal for deal in ways if (len(deal.hand) == 2) == opening] or list(ways)
        latest = self._latest_cards.get(place, set())
        points = {card.points for card in latest}
        deals = [deal for deal in deals if set(deal.hand) != points] or deals
        (deal,) = self._rng.choices(deals, [ways[deal] for deal in deals])
        view = self._view(deal)
        while set(view.hands[0].cards) == latest:
            view = self._view(deal)
        self._latest_cards[place] = set(view.hands[0].cards)
        return view

    def _deals_for(self, place: Place) -> dict[_Deal, float]:
        """Return the deals that fall on a cell, each with its relative weight."""
        return self._deals.get(place) or dict.fromkeys(_after_one_hit(self._rules, place), 1)

    def _view(self, deal: _Deal) -> View:
        """Return a deal as a decision at the table, with random cards of the right points."""
        cards = real_cards(self._rules, deal.hand + deal.dealer, self._rng)
        return position(self._rules, cards[: len(deal.hand)], cards[len(deal.hand) :])


def _first_decisions(rules: Rules) -> Iterator[tuple[_Deal, float]]:
    """Yield every two-card hand but a blackjack against every up card, with its chance."""
    from game.odds.basic_strategy import chance_of_deal

    for up, hand in product(POINTS, combinations_with_replacement(POINTS, 2)):
        if hand != NATURAL:
            yield _Deal(hand, (up,)), chance_of_deal(rules, up, hand)


def _later_decisions(rules: Rules, chart: Chart, rng: Random) -> Iterator[tuple[_Deal, float]]:
    """Yield the decisions after a hit in rounds played by the chart, each with its chance."""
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
    """Return whether a decision has few enough cards on the table to be drilled."""
    return len(view.face_up) <= _MOST_CARDS


def _after_one_hit(rules: Rules, place: Place) -> Iterator[_Deal]:
    """Yield every deal with three cards for the player that falls on the cell `place`.

    It serves for a cell that is too rare to have been sampled, which a player may still have
    missed.
    """
    shown, row = place
    hands = [] if row.kind == "pairs" else ways_to_make(row.total, 3)
    for hand, dealer in product(hands, ways_to_make(shown, 2 if rules.together else 1)):
        if max(Counter(hand + dealer).values()) <= 4 * rules.decks:
            yield _Deal(hand, dealer)
