"""Who wins a finished hand, and what that is worth."""

from game.hand import WINS, Hand, Outcome, Status
from game.money import Ratio
from game.rules import Rules

INSURANCE_PAYS = Ratio(2, 1)
BOTH_21_PAYS = Ratio(2, 1)


def judge(rules: Rules, hand: Hand, dealer: Hand) -> Outcome:
    """The outcome of `hand` against the dealer's cards as they are now."""
    mine, theirs = hand.total, dealer.total
    if mine > 21:
        return Outcome.BUST
    if hand.status is Status.SURRENDERED:
        return Outcome.SURRENDER
    if mine == 21:
        if rules.together:
            return Outcome.BOTH_21 if theirs == 21 else Outcome.TWENTY_ONE
        if hand.natural and not dealer.natural:
            return Outcome.BLACKJACK
    if theirs > 21:
        return Outcome.DEALER_BUST
    if mine > theirs:
        return Outcome.HIGHER
    if mine < theirs:
        return Outcome.DEALER_BLACKJACK if dealer.natural else Outcome.LOWER
    return Outcome.PUSH if rules.ties == "push" else Outcome.LOST_TIE


def net(rules: Rules, outcome: Outcome, bet: int) -> int:
    """What a hand gains or loses, in cents."""
    if outcome in WINS:
        if outcome is Outcome.BLACKJACK:
            return rules.blackjack_pays.of(bet)
        return BOTH_21_PAYS.of(bet) if outcome is Outcome.BOTH_21 else bet
    if outcome is Outcome.SURRENDER:
        return bet // 2 - bet
    return 0 if outcome is Outcome.PUSH else -bet


def insurance_stake(bet: int) -> int:
    return bet // 2
