"""This module plays a tournament's last hand, in which only finishing first counts.

It reckons with an infinite deck, and expects every other unfinished hand to hit or stand in the
usual way. Money is in cents.
"""

from collections import defaultdict
from collections.abc import Iterable, Mapping, Sequence
from functools import cache
from math import prod

from game.cards import DECK, Card
from game.hand import Hand, Outcome, Status, Total
from game.moves import Move
from game.odds.chart import Chart
from game.payout import INSURANCE_PAYS, pays, showdown
from game.view import HandView, SeatView, View

#: A hand's last total, with 22 for every bust, and whether it is a blackjack.
Finish = tuple[int, bool]
#: The chance of each way that a hand may finish.
Finishes = Mapping[Finish, float]

_BUST = 22
#: A card of each value, and the chance of drawing that value.
_DRAWS = [
    (card, sum(each.points == card.points for each in DECK) / len(DECK))
    for card in {card.points: card for card in DECK}.values()
]


def last_hand_move(view: View, chart: Chart, others: Sequence[int]) -> Move:
    """Return the chart's move, unless only another can finish level with or above `others`."""
    by_chart = chart.move(view.glance)
    if by_chart is Move.DECLINE:
        return by_chart
    race = _LastHand(view, others)
    if race.chance(by_chart):
        return by_chart
    best = max(view.legal_moves, key=race.chance)
    return best if race.chance(best) else by_chart


class _LastHand:
    """This knows the chance of finishing first, for each move of the seat that `view` asks."""

    def __init__(self, view: View, others: Sequence[int]) -> None:
        self._rules = view.rules
        (self._hand,) = view.live_hands
        up = Total(view.dealer.total, view.dealer.soft)
        #: The hard total and the soft total on which a player usually stands against this card.
        self._stands_on = (12 if up.points <= 6 else 17), 18
        self._dealer = _dealer_finishes(up, view.rules.dealer_hits_soft_17, view.rules.hole_card)
        seats = view.seats
        #: By the dealer's finish: the chances of the chips of each of the others.
        self._theirs = {
            dealer: [self._chips(seats[seat], seats[seat].hands, dealer) for seat in others]
            for dealer in self._dealer
        }
        rest = [hand for hand in view.hands if hand is not self._hand]
        #: The same for this seat, if its live hand were to push.
        self._mine = {each: self._chips(seats[view.seat], rest, each) for each in self._dealer}
        self._is_first = cache(self._chance_of_first)
        self._stood = cache(self._chance_standing)
        self._hit = cache(self._chance_hitting)

    def chance(self, move: Move) -> float:
        """Return the chance of finishing first after `move`. A tie counts for half."""
        hand, total = self._hand, Total(self._hand.total, self._hand.soft)
        if move is Move.STAND:
            return self._stood(total.points, hand.bet)
        if move is Move.HIT:
            return self._hit(total)
        if move is Move.DOUBLE:
            return sum(p * self._stood(after.points, 2 * hand.bet) for after, p in _draws(total))
        chance = 0.0
        for dealer, p in self._dealer.items():
            if move is Move.SPLIT:
                card = Hand.of(hand.cards[:1])
                half = _finishes(Total(card.total, card.soft), *self._stands_on)
                nets = _sums(*[self._nets(half, hand.bet, dealer)] * 2)
            else:
                nets = {pays(self._rules, Outcome.SURRENDER).of(hand.bet): 1}
            chance += p * sum(q * self._is_first(net, dealer) for net, q in nets.items())
        return chance

    def _chance_hitting(self, total: Total) -> float:
        chance = 0.0
        for after, p in _draws(total):
            again = self._hit(after) if after.points < 21 else 0
            chance += p * max(again, self._stood(after.points, self._hand.bet))
        return chance

    def _chance_standing(self, points: int, bet: int) -> float:
        return sum(
            p * self._is_first(self._net((points, False), bet, dealer), dealer)
            for dealer, p in self._dealer.items()
        )

    def _chance_of_first(self, net: int, dealer: Finish) -> float:
        """Return the chance of first place, if the live hand gains `net` against `dealer`."""
        return sum(
            p * prod(_chance_below(theirs, mine + net) for theirs in self._theirs[dealer])
            for mine, p in self._mine[dealer].items()
        )

    def _chips(self, seat: SeatView, hands: Iterable[HandView], dealer: Finish) -> dict[int, float]:
        """Return the chances of a seat's chips, once these of its hands are paid."""
        insurance = seat.insurance + INSURANCE_PAYS.of(seat.insurance) if dealer[1] else 0
        chips = {seat.cash + sum(hand.bet for hand in seat.hands) + insurance: 1.0}
        for hand in hands:
            if hand.status is Status.SURRENDERED:
                nets = {pays(self._rules, Outcome.SURRENDER).of(hand.bet): 1.0}
            elif hand.status in (Status.LIVE, Status.WAITING):
                finishes = _finishes(Total(hand.total, hand.soft), *self._stands_on)
                nets = self._nets(finishes, hand.bet, dealer)
            else:
                is_blackjack = (hand.total, len(hand.cards), len(seat.hands)) == (21, 2, 1)
                nets = {self._net((hand.total, is_blackjack), hand.bet, dealer): 1.0}
            chips = _sums(chips, nets)
        return chips

    def _nets(self, finishes: Finishes, bet: int, dealer: Finish) -> dict[int, float]:
        nets: dict[int, float] = defaultdict(float)
        for finish, p in finishes.items():
            nets[self._net(finish, bet, dealer)] += p
        return nets

    def _net(self, mine: Finish, bet: int, dealer: Finish) -> int:
        outcome = showdown(self._rules, mine[0], dealer[0], mine[1], dealer[1])
        return pays(self._rules, outcome).of(bet)


def _chance_below(chances: Mapping[int, float], chips: int) -> float:
    """Return the chance of an amount below `chips`, with half of the chance of a tie."""
    return sum(p if each < chips else p / 2 for each, p in chances.items() if each <= chips)


def _sums(first: Mapping[int, float], second: Mapping[int, float]) -> dict[int, float]:
    """Return the chances of the sum of two independent amounts."""
    sums: dict[int, float] = defaultdict(float)
    for one, p in first.items():
        for other, q in second.items():
            sums[one + other] += p * q
    return sums


@cache
def _draws(total: Total) -> list[tuple[Total, float]]:
    """Return each total that one more card may make, with its chance."""
    return [(_with_card(total, card), p) for card, p in _DRAWS]


def _with_card(total: Total, card: Card) -> Total:
    hand = Hand()
    hand.total, hand.soft = total
    hand.take(card)
    return Total(min(hand.total, _BUST), hand.soft)


@cache
def _finishes(total: Total, hard: int, soft: int) -> Finishes:
    """Return how a hand finishes if it hits until it has a hard `hard` or a soft `soft`."""
    if total.points >= (soft if total.soft else hard):
        return {(max(total.points, 16), False): 1.0}  # totals below the dealer's are all alike
    return _mixture((_finishes(after, hard, soft), p) for after, p in _draws(total))


@cache
def _dealer_finishes(up: Total, hits_soft_17: bool, has_looked: bool) -> Finishes:
    """Return how the dealer's hand finishes. One who `has_looked` has no blackjack."""
    return _mixture(
        ({(21, True): 1.0} if after.points == 21 else _finishes(after, 17, 17 + hits_soft_17), p)
        for after, p in _draws(up)
        if after.points < 21 or not has_looked
    )


def _mixture(parts: Iterable[tuple[Finishes, float]]) -> Finishes:
    """Return the chances of the finishes of several cases, each of which has a weight."""
    weights: dict[Finish, float] = defaultdict(float)
    for finishes, weight in parts:
        for finish, p in finishes.items():
            weights[finish] += weight * p
    whole = sum(weights.values())
    return {finish: weight / whole for finish, weight in weights.items()}
