"""Values at a table where hands are played in turn."""

from collections.abc import Callable
from functools import cache
from typing import NamedTuple

import numpy as np

from game.odds import dealer
from game.odds.spots import PLAYER, Floats, Spots
from game.rules import Rules

# With fewer unseen cards than this, resplits are left out of the estimate.
_FEWEST_FOR_RESPLITS = 12


class Values(NamedTuple):
    """Weighted values for each spot. A hand on 21 cannot draw, so there the last two are -inf."""

    stand: Floats
    hit: Floats
    double: Floats


def values(rules: Rules, spots: Spots) -> Values:
    """Exact, with every later choice played best."""
    hit, double = np.full((2, len(spots)), -np.inf)
    live = spots.total < 21
    if live.any():
        draw = spots[live].draw(PLAYER)
        alive = draw.spots.total <= 21
        later = values(rules, draw.spots[alive])
        stood = -draw.spots.weight
        stood[alive] = later.stand
        double[live] = 2 * draw.expect(stood)
        stood[alive] = np.maximum(later.stand, later.hit)
        hit[live] = draw.expect(stood)
    return Values(dealer.stand(rules, spots), hit, double)


class Pair(NamedTuple):
    """A pair that is about to be split."""

    points: int
    #: How many unseen cards would pair with it again.
    mates: int
    #: How many more hands the table and the cash allow, after this split.
    resplits: int
    may_double: bool


def split(rules: Rules, one_card: Spots, pair: Pair) -> float:
    """The weighted value of a split. `one_card` is one of the two hands, before its second card.

    Each hand is played as if the other hands' cards had not been seen.
    """
    one_card_only = pair.points == 1 and rules.split_aces == "one-card"
    unseen = int(one_card.pool.sum())
    resplits = pair.resplits if pair.mates and unseen >= _FEWEST_FOR_RESPLITS else 0
    rows = np.repeat(one_card.rows, 2 if resplits and not one_card_only else 1, axis=0)
    rows[1:, pair.points - 1] -= 1  # the same hand, with one more of the pair's cards gone

    draw = Spots(rows, one_card.banned, rough=True).draw(PLAYER)
    hands = draw.spots
    if one_card_only:
        return 2 * float(draw.expect(dealer.stand(rules, hands))[0])
    options = values(rules, hands)
    doubles = [
        pair.may_double and rules.doubles_on(total, total != hard)
        for total, hard in zip(hands.total.tolist(), hands.hand(PLAYER)[0].tolist(), strict=True)
    ]
    best = np.max([options.stand, options.hit, np.where(doubles, options.double, -np.inf)], axis=0)
    any_hand = draw.expect(best)
    if not resplits:
        return 2 * float(any_hand[0])
    paired = best[draw.children[draw.cards == pair.points]]
    return max(2 * float(any_hand[0]), _with_resplits(pair, unseen, any_hand, paired))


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
