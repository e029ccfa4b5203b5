"""Values at a table where every hit gives the dealer a card too."""

from typing import NamedTuple

import numpy as np

from game.odds import dealer
from game.odds.spots import DEALER, PLAYER, Floats, Spots
from game.odds.steady import Steady, kind
from game.rules import Rules

# A shortened search follows no line that is rarer than this, nor a hit that is this much worse.
_RARE, _FOOLISH = 2e-4, -0.2


class Values(NamedTuple):
    stand: Floats
    hit: Floats


def values(rules: Rules, spots: Spots, model: Steady | None = None) -> Values:
    """Weighted values of lone hands under 21. They are exact, unless a `model` cuts lines short."""
    return Values(dealer.stand(rules, spots), _hit(rules, spots, np.ones(len(spots)), model))


def _hit(rules: Rules, spots: Spots, reach: Floats, model: Steady | None) -> Floats:
    mine = spots.draw(PLAYER)
    alive = mine.spots.total <= 21
    theirs = mine.spots[alive].draw(DEALER)
    after = theirs.spots

    # Every hand that did not bust is counted as a win. `change` is what becomes of that.
    change = np.zeros(len(after))
    change[after.total == 21] = dealer.makes_21(after[after.total == 21])
    weight = after.weight
    live = (after.total < 21) & (weight > 0)
    if live.any():
        reach = theirs.spread(mine.spread(reach)[alive])
        change[live] = _best(rules, after[live], reach[live], model) - weight[live]
    outcome = mine.spots.weight * np.where(alive, 1, -1)
    outcome[alive] += theirs.expect(change)
    return mine.expect(outcome)


def _best(rules: Rules, spots: Spots, reach: Floats, model: Steady | None) -> Floats:
    stand = dealer.stand(rules, spots)
    if model is None:
        return np.maximum(stand, _hit(rules, spots, reach, None))
    gain = model.gain(kind(*spots.hand(DEALER)), kind(*spots.hand(PLAYER)))
    hit = stand + gain * spots.weight
    follow = (reach >= _RARE) & (gain > _FOOLISH)
    if follow.any():
        hit[follow] = _hit(rules, spots[follow], reach[follow], model)
    return np.maximum(stand, hit)


def split(rules: Rules, one_card: Spots, model: Steady) -> Floats:
    """Estimated weighted values of splits: twice a lone hand, less the toll of moving together."""
    draw = one_card.draw(PLAYER)
    hands = draw.spots
    outcome = hands.weight.copy()  # 21 wins at once
    live = hands.total < 21
    outcome[live] = _best(rules, hands[live], draw.spread(np.ones(len(one_card)))[live], model)
    pairs = zip(kind(*one_card.hand(DEALER)), kind(*one_card.hand(PLAYER)), strict=True)
    tolls = np.array([model.split_toll(*pair) for pair in pairs])
    splits: Floats = 2 * draw.expect(outcome) - tolls * one_card.weight
    return splits
