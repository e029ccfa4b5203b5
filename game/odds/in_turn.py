"""Values at a table where hands are played in turn."""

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
from game.odds.positions import PLAYER, Floats, Positions, Weighted
from game.rules import Rules

# With fewer unseen cards than this, resplits are left out of the estimate.
_FEWEST_FOR_RESPLITS = 12
# A shortcut follows no line rarer than this, nor a hit that is this much worse with one deck.
_RARE = 1e-4
_FOOLISH = -0.1


class InTurnValues(NamedTuple):
    """For each position. A hand on 21 cannot draw, so there the last two are -inf."""

    stand: Weighted
    hit: Weighted
    double: Weighted


class Shortcut(NamedTuple):
    """Cuts short the lines that are rare, or that start with a foolish hit."""

    #: For each hand, about how much better a hit is than a stand, weighted.
    gain: Floats
    foolish: float

    @classmethod
    def of(cls, rules: Rules, shoe: Positions) -> "Shortcut":
        """As if drawing from `shoe` did not change its odds."""
        odds, weight = shoe.pool[0] / shoe.unseen[0], shoe.weight[0]
        stand = (dealer.payoffs(rules) @ dealer.finals(rules, shoe)[0])[np.minimum(TOTAL, 21)]
        best, gain = np.where(TOTAL > 21, -weight, stand), np.zeros(CODES)
        for hand in np.flatnonzero(TOTAL < 21)[::-1]:
            gain[hand] = odds @ best[NEXT[hand]] - stand[hand]
            best[hand] += max(0, gain[hand])
        return cls(gain, _FOOLISH / rules.decks**0.5)


def values(
    rules: Rules,
    positions: Positions,
    shortcut: Shortcut | None = None,
    reach: Floats | None = None,
) -> InTurnValues:
    """With every later choice played best. They are exact, unless there is a `shortcut`."""
    stand, live = dealer.stand(rules, positions), positions.total < 21
    hit, double = np.full((2, len(positions)), -np.inf)
    if shortcut and reach is not None:
        gain = shortcut.gain[positions.player]
        hit[live] = (stand + gain)[live]
        live &= (reach > _RARE) & (gain > shortcut.foolish)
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
            return hand_moves(
                rules, hand, hands + splits, bets - splits, card
            )  # any up card will do

        resplits = sum(Move.SPLIT in moves(card, splits) for splits in range(1, rules.max_hands))
        return cls(card.points, mates, resplits, tuple(moves(second, 1) for second in DECK[:10]))


def splits(
    rules: Rules, one_card: Positions, pairs: Sequence[Pair], shortcut: Shortcut | None = None
) -> Weighted:
    """For each pair, `one_card` has one of its two hands, before the second card.

    Each hand is played as if the other hands' cards had not been seen.
    """
    unseen = one_card.unseen.tolist()
    again = [
        place
        for place, pair in enumerate(pairs)
        if pair.resplits and pair.mates and unseen[place] >= _FEWEST_FOR_RESPLITS
    ]
    # A hand that may be split again is also valued with one more of the pair's cards gone.
    owners = np.array([*range(len(pairs)), *again])
    points = np.array([pair.points for pair in pairs])[owners]
    rows = one_card.rows[owners]
    rows[np.arange(len(pairs), len(rows)), points[len(pairs) :] - 1] -= 1

    draw = replace(one_card, rows=rows, rough=True).draw(PLAYER)
    ways = np.empty(len(draw.positions), int)
    ways[draw.children] = draw.parents  # no two rows lead to the same position
    seconds = HARD[draw.positions.player] - points[ways]
    hits, doubles = (
        np.array([[move in moves for moves in pair.moves] for pair in pairs])[
            owners[ways], seconds - 1
        ]
        for move in (Move.HIT, Move.DOUBLE)
    )
    best = np.empty(len(ways))
    best[~hits] = dealer.stand(rules, draw.positions[~hits])
    stand, hit, double = values(rules, draw.positions[hits], shortcut)
    best[hits] = np.max([stand, hit, np.where(doubles[hits], double, stand)], axis=0)

    any_hand, paired = draw.expect(best), np.zeros(len(rows))
    paired[ways[seconds == points[ways]]] = best[seconds == points[ways]]
    worth = 2 * any_hand[: len(pairs)]
    for extra, place in enumerate(again, start=len(pairs)):
        both = [place, extra]
        always = _with_resplits(pairs[place], unseen[place], any_hand[both], paired[both])
        worth[place] = max(worth[place], always)
    return Weighted(worth)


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
