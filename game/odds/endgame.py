"""Split hands near the end of the shoe.

There the hands cannot be valued one by one, because what one takes decides whether the next, and
the dealer, get the last cards or the discards. So few cards are left that all the hands can be
searched at once. Resplits are left out, and drawing a discard does not change the odds of the next.
"""

from collections.abc import Callable, Iterator
from typing import Any, TypeVar, cast

import numpy as np

from game.moves import Move
from game.odds.dealer import FINALS, NATURAL, payoffs, stops_at
from game.odds.hands import NEXT, TOTAL, code_of
from game.odds.in_turn import Pair
from game.odds.infinite_deck import DECIDED, InfiniteDeck
from game.odds.positions import RESERVE, Floats, Positions, row
from game.payout import BOTH_21_PAYS
from game.rules import Rules

#: The most unseen cards that are searched this way, in turn and together.
FEW = 10
FEW_TOGETHER = 8

#: The unseen cards, by points.
Pool = tuple[int, ...]

# Lists are quicker than arrays, one item at a time.
_NEXT: list[list[int]] = NEXT.tolist()
_TOTAL: list[int] = TOTAL.tolist()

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
    """Values are weighted, as in `positions`, and are the sum over all the hands."""

    def __init__(self, rules: Rules, position: Positions) -> None:
        self.rules, self.natural = rules, position.natural
        self.banned = self.natural if rules.hole_card else 0
        self.pool: Pool = tuple(position.pool[0].tolist())
        self.reserve: Pool = tuple(position.rows[0, RESERVE].tolist())
        self.shown = int(position.dealer[0])
        self.stops, self.payoffs = stops_at(rules), payoffs(rules)
        self.memory: dict[tuple[object, ...], Any] = {}

    @_remembered
    def draws(self, pool: Pool, for_dealer: bool = False) -> list[tuple[float, int, Pool]]:
        """Each next card, its chance and the pool after it. A hole card is never the player's."""
        if sum(pool) > (1 if self.rules.hole_card and not for_dealer else 0):
            return [(n / sum(pool), card, _without(pool, card)) for card, n in _counts(pool)]
        return [(n / sum(self.reserve), card, pool) for card, n in _counts(self.reserve)]

    @_remembered
    def holes(self, pool: Pool, shown: int) -> list[tuple[float, int, Pool]]:
        holes = self.draws(pool, True)
        return [
            (chance, card, left)
            for chance, card, left in holes
            if card != self.banned and _TOTAL[_NEXT[shown][card - 1]] <= 21
        ]

    def weight(self, pool: Pool, shown: int) -> float:
        return sum(chance for chance, _, _ in self.holes(pool, shown))

    @_remembered
    def finals(self, pool: Pool, hand: int, hole_down: bool = True) -> Floats:
        if not hole_down and (final := self.stops[hand]) is not None:
            return _ONLY[final]
        draws = self.holes(pool, hand) if hole_down else self.draws(pool, True)
        finals = np.zeros(len(FINALS))
        for chance, card, left in draws:
            natural = hole_down and card == self.natural
            after = _ONLY[NATURAL] if natural else self.finals(left, _NEXT[hand][card - 1], False)
            finals += chance * after
        return finals

    @_remembered
    def standing(self, pool: Pool, shown: int) -> list[float]:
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
    def __init__(self, rules: Rules, position: Positions, pair: Pair) -> None:
        super().__init__(rules, position)
        self._pair = pair

    @_remembered
    def to_come(self, pool: Pool, stood: Stood, waiting: int) -> float:
        """With this many hands yet to get their second card."""
        if not waiting:
            return sum(self.standing(pool, self.shown)[total] for total in stood)
        return sum(
            chance * self._two_cards(left, stood, waiting - 1, card)
            for chance, card, left in self.draws(pool)
        )

    def _two_cards(self, pool: Pool, stood: Stood, waiting: int, second: int) -> float:
        state = pool, stood, waiting, code_of(self._pair.points, second)
        moves = self._pair.moves[second - 1]
        best = self.playing(*state) if Move.HIT in moves else self.stand(*state)
        return max(best, self.double(*state)) if Move.DOUBLE in moves else best

    @_remembered
    def playing(self, pool: Pool, stood: Stood, waiting: int, hand: int) -> float:
        stand = self.stand(pool, stood, waiting, hand)
        return max(stand, self.hit(pool, stood, waiting, hand)) if _TOTAL[hand] < 21 else stand

    def stand(self, pool: Pool, stood: Stood, waiting: int, hand: int, bets: int = 1) -> float:
        if _TOTAL[hand] > 21:
            return self.to_come(pool, stood, waiting) - bets * self.weight(pool, self.shown)
        total = max(16, _TOTAL[hand])  # every total under 17 fares alike
        return self.to_come(pool, tuple(sorted(stood + (total,) * bets)), waiting)

    def hit(self, pool: Pool, stood: Stood, waiting: int, hand: int) -> float:
        return sum(
            chance * self.playing(left, stood, waiting, _NEXT[hand][card - 1])
            for chance, card, left in self.draws(pool)
        )

    def double(self, pool: Pool, stood: Stood, waiting: int, hand: int) -> float:
        return sum(
            chance * self.stand(left, stood, waiting, _NEXT[hand][card - 1], bets=2)
            for chance, card, left in self.draws(pool)
        )


class Together(_Search):
    @_remembered
    def dealing(
        self, pool: Pool, shown: int, due: tuple[int, ...], dealt: tuple[int, ...], hit: bool
    ) -> float:
        """With the hands `due` yet to get a card, and then the dealer if this is a `hit`."""
        value = 0.0
        if due:
            for chance, card, left in self.draws(pool):
                hand = _NEXT[due[0]][card - 1]
                bust = _TOTAL[hand] > 21
                now = dealt if bust else tuple(sorted((*dealt, hand)))
                value += chance * self.dealing(left, shown, due[1:], now, hit)
                value -= chance * bust * self.weight(left, shown)
            return value
        if not hit:
            return self.judging(pool, shown, dealt)
        for chance, card, left in self.draws(pool) if dealt else ():
            after = _NEXT[shown][card - 1]
            dealer_busts = self.weight(left, shown) - self.weight(left, after)
            value += chance * (len(dealt) * dealer_busts + self.judging(left, after, dealt))
        return value

    @_remembered
    def judging(self, pool: Pool, shown: int, hands: tuple[int, ...]) -> float:
        holes = self.holes(pool, shown)
        live = tuple(hand for hand in hands if _TOTAL[hand] < 21)
        a_21 = sum(
            chance * (float(BOTH_21_PAYS) if _TOTAL[_NEXT[shown][hole - 1]] == 21 else 1)
            for chance, hole, _ in holes
        )
        value = (len(hands) - len(live)) * a_21
        if not (live and holes):
            return value
        if sum(pool) == 1:
            first, second, *_ = (*live, DECIDED)
            return value + float(self.model(pool).best[shown, first, second])
        stand = sum(self.standing(pool, shown)[_TOTAL[hand]] for hand in live)
        return value + max(stand, self.dealing(pool, shown, live, (), True))

    @_remembered
    def model(self, pool: Pool) -> InfiniteDeck:
        """For when only the hole card is left."""
        rows = np.array([row(pool, self.reserve, (), ())])
        return InfiniteDeck(self.rules, Positions(rows, self.natural))
