"""The plain facts behind a decision's values, for the coach to argue from."""

import numpy as np

from game.odds import Chances, dealer
from game.odds.positions import DEALER, PLAYER, Floats, Positions
from game.rules import Rules


def chances_of(rules: Rules, positions: Positions) -> Chances:
    def mean(weighted: Floats) -> float:
        return positions.plain(weighted.mean())

    draw = positions.draw(PLAYER)
    after = draw.positions
    busts = after.total > 21
    wins, loses, at_once = _after_a_card(rules, after)
    change = after.total[draw.children] - positions.total[draw.parents]
    ways = draw.chances * after.weight[draw.children] * ~busts[draw.children] / len(positions)
    finals = dealer.finals(rules, positions)
    stand_wins, stand_loses = _against(rules, positions, finals)
    return Chances(
        stand_wins=mean(stand_wins),
        stand_loses=mean(stand_loses),
        dealer_busts=mean(finals[:, dealer.BUST]),
        card_wins=mean(draw.expect(wins)),
        card_loses=mean(draw.expect(loses)),
        card_busts=positions.plain(draw.expect(after.weight * busts).max()),
        card_raises=positions.plain(ways[change > 0].sum()),
        card_lowers=positions.plain(ways[change < 0].sum()),
        dealer_blackjack=mean(finals[:, dealer.NATURAL]),
        card_wins_at_once=mean(draw.expect(at_once)),
    )


def _standing(rules: Rules, positions: Positions) -> tuple[Floats, Floats]:
    """The weighted chances of a win and of a loss."""
    return _against(rules, positions, dealer.finals(rules, positions))


def _against(rules: Rules, positions: Positions, finals: Floats) -> tuple[Floats, Floats]:
    payoffs = dealer.payoffs(rules)[positions.total]
    return (finals * (payoffs > 0)).sum(axis=1), (finals * (payoffs < 0)).sum(axis=1)


def _after_a_card(rules: Rules, after: Positions) -> tuple[Floats, Floats, Floats]:
    """For hands that take no more: the weighted chances of a win, a loss, and a win at once."""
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
