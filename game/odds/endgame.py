"""This module values split hands near the end of the shoe.

There the hands cannot be valued one by one, because what one takes decides whether the next, and
the dealer, get the last cards or the discards. So few cards are left that all the hands can be
searched at once, by plain recursion. The search leaves out resplits, and drawing a discard does not
change the odds of the next.

Throughout, `shown` is the code of the dealer's face-up cards, a hand is its code, and `pool` counts
the unseen cards.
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

#: The most unseen cards for which this search is used, where hands are played in turn.
MOST_UNSEEN_IN_TURN = 10
#: The same at a table that plays together.
MOST_UNSEEN_TOGETHER = 8

#: The number of unseen cards of each kind, from aces to tens.
Pool = tuple[int, ...]

# Lists are quicker than arrays, one item at a time.
_NEXT: list[list[int]] = NEXT.tolist()
_TOTAL: list[int] = TOTAL.tolist()

Method = TypeVar("Method", bound=Callable[..., Any])


def _memoized(method: Method) -> Method:
    """Cache a method's results on the search itself, so that they are freed when it is."""

    def memoized(search: "_Search", *args: object, **flags: bool) -> Any:
        key = method, *args, *flags.values()  # no method has more than one flag
        if (known := search.memo.get(key)) is None:
            known = search.memo[key] = method(search, *args, **flags)
        return known

    return cast(Method, memoized)


class _Search:
    """This is what both searches share: the draws, and the dealer's play.

    Values are weighted (see `positions`), and are the sum over all of the player's hands.
    """

    def __init__(self, rules: Rules, position: Positions) -> None:
        self.rules, self.natural = rules, position.natural
        self.banned = self.natural if rules.hole_card else 0
        self.pool: Pool = tuple(position.pool[0].tolist())
        self.reserve: Pool = tuple(position.rows[0, RESERVE].tolist())
        self.shown = int(position.dealer[0])
        self.stops, self.payoffs = stops_at(rules), payoffs(rules)
        self.memo: dict[tuple[object, ...], Any] = {}

    @_memoized
    def draws(self, pool: Pool, *, for_dealer: bool = False) -> list[tuple[float, int, Pool]]:
        """Return the chance and points of each possible next card, and the pool after it.

        The last card of the pool is the hole card, so only a draw `for_dealer` can take it. After
        that, cards come from the discards.
        """
        if sum(pool) > (1 if self.rules.hole_card and not for_dealer else 0):
            return [(n / sum(pool), card, _without(pool, card)) for card, n in _counts(pool)]
        return [(n / sum(self.reserve), card, pool) for card, n in _counts(self.reserve)]

    @_memoized
    def holes(self, pool: Pool, shown: int) -> list[tuple[float, int, Pool]]:
        """Return those of the dealer's draws that the hole card can be."""
        holes = self.draws(pool, for_dealer=True)
        return [
            (chance, card, left)
            for chance, card, left in holes
            if card != self.banned and _TOTAL[_NEXT[shown][card - 1]] <= 21
        ]

    def weight(self, pool: Pool, shown: int) -> float:
        """Return the chance that a card from the pool could be the hole card."""
        return sum(chance for chance, _, _ in self.holes(pool, shown))

    @_memoized
    def finals(self, pool: Pool, hand: int, *, hole_down: bool = True) -> Floats:
        """Return the weighted chance of each of `FINALS`, for a dealer who has `hand`.

        With `hole_down`, the dealer's second card is not yet part of `hand`.
        """
        if not hole_down and (final := self.stops[hand]) is not None:
            return _CERTAIN[final]
        draws = self.holes(pool, hand) if hole_down else self.draws(pool, for_dealer=True)
        finals = np.zeros(len(FINALS))
        for chance, card, left in draws:
            if hole_down and card == self.natural:
                finals += chance * _CERTAIN[NATURAL]
            else:
                finals += chance * self.finals(left, _NEXT[hand][card - 1], hole_down=False)
        return finals

    @_memoized
    def standing(self, pool: Pool, shown: int) -> list[float]:
        """Return the weighted value of standing on each total from 0 to 21."""
        values: list[float] = (self.payoffs @ self.finals(pool, shown)).tolist()
        return values


#: By index in `FINALS`: the chances of a dealer who is certain to end there.
_CERTAIN: list[Floats] = list(np.eye(len(FINALS)))


def _counts(cards: Pool) -> Iterator[tuple[int, int]]:
    """Yield the points and the count of each kind of card of which there are any."""
    return ((card, count) for card, count in enumerate(cards, start=1) if count)


def _without(pool: Pool, card: int) -> Pool:
    """Return the pool with one card of these points taken out."""
    return (*pool[: card - 1], pool[card - 1] - 1, *pool[card:])


#: The sorted totals of the hands that have stood. A doubled hand is there twice.
Stood = tuple[int, ...]


class InTurnSearch(_Search):
    """This search values the hands of a split that are played one after another.

    A state is the pool, the totals that have `stood`, how many hands are `waiting` for their second
    card, and the `hand` in play. Each method returns the weighted value of all of them.
    """

    def __init__(self, rules: Rules, position: Positions, pair: Pair) -> None:
        super().__init__(rules, position)
        self._pair = pair

    @_memoized
    def to_come(self, pool: Pool, stood: Stood, waiting: int) -> float:
        """Return the value between hands: the next one is dealt to, or else the dealer plays."""
        if not waiting:
            return sum(self.standing(pool, self.shown)[total] for total in stood)
        return sum(
            chance * self._two_cards(left, stood, waiting - 1, card)
            for chance, card, left in self.draws(pool)
        )

    def _two_cards(self, pool: Pool, stood: Stood, waiting: int, second: int) -> float:
        """Return the value of the best move for a split hand that has drawn `second` points."""
        state = pool, stood, waiting, code_of(self._pair.points, second)
        moves = self._pair.moves[second - 1]
        best = self.playing(*state) if Move.HIT in moves else self.stand(*state)
        return max(best, self.double(*state)) if Move.DOUBLE in moves else best

    @_memoized
    def playing(self, pool: Pool, stood: Stood, waiting: int, hand: int) -> float:
        """Return the value of the better of hitting and standing."""
        stand = self.stand(pool, stood, waiting, hand)
        return max(stand, self.hit(pool, stood, waiting, hand)) if _TOTAL[hand] < 21 else stand

    def stand(self, pool: Pool, stood: Stood, waiting: int, hand: int, bets: int = 1) -> float:
        """Return the value of ending `hand`, which may be bust, with `bets` bets on it."""
        if _TOTAL[hand] > 21:
            return self.to_come(pool, stood, waiting) - bets * self.weight(pool, self.shown)
        total = max(16, _TOTAL[hand])  # every total under 17 fares alike
        return self.to_come(pool, tuple(sorted(stood + (total,) * bets)), waiting)

    def hit(self, pool: Pool, stood: Stood, waiting: int, hand: int) -> float:
        """Return the value of taking a card and then playing on in the best way."""
        return sum(
            chance * self.playing(left, stood, waiting, _NEXT[hand][card - 1])
            for chance, card, left in self.draws(pool)
        )

    def double(self, pool: Pool, stood: Stood, waiting: int, hand: int) -> float:
        """Return the value of doubling the bet and taking one last card."""
        return sum(
            chance * self.stand(left, stood, waiting, _NEXT[hand][card - 1], bets=2)
            for chance, card, left in self.draws(pool)
        )


class TogetherSearch(_Search):
    """This search values two hands that must make the same moves, as at No Dice."""

    @_memoized
    def dealing(
        self, pool: Pool, shown: int, due: tuple[int, ...], dealt: tuple[int, ...], *, hit: bool
    ) -> float:
        """Return the weighted value in the middle of dealing one card to each hand.

        The hands in `due` have yet to get theirs, and those in `dealt` have got it without a bust.
        The dealer gets a card next if this is a `hit`, but not if it is a split.
        """
        value = 0.0
        if due:
            for chance, card, left in self.draws(pool):
                hand = _NEXT[due[0]][card - 1]
                bust = _TOTAL[hand] > 21
                now = dealt if bust else tuple(sorted((*dealt, hand)))
                value += chance * self.dealing(left, shown, due[1:], now, hit=hit)
                value -= chance * bust * self.weight(left, shown)
            return value
        if not hit:
            return self.judging(pool, shown, dealt)
        for chance, card, left in self.draws(pool) if dealt else ():
            after = _NEXT[shown][card - 1]
            dealer_busts = self.weight(left, shown) - self.weight(left, after)
            value += chance * (len(dealt) * dealer_busts + self.judging(left, after, dealt))
        return value

    @_memoized
    def judging(self, pool: Pool, shown: int, hands: tuple[int, ...]) -> float:
        """Return the weighted value after the deal, when 21s are paid and the rest play on."""
        holes = self.holes(pool, shown)
        live = tuple(hand for hand in hands if _TOTAL[hand] < 21)
        value_of_21 = sum(
            chance * (float(BOTH_21_PAYS) if _TOTAL[_NEXT[shown][hole - 1]] == 21 else 1)
            for chance, hole, _ in holes
        )
        value = (len(hands) - len(live)) * value_of_21
        if not (live and holes):
            return value
        if sum(pool) == 1:
            first, second, *_ = (*live, DECIDED)
            return value + float(self.model(pool).best[shown, first, second])
        stand = sum(self.standing(pool, shown)[_TOTAL[hand]] for hand in live)
        return value + max(stand, self.dealing(pool, shown, live, (), hit=True))

    @_memoized
    def model(self, pool: Pool) -> InfiniteDeck:
        """Return the infinite-deck model that takes over when only the hole card is left."""
        rows = np.array([row(pool, self.reserve, (), ())])
        return InfiniteDeck(self.rules, Positions(rows, self.natural))
