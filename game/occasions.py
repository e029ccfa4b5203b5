"""Which rounds are worth celebrating, and in what words."""

from typing import NamedTuple

from game.hand import Outcome
from game.money import EVEN, Ratio
from game.payout import pays
from game.view import View

#: A win is big if it adds this share to the cash that the player had.
_BIG = Ratio(1, 3)
_LEAST_STREAK = 3


class Occasion(NamedTuple):
    title: str
    subtitle: str
    is_blackjack: bool
    is_big: bool


def occasion_of(view: View) -> Occasion | None:
    """For a round that has been paid. An ordinary win is none."""
    if view.net <= 0:
        return None
    before, outcomes = view.cash - view.net, [hand.outcome for hand in view.hands]
    big = view.net >= _BIG.of(before)
    size = "All in" if sum(hand.bet for hand in view.hands) == before else "Big win"
    if Outcome.BOTH_21 in outcomes:
        return Occasion("21 against 21", _paying(pays(view.rules, Outcome.BOTH_21)), False, big)
    if view.has_blackjack:
        bonus = view.rules.blackjack_pays
        plain = size if big else "An opening 21"
        with_bonus = bonus != EVEN and not view.insurance_net
        return Occasion("Blackjack", _paying(bonus) if with_bonus else plain, True, big)
    return Occasion("Big win", f"Cash up {view.net / before:.0%}", False, True) if big else None


def _paying(ratio: Ratio) -> str:
    return f"Pays {ratio.win} to {ratio.stake}"


def streak_words(streak: int, view: View) -> str:
    return f"{streak} wins in a row" if streak >= _LEAST_STREAK and view.net > 0 else ""
