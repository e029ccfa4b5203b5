"""This module decides who wins a finished hand, and what that is worth."""

from game.hand import WINS, Hand, Outcome, Status
from game.money import EVEN, Ratio
from game.rules import Rules, Ties

#: The insurance stake, as a share of the bet.
INSURANCE_COSTS = Ratio(1, 2)
#: What the insurance stake wins against a dealer's blackjack.
INSURANCE_PAYS = Ratio(2, 1)
#: What 21 wins against the dealer's 21, at a table that plays together.
BOTH_21_PAYS = Ratio(2, 1)

#: What each outcome gains for its bet. A blackjack's odds come from the rules instead.
_PAYS = {outcome: EVEN if outcome in WINS else Ratio(-1, 1) for outcome in Outcome} | {
    Outcome.BOTH_21: BOTH_21_PAYS,
    Outcome.PUSH: Ratio(0, 1),
    Outcome.SURRENDER: Ratio(-1, 2),
}


def judge(rules: Rules, hand: Hand, dealer: Hand) -> Outcome:
    """Return the outcome of `hand` against the dealer's cards as they are now."""
    if hand.status is Status.SURRENDERED:
        return Outcome.SURRENDER
    return showdown(rules, hand.total, dealer.total, hand.natural, dealer.natural)


def showdown(
    rules: Rules, mine: int, theirs: int, my_natural: bool = False, their_natural: bool = False
) -> Outcome:
    """Return the outcome of a player's total, `mine`, against the dealer's, `theirs`.

    `my_natural` and `their_natural` say whether each total is an opening 21.
    """
    if mine > 21:
        return Outcome.BUST
    if mine == 21:
        if rules.together:
            return Outcome.BOTH_21 if theirs == 21 else Outcome.TWENTY_ONE
        if my_natural and not their_natural:
            return Outcome.BLACKJACK
    if theirs > 21:
        return Outcome.DEALER_BUST
    if their_natural and not my_natural:
        return Outcome.DEALER_BLACKJACK
    if mine > theirs:
        return Outcome.HIGHER
    if mine < theirs:
        return Outcome.LOWER
    return Outcome.PUSH if rules.ties is Ties.PUSH else Outcome.LOST_TIE


def pays(rules: Rules, outcome: Outcome) -> Ratio:
    """Return what an outcome gains for its bet. A loss is a negative ratio."""
    return rules.blackjack_pays if outcome is Outcome.BLACKJACK else _PAYS[outcome]


def net_of(rules: Rules, hand: Hand, dealer: Hand) -> int:
    """Return the cents that a finished hand wins against `dealer`, negative for a loss."""
    return pays(rules, judge(rules, hand, dealer)).of(hand.bet)


def against_natural(rules: Rules, my_natural: bool) -> float:
    """Return what an opening hand gains, per unit bet, when the dealer's two cards are 21."""
    outcome = showdown(rules, 21 if my_natural else 20, 21, my_natural, their_natural=True)
    return float(pays(rules, outcome))


def insurance_value(chance_of_ten: float) -> float:
    """Return the expected gain from insuring, per unit of the first bet.

    `chance_of_ten` is the probability that the dealer's second card counts 10.
    """
    return float(INSURANCE_COSTS) * (chance_of_ten * float(INSURANCE_PAYS) - (1 - chance_of_ten))
