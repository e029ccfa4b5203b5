"""This module values the moves at a table that plays together, where a hit deals the dealer too.

There a hand wins on the spot if it makes 21 or the dealer busts. The search works as the one in
`in_turn` does, but each step draws two cards: the player's, and then the dealer's.
"""

from typing import NamedTuple

import numpy as np

from game.odds import dealer
from game.odds.hands import NEXT, TOTAL
from game.odds.infinite_deck import InfiniteDeck
from game.odds.positions import DEALER, PLAYER, Floats, Positions, Weighted
from game.payout import BOTH_21_PAYS
from game.rules import Rules

#: A search with a model does not go beyond a position whose chance of being reached is below this.
_RARE = 2e-4
#: Nor does it search a hit that gains less than this over standing, per unit bet.
_CLEARLY_BAD = -0.2


class TogetherValues(NamedTuple):
    """These are the weighted values of the two moves, with one entry for each position."""

    stand: Weighted
    hit: Weighted


def values(rules: Rules, positions: Positions, model: InfiniteDeck | None = None) -> TogetherValues:
    """Return the weighted values of standing and hitting, for single hands under 21.

    They are exact, unless a `model` is given to estimate the hits that are rare or clearly bad.
    """
    reach = np.ones(len(positions))
    return TogetherValues(dealer.stand(rules, positions), _hit(rules, positions, reach, model))


def _hit(rules: Rules, positions: Positions, reach: Floats, model: InfiniteDeck | None) -> Weighted:
    """Return the weighted value of a hit in each position, whose chance of arising is `reach`."""
    mine = positions.draw(PLAYER)
    alive = mine.positions.total <= 21
    theirs = mine.positions[alive].draw(DEALER)
    after = theirs.positions

    # Every hand that did not bust is first counted as a win, which is right if the dealer busts.
    # `change` corrects that for the hands that play on, and for 21 against 21.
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
    """Return the weighted value of the better of standing and hitting in each position."""
    stand = dealer.stand(rules, positions)
    if model is None:
        return np.maximum(stand, _hit(rules, positions, reach, None))
    gain = model.gain(positions.dealer, positions.player)
    hit = stand + gain * positions.weight
    follow = (reach >= _RARE) & (gain > _CLEARLY_BAD)
    if follow.any():
        hit[follow] = _hit(rules, positions[follow], reach[follow], model)
    return np.maximum(stand, hit)


def split(rules: Rules, one_card: Positions, model: InfiniteDeck) -> Weighted:
    """Return an estimate of the weighted value of each split.

    `one_card` has a row for each pair: one of its hands, before the second card. The estimate is
    twice that hand's value, less a penalty, because at this table one hit or stand goes to both
    hands. `model` supplies that penalty. `positions.py` defines a weighted value.
    """
    draw = one_card.draw(PLAYER)
    hands = draw.positions
    outcome = hands.weight.copy()  # 21 wins at once
    live = hands.total < 21
    outcome[live] = _best(rules, hands[live], draw.reach_after(np.ones(len(one_card)))[live], model)
    pairs = zip(one_card.dealer, one_card.player, strict=True)
    penalties = np.array([model.split_penalty(*pair) for pair in pairs])
    return Weighted(2 * draw.expect(outcome) - penalties * one_card.weight)
