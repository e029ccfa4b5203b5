"""This module values the moves at a table where hands are played in turn, as at a casino.

The search deals one more card to all its positions at once, values the results by calling itself,
and averages back. `positions` explains the weighted values that it works in.
"""

from collections.abc import Callable, Sequence
from dataclasses import replace
from functools import cache
from typing import NamedTuple

import numpy as np

from game.cards import DECK, Card
from game.hand import Hand
from game.legality import hand_moves
from game.moves import Move
from game.odds import dealer
from game.odds.hands import CODES, HARD, NEXT, TOTAL
from game.odds.positions import PLAYER, Floats, Mask, Positions, Weighted
from game.rules import Rules

#: With fewer unseen cards than this, resplits are left out of a split's estimate.
_FEWEST_FOR_RESPLITS = 12
#: A shortcut does not search beyond a position whose chance of being reached is below this.
_RARE = 1e-4
#: Nor does it search a hit that gains less than this over standing, at one deck. With more decks
#: its model is closer to the truth, so the margin shrinks.
_CLEARLY_BAD = -0.1


class InTurnValues(NamedTuple):
    """These are the weighted values of three moves, with one entry for each position.

    A hand on 21 cannot draw, so there `hit` and `double` are -inf.
    """

    stand: Weighted
    hit: Weighted
    double: Weighted


class Shortcut(NamedTuple):
    """A shortcut lets the search estimate, and not follow, hits that are rare or clearly bad."""

    #: By hand code: an estimate of how much more a hit is worth than a stand, weighted.
    gain: Floats
    #: A hit whose `gain` is no more than this is not searched.
    clearly_bad: float

    @classmethod
    def of(cls, rules: Rules, shoe: Positions) -> "Shortcut":
        """Return the shortcut for the first position of `shoe`, as if draws left its odds alone."""
        odds, weight = shoe.pool[0] / shoe.unseen[0], shoe.weight[0]
        stand = (dealer.payoffs(rules) @ dealer.finals(rules, shoe)[0])[np.minimum(TOTAL, 21)]
        best, gain = np.where(TOTAL > 21, -weight, stand), np.zeros(CODES)
        for hand in np.flatnonzero(TOTAL < 21)[::-1]:
            gain[hand] = odds @ best[NEXT[hand]] - stand[hand]
            best[hand] += max(0, gain[hand])
        return cls(gain, _CLEARLY_BAD / rules.decks**0.5)


def values(
    rules: Rules,
    positions: Positions,
    shortcut: Shortcut | None = None,
    reach: Floats | None = None,
) -> InTurnValues:
    """Return the weighted values of each position's moves, with best play afterwards.

    They are exact, unless there is a `shortcut`. `reach` is the chance of arriving at each
    position, which the search passes to itself so that the shortcut can tell which are rare.
    """
    stand, live = dealer.stand(rules, positions), positions.total < 21
    hit, double = np.full((2, len(positions)), -np.inf)
    if shortcut and reach is not None:
        gain = shortcut.gain[positions.player]
        hit[live] = (stand + gain)[live]
        live &= (reach > _RARE) & (gain > shortcut.clearly_bad)
    if live.any():
        draw = positions[live].draw(PLAYER)
        alive = draw.positions.total <= 21
        if shortcut:
            reach = draw.reach_after(np.ones(draw.before) if reach is None else reach[live])[alive]
        later = values(rules, draw.positions[alive], shortcut, reach)
        stood = -draw.positions.weight
        stood[alive] = later.stand
        double[live] = 2 * draw.expect(stood)
        stood[alive] = np.maximum(later.stand, later.hit)
        hit[live] = draw.expect(stood)
    return InTurnValues(stand, Weighted(hit), Weighted(double))


class Pair(NamedTuple):
    """A pair describes a hand that is about to be split, and what the rules allow after that."""

    #: The points of one of its cards.
    points: int
    #: How many unseen cards are *mates*: cards that would make the same pair again.
    mates: int
    #: How many more hands the table and the cash allow, after this split.
    resplits: int
    #: The legal moves of a split hand, by its second card's points less 1.
    moves: tuple[tuple[Move, ...], ...]

    @classmethod
    def of(cls, rules: Rules, card: Card, mates: int, hands: int, bets: int) -> "Pair":
        """Return the pair of two such cards as `card`, with `mates` more of them unseen.

        Before the split, the player has `hands` hands, and cash for `bets` more bets.
        """

        def moves(second: Card, splits: int) -> tuple[Move, ...]:
            hand = Hand.of([card, second], bet=1, split=True)
            any_up_card = card  # no move of a split hand depends on it
            return hand_moves(rules, hand, hands + splits, bets - splits, any_up_card)

        resplits = sum(Move.SPLIT in moves(card, splits) for splits in range(1, rules.max_hands))
        return cls(card.points, mates, resplits, tuple(moves(second, 1) for second in DECK[:10]))


def splits(
    rules: Rules, one_card: Positions, pairs: Sequence[Pair], shortcut: Shortcut | None = None
) -> Weighted:
    """Return an estimate of the weighted value of splitting each of `pairs`.

    `one_card` has a row for each pair: one of its two hands, before the second card. Each hand is
    played as if the other hands' cards had not been seen. Where a resplit is allowed, the value is
    the better of always and never making it.
    """
    unseen = one_card.unseen.tolist()
    resplittable = [
        place
        for place, pair in enumerate(pairs)
        if pair.resplits and pair.mates and unseen[place] >= _FEWEST_FOR_RESPLITS
    ]
    # A hand that may be split again is also valued with one more of the pair's cards gone.
    pair_of_row = np.array([*range(len(pairs)), *resplittable])
    points = np.array([pair.points for pair in pairs])[pair_of_row]
    rows = one_card.rows[pair_of_row]
    rows[np.arange(len(pairs), len(rows)), points[len(pairs) :] - 1] -= 1

    draw = replace(one_card, rows=rows, single_precision=True).draw(PLAYER)
    parent = np.empty(len(draw.positions), int)
    parent[draw.children] = draw.parents  # no two rows lead to the same position
    seconds = HARD[draw.positions.player] - points[parent]

    def allows(move: Move) -> Mask:
        """Return whether each two-card hand may make `move`."""
        by_pair = np.array([[move in moves for moves in pair.moves] for pair in pairs])
        allowed: Mask = by_pair[pair_of_row[parent], seconds - 1]
        return allowed

    hits, doubles = allows(Move.HIT), allows(Move.DOUBLE)
    best = np.empty(len(parent))
    best[~hits] = dealer.stand(rules, draw.positions[~hits])
    stand, hit, double = values(rules, draw.positions[hits], shortcut)
    best[hits] = np.max([stand, hit, np.where(doubles[hits], double, stand)], axis=0)

    any_hand, paired = draw.expect(best), np.zeros(len(rows))
    is_paired = seconds == points[parent]
    paired[parent[is_paired]] = best[is_paired]
    split_values = 2 * any_hand[: len(pairs)]
    for extra, place in enumerate(resplittable, start=len(pairs)):
        both = [place, extra]
        always = _with_resplits(pairs[place], unseen[place], any_hand[both], paired[both])
        split_values[place] = max(split_values[place], always)
    return Weighted(split_values)


def _with_resplits(pair: Pair, unseen: int, any_hand: Floats, paired: Floats) -> float:
    """Return the weighted value of splitting `pair`, and splitting again at every chance.

    `any_hand` is the value of one split hand with any second card, and `paired` its value with a
    mate. Each has two entries: for the shoe as it is, and with one mate fewer. For more mates gone,
    the straight line through the two is followed. `unseen` is the size of the pool.
    """

    def mate_next(mates: int, others: int) -> float:
        """Return the chance of a mate, once `mates` mates and `others` other cards are gone."""
        return max(0, pair.mates - mates) / (unseen - mates - others)

    def value_function(line: Floats, own: int) -> Callable[[int, int], float]:
        """Return a function that gives a hand's value once so many mates and others are gone.

        `line` is `any_hand` or `paired`, and `own` is how many mates the hand itself has drawn.
        """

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

    hand, hand_with_mate = value_function(any_hand, 0), value_function(paired, 1)

    def waiting_value(waiting: int, mates: int, others: int) -> float:
        """Return the value of `waiting` hands that still need a second card.

        So far `mates` resplits have been made, and `others` hands have drawn another card.
        """
        if not waiting or mates == pair.resplits:
            return waiting * hand(mates, others)
        chance = min(1, mate_next(mates, others))
        unpaired = hand(mates, others) - chance * hand_with_mate(mates, others)
        return (
            chance * waiting_value(waiting + 1, mates + 1, others)
            + unpaired
            + (1 - chance) * waiting_value(waiting - 1, mates, others + 1)
        )

    return waiting_value(2, 0, 0)
