"""This module computes the probabilities that the coach uses to explain a decision."""

import numpy as np

from game.odds import Chances, dealer
from game.odds.positions import DEALER, PLAYER, Floats, Positions
from game.rules import Rules


def chances_of(rules: Rules, positions: Positions) -> Chances:
    """Return the chances behind a decision. `positions` has a row for each live hand."""

    def mean_chance(weighted: Floats) -> float:
        return positions.unweighted(weighted.mean())

    draw = positions.draw(PLAYER)
    after = draw.positions
    busts = after.total > 21
    wins, loses, at_once = _after_a_card(rules, after)
    change = after.total[draw.children] - positions.total[draw.parents]
    ways = draw.chances * after.weight[draw.children] * ~busts[draw.children] / len(positions)
    finals = dealer.finals(rules, positions)
    stand_wins, stand_loses = _win_and_loss(rules, positions, finals)
    return Chances(
        stand_wins=mean_chance(stand_wins),
        stand_loses=mean_chance(stand_loses),
        dealer_busts=mean_chance(finals[:, dealer.BUST]),
        card_wins=mean_chance(draw.expect(wins)),
        card_loses=mean_chance(draw.expect(loses)),
        card_busts=positions.unweighted(draw.expect(after.weight * busts).max()),
        card_raises=positions.unweighted(ways[change > 0].sum()),
        card_lowers=positions.unweighted(ways[change < 0].sum()),
        dealer_blackjack=mean_chance(finals[:, dealer.NATURAL]),
        card_wins_at_once=mean_chance(draw.expect(at_once)),
    )


def _standing(rules: Rules, positions: Positions) -> tuple[Floats, Floats]:
    """Return each position's weighted chances of a win and of a loss on standing."""
    return _win_and_loss(rules, positions, dealer.finals(rules, positions))


def _win_and_loss(rules: Rules, positions: Positions, finals: Floats) -> tuple[Floats, Floats]:
    """Return each position's weighted chances of a win and a loss, given the dealer's `finals`."""
    payoffs = dealer.payoffs(rules)[positions.total]
    return (finals * (payoffs > 0)).sum(axis=1), (finals * (payoffs < 0)).sum(axis=1)


def _after_a_card(rules: Rules, after: Positions) -> tuple[Floats, Floats, Floats]:
    """Return the weighted chances of a win, a loss and a win on the spot, for hands just hit.

    The hands take no more cards. Where hits deal to the dealer too, that card is still to come.
    """
    wins, at_once = np.zeros((2, len(after)))
    loses, alive = after.weight.copy(), after.total <= 21
    if not rules.together:
        wins[alive], loses[alive] = _standing(rules, after[alive])
        return wins, loses, at_once
    theirs = after[alive].draw(DEALER)
    undecided = theirs.positions.total < 21
    later_wins, later_loses = _standing(rules, theirs.positions)
    at_once[alive] = after.weight[alive] - theirs.expect(theirs.positions.weight * undecided)
    wins[alive] = at_once[alive] + theirs.expect(later_wins * undecided)
    loses[alive] = theirs.expect(later_loses * undecided)
    return wins, loses, at_once
