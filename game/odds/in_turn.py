"""Values at a table where hands are played in turn."""

from collections.abc import Callable
from functools import cache
from typing import NamedTuple

import numpy as np

from game.cards import DECK, Card
from game.hand import Hand
from game.legality import hand_moves
from game.moves import Move
from game.odds import dealer
from game.odds.hands import HARD
from game.odds.positions import PLAYER, Floats, Positions, Weighted, WeightedValue
from game.rules import Rules

# With fewer unseen cards than this, resplits are left out of the estimate.
_FEWEST_FOR_RESPLITS = 12


class Values(NamedTuple):
    """For each position. A hand on 21 cannot draw, so there the last two are -inf."""

    stand: Weighted
    hit: Weighted
    double: Weighted


def values(rules: Rules, positions: Positions) -> Values:
    """Exact, with every later choice played best."""
    hit, double = np.full((2, len(positions)), -np.inf)
    live = positions.total < 21
    if live.any():
        draw = positions[live].draw(PLAYER)
        alive = draw.positions.total <= 21
        later = values(rules, draw.positions[alive])
        stood = -draw.positions.weight
        stood[alive] = later.stand
        double[live] = 2 * draw.expect(stood)
        stood[alive] = np.maximum(later.stand, later.hit)
        hit[live] = draw.expect(stood)
    return Values(dealer.stand(rules, positions), Weighted(hit), Weighted(double))


class Pair(NamedTuple):
    """A pair that is about to be split."""

    points: int
    #: How many unseen cards would pair with it again.
    mates: int
    #: How many more hands the table and the cash allow, after this split.
    resplits: int
    #: What each of the hands may do, by its second card, from an ace to a ten.
    moves: tuple[tuple[Move, ...], ...]

    @classmethod
    def of(cls, rules: Rules, card: Card, mates: int, hands: int, bets: int) -> "Pair":
        """With `hands` on the table and cash for `bets` more bets, before the split."""

        def moves(second: Card, splits: int) -> tuple[Move, ...]:
            hand = Hand.of([card, second], bet=1, split=True)
            return hand_moves(rules, hand, hands + splits, bets - splits)

        resplits = sum(Move.SPLIT in moves(card, splits) for splits in range(1, rules.max_hands))
        return cls(card.points, mates, resplits, tuple(moves(second, 1) for second in DECK[:10]))


def split(rules: Rules, one_card: Positions, pair: Pair) -> WeightedValue:
    """`one_card` is one of the two hands, before its second card.

    Each hand is played as if the other hands' cards had not been seen.
    """
    unseen = int(one_card.pool.sum())
    resplits = pair.resplits if pair.mates and unseen >= _FEWEST_FOR_RESPLITS else 0
    rows = np.repeat(one_card.rows, 2 if resplits else 1, axis=0)
    rows[1:, pair.points - 1] -= 1  # the same hand, with one more of the pair's cards gone

    draw = Positions(rows, one_card.banned, rough=True).draw(PLAYER)
    seconds = HARD[draw.positions.player] - pair.points
    hits, doubles = (
        np.array([move in moves for moves in pair.moves])[seconds - 1]
        for move in (Move.HIT, Move.DOUBLE)
    )
    best: Floats
    if hits.any():
        stand, hit, double = values(rules, draw.positions)
        best = np.max([stand, np.where(hits, hit, stand), np.where(doubles, double, stand)], axis=0)
    else:
        best = dealer.stand(rules, draw.positions)
    any_hand = draw.expect(best)
    value = 2 * float(any_hand[0])
    if resplits:
        paired = best[draw.children[seconds[draw.children] == pair.points]]
        value = max(value, _with_resplits(pair, unseen, any_hand, paired))
    return WeightedValue(value)


def _with_resplits(pair: Pair, unseen: int, any_hand: Floats, paired: Floats) -> float:
    """The value of splitting at every chance.

    `any_hand` and `paired` are the values of a hand with any second card, and with a mate, as
    the shoe is and with one mate fewer. For more mates gone, the line through them is followed.
    """

    def mate_next(mates: int, others: int) -> float:
        return max(0, pair.mates - mates) / (unseen - mates - others)

    def knowing(line: Floats, own: int) -> Callable[[int, int], float]:
        """A hand's value once so many mates, and so many other cards, are known to be gone."""

        @cache
        def value(mates: int, others: int) -> float:
            if not others:
                return float(line[0] + mates * (line[-1] - line[0]))
            # An unseen card changes no value, and it is either a mate or not.
            chance = mate_next(mates + own, others - 1)
            if chance >= 1:
                return 0
            return (value(mates, others - 1) - chance * value(mates + 1, others - 1)) / (1 - chance)

        return value

    hand, hand_with_mate = knowing(any_hand, 0), knowing(paired, 1)

    def rest(waiting: int, mates: int, others: int) -> float:
        if not waiting or mates == pair.resplits:
            return waiting * hand(mates, others)
        chance = min(1, mate_next(mates, others))
        unpaired = hand(mates, others) - chance * hand_with_mate(mates, others)
        return (
            chance * rest(waiting + 1, mates + 1, others)
            + unpaired
            + (1 - chance) * rest(waiting - 1, mates, others + 1)
        )

    return rest(2, 0, 0)
