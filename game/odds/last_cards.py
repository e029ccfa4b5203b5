"""Split hands near the end of the shoe.

There the hands cannot be valued one by one, because what one takes decides whether the next, and
the dealer, get the last cards or the discards. So few cards are left that all the hands can be
searched at once. Resplits are left out, and drawing a discard does not change the odds of the next.
"""

from collections.abc import Callable, Iterator
from typing import Any, TypeVar, cast

import numpy as np

from game.odds.dealer import FINALS, payoffs, stands_on
from game.odds.spots import DEALER, RESERVE, Floats, Spots, row
from game.odds.steady import DECIDED, Steady
from game.rules import Rules

#: The most unseen cards that are searched this way, in turn and together.
FEW, FEW_TOGETHER = 10, 8

#: The unseen cards, by points.
Pool = tuple[int, ...]
#: A hand's total with aces as 1, and whether it has an ace that can still count 11.
Held = tuple[int, bool]


def held(*cards: int) -> Held:
    return sum(cards), 1 in cards and sum(cards) <= 11


def _plus(hand: Held, card: int) -> Held:
    return hand[0] + card, (hand[1] or card == 1) and hand[0] + card <= 11


def _total(hand: Held) -> int:
    return hand[0] + 10 * hand[1]


Method = TypeVar("Method", bound=Callable[..., Any])


def _remembered(method: Method) -> Method:
    """Like `functools.cache`, but what it keeps goes when the search does."""

    def recall(search: "_Search", *args: object) -> Any:
        key = method, *args
        if (known := search.memory.get(key)) is None:
            known = search.memory[key] = method(search, *args)
        return known

    return cast(Method, recall)


class _Search:
    """Values are weighted, as in `Spots`, and are the sum over all the hands."""

    def __init__(self, rules: Rules, spot: Spots) -> None:
        self.rules, self.banned = rules, spot.banned
        self.pool: Pool = tuple(spot.pool[0].tolist())
        self.reserve: Pool = tuple(spot.rows[0, RESERVE].tolist())
        hard, ace = spot.rows[0, DEALER : DEALER + 2].tolist()
        self.shown: Held = hard, bool(ace) and hard <= 11
        self.payoffs = payoffs(rules)
        self.memory: dict[tuple[object, ...], Any] = {}

    @_remembered
    def draws(self, pool: Pool, keep: int = 1) -> list[tuple[float, int, Pool]]:
        """Each next card, its chance and the pool after it. `keep` counts the hole card."""
        if sum(pool) > keep:
            return [(n / sum(pool), card, _without(pool, card)) for card, n in _counts(pool)]
        return [(n / sum(self.reserve), card, pool) for card, n in _counts(self.reserve)]

    @_remembered
    def holes(self, pool: Pool, shown: Held) -> list[tuple[float, int, Pool]]:
        holes = self.draws(pool, 0)
        return [each for each in holes if each[1] != self.banned and shown[0] + each[1] <= 21]

    def weight(self, pool: Pool, shown: Held) -> float:
        return sum(chance for chance, _, _ in self.holes(pool, shown))

    @_remembered
    def finals(self, pool: Pool, hand: Held, hole_down: bool = True) -> Floats:
        if (
            not hole_down
            and (final := stands_on(*hand, self.rules.dealer_hits_soft_17)) is not None
        ):
            return _ONLY[final]
        draws = self.holes(pool, hand) if hole_down else self.draws(pool, 0)
        finals = np.zeros(len(FINALS))
        for chance, card, left in draws:
            finals += chance * self.finals(left, _plus(hand, card), False)
        return finals

    @_remembered
    def standing(self, pool: Pool, shown: Held) -> list[float]:
        """For each total from 0 to 21."""
        values: list[float] = (self.payoffs @ self.finals(pool, shown)).tolist()
        return values


_ONLY: list[Floats] = list(np.eye(len(FINALS)))


def _counts(cards: Pool) -> Iterator[tuple[int, int]]:
    return ((card, count) for card, count in enumerate(cards, start=1) if count)


def _without(pool: Pool, card: int) -> Pool:
    return (*pool[: card - 1], pool[card - 1] - 1, *pool[card:])


#: The totals of the hands that have stood, in order, with a doubled hand there twice.
Stood = tuple[int, ...]


class InTurn(_Search):
    def __init__(self, rules: Rules, spot: Spots, pair: int, may_double: bool) -> None:
        super().__init__(rules, spot)
        self._first, self._may_double = held(pair), may_double
        self._one_card = pair == 1 and rules.split_aces == "one-card"

    @_remembered
    def to_come(self, pool: Pool, stood: Stood, waiting: int) -> float:
        """With this many hands yet to get their second card."""
        if not waiting:
            return sum(self.standing(pool, self.shown)[total] for total in stood)
        play = self.stand if self._one_card else self._two_cards
        return sum(
            chance * play(left, stood, waiting - 1, _plus(self._first, card))
            for chance, card, left in self.draws(pool)
        )

    def _two_cards(self, pool: Pool, stood: Stood, waiting: int, hand: Held) -> float:
        best = self.playing(pool, stood, waiting, hand)
        if self._may_double and _total(hand) < 21 and self.rules.doubles_on(_total(hand), hand[1]):
            return max(best, self.double(pool, stood, waiting, hand))
        return best

    @_remembered
    def playing(self, pool: Pool, stood: Stood, waiting: int, hand: Held) -> float:
        stand = self.stand(pool, stood, waiting, hand)
        return max(stand, self.hit(pool, stood, waiting, hand)) if _total(hand) < 21 else stand

    def stand(self, pool: Pool, stood: Stood, waiting: int, hand: Held, bets: int = 1) -> float:
        if hand[0] > 21:
            return self.to_come(pool, stood, waiting) - bets * self.weight(pool, self.shown)
        total = max(16, _total(hand))  # every total under 17 fares alike
        return self.to_come(pool, tuple(sorted(stood + (total,) * bets)), waiting)

    def hit(self, pool: Pool, stood: Stood, waiting: int, hand: Held) -> float:
        return sum(
            chance * self.playing(left, stood, waiting, _plus(hand, card))
            for chance, card, left in self.draws(pool)
        )

    def double(self, pool: Pool, stood: Stood, waiting: int, hand: Held) -> float:
        return sum(
            chance * self.stand(left, stood, waiting, _plus(hand, card), bets=2)
            for chance, card, left in self.draws(pool)
        )


class Together(_Search):
    @_remembered
    def dealing(
        self, pool: Pool, shown: Held, due: tuple[Held, ...], dealt: tuple[Held, ...], hit: bool
    ) -> float:
        """With the hands `due` yet to get a card, and then the dealer if this is a `hit`."""
        value = 0.0
        if due:
            for chance, card, left in self.draws(pool):
                hand = _plus(due[0], card)
                bust = hand[0] > 21
                now = dealt if bust else tuple(sorted((*dealt, hand)))
                value += chance * self.dealing(left, shown, due[1:], now, hit)
                value -= chance * bust * self.weight(left, shown)
            return value
        if not hit:
            return self.judging(pool, shown, dealt)
        for chance, card, left in self.draws(pool) if dealt else ():
            after = _plus(shown, card)
            dealer_busts = self.weight(left, shown) - self.weight(left, after)
            value += chance * (len(dealt) * dealer_busts + self.judging(left, after, dealt))
        return value

    @_remembered
    def judging(self, pool: Pool, shown: Held, hands: tuple[Held, ...]) -> float:
        holes = self.holes(pool, shown)
        live = tuple(hand for hand in hands if _total(hand) < 21)
        a_21 = sum(chance * (1 + (_total(_plus(shown, hole)) == 21)) for chance, hole, _ in holes)
        value = (len(hands) - len(live)) * a_21
        if not (live and holes):
            return value
        if sum(pool) == 1:
            first, second, *_ = (*(2 * hard + ace for hard, ace in live), DECIDED)
            return value + float(self.model(pool).best[2 * shown[0] + shown[1], first, second])
        stand = sum(self.standing(pool, shown)[_total(hand)] for hand in live)
        return value + max(stand, self.dealing(pool, shown, live, (), True))

    @_remembered
    def model(self, pool: Pool) -> Steady:
        """For when only the hole card is left."""
        spot = Spots(np.array([row(pool, self.reserve, (), ())]), self.banned)
        return Steady(self.rules, spot)
