"""This module argues for or against insurance and even money, from the chance of a blackjack."""

from game.coach.advice import Advice
from game.coach.phrases import how_often, times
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
    take = advice.advised is Move.INSURE
    if is_even_money(advice.view):
        waiting = f"waiting to be paid {advice.view.rules.blackjack_pays}"
        choice = f"even money beats {waiting}" if take else f"{waiting} beats even money"
        return f"The dealer {how_often('has blackjack too', blackjack_chance)}, so {choice}."
    needs = f"Insurance makes money only if the dealer has blackjack over {times(_BREAK_EVEN)}"
    if times(blackjack_chance) == times(_BREAK_EVEN):
        return f"{needs}. Here it is just {'over' if take else 'short of'} that."
    return f"{needs}. Here the dealer {how_often('has it', blackjack_chance)}."
