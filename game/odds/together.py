"""Values at a table where every hit gives the dealer a card too."""

from typing import NamedTuple

import numpy as np

from game.odds import dealer
from game.odds.hands import NEXT, TOTAL
from game.odds.infinite_deck import InfiniteDeck
from game.odds.positions import DEALER, PLAYER, Floats, Positions, Weighted
from game.payout import BOTH_21_PAYS
from game.rules import Rules

# A shortened search follows no line that is rarer than this, nor a hit that is this much worse.
_RARE = 2e-4
_FOOLISH = -0.2


class TogetherValues(NamedTuple):
    stand: Weighted
    hit: Weighted


def values(rules: Rules, positions: Positions, model: InfiniteDeck | None = None) -> TogetherValues:
    """Of lone hands under 21. They are exact, unless a `model` cuts lines short."""
    reach = np.ones(len(positions))
    return TogetherValues(dealer.stand(rules, positions), _hit(rules, positions, reach, model))


def _hit(rules: Rules, positions: Positions, reach: Floats, model: InfiniteDeck | None) -> Weighted:
    mine = positions.draw(PLAYER)
    alive = mine.positions.total <= 21
    theirs = mine.positions[alive].draw(DEALER)
    after = theirs.positions

    # Every hand that did not bust is counted as a win. `change` is what becomes of that.
    change = np.zeros(len(after))
    both_21 = after[after.total == 21].chance_of_hole(TOTAL[NEXT] == 21)
    change[after.total == 21] = both_21 * (float(BOTH_21_PAYS) - 1)
    weight = after.weight
    live = (after.total < 21) & (weight > 0)
    if live.any():
        reach = theirs.reach_after(mine.reach_after(reach)[alive])
        change[live] = _best(rules, after[live], reach[live], model) - weight[live]
    outcome = mine.positions.weight * np.where(alive, 1, -1)
    outcome[alive] += theirs.expect(change)
    return mine.expect(outcome)


def _best(rules: Rules, positions: Positions, reach: Floats, model: InfiniteDeck | None) -> Floats:
    stand = dealer.stand(rules, positions)
    if model is None:
        return np.maximum(stand, _hit(rules, positions, reach, None))
    gain = model.gain(positions.dealer, positions.player)
    hit = stand + gain * positions.weight
    follow = (reach >= _RARE) & (gain > _FOOLISH)
    if follow.any():
        hit[follow] = _hit(rules, positions[follow], reach[follow], model)
    return np.maximum(stand, hit)


def split(rules: Rules, one_card: Positions, model: InfiniteDeck) -> Weighted:
    """An estimate: twice a lone hand, less the toll of moving together."""
    draw = one_card.draw(PLAYER)
    hands = draw.positions
    outcome = hands.weight.copy()  # 21 wins at once
    live = hands.total < 21
    outcome[live] = _best(rules, hands[live], draw.reach_after(np.ones(len(one_card)))[live], model)
    pairs = zip(one_card.dealer, one_card.player, strict=True)
    tolls = np.array([model.split_toll(*pair) for pair in pairs])
    return Weighted(2 * draw.expect(outcome) - tolls * one_card.weight)
