"""This module argues for or against insurance and even money, from the chance of a blackjack."""

from game.coach.advice import Advice
from game.coach.phrases import percent
from game.moves import Move
from game.payout import INSURANCE_COSTS, INSURANCE_PAYS
from game.result_words import is_even_money

#: The chance of a dealer's blackjack at which insurance neither wins nor loses on average.
_BREAK_EVEN = 1 / (float(INSURANCE_PAYS) + 1)


def on_insurance(advice: Advice) -> str:
    """Return the reason to take or to decline insurance or even money, whichever is best."""
    # The chance is read back from the side bet's value, which is linear in it.
    value_per_unit_staked = advice.odds.values[Move.INSURE] / float(INSURANCE_COSTS)
    blackjack_chance = (value_per_unit_staked + 1) * _BREAK_EVEN
    chance, needed = percent(blackjack_chance), percent(_BREAK_EVEN)
    take = advice.best is Move.INSURE
    if is_even_money(advice.view):
        waiting = f"holding out for {advice.view.rules.blackjack_pays}"
        choice = f"a sure win beats {waiting}" if take else f"{waiting} beats even money"
        return f"The chance that the dealer has blackjack too is {chance}, so {choice}."
    figure = "just" if chance == needed else f"{chance},"
    against = f"{'above' if take else 'short of'} the {needed} it needs to pay off"
    return f"Insurance bets on a dealer blackjack. The chance is {figure} {against}."
