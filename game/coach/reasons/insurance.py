"""The cases for and against insurance and even money: how likely the dealer's blackjack is."""

from game.coach.advice import Advice
from game.coach.phrases import percent
from game.moves import Move
from game.payout import INSURANCE_COSTS, INSURANCE_PAYS
from game.result_words import is_even_money

_BREAK_EVEN = 1 / (float(INSURANCE_PAYS) + 1)


def on_insurance(advice: Advice) -> str:
    blackjack = (advice.odds.values[Move.INSURE] / float(INSURANCE_COSTS) + 1) * _BREAK_EVEN
    chance, needed = percent(blackjack), percent(_BREAK_EVEN)
    take = advice.best is Move.INSURE
    if is_even_money(advice.view):
        waiting = f"holding out for {advice.view.rules.blackjack_pays}"
        choice = f"a sure win beats {waiting}" if take else f"{waiting} beats even money"
        return f"The chance that the dealer has blackjack too is {chance}, so {choice}."
    figure = "just" if chance == needed else f"{chance},"
    against = f"{'above' if take else 'short of'} the {needed} it needs to pay off"
    return f"Insurance bets on a dealer blackjack. The chance is {figure} {against}."
