"""This module decides which rounds are worth celebrating, and in what words."""

from typing import NamedTuple

from game.hand import Outcome
from game.money import EVEN, Ratio
from game.payout import pays
from game.view import View

#: A win is big if it adds this share to the cash that the player had.
_BIG_WIN = Ratio(1, 3)
#: A run of wins is mentioned from this length up.
_SHORTEST_STREAK = 3


class Occasion(NamedTuple):
    """An occasion is a win worth celebrating, with the two lines that announce it."""

    title: str
    subtitle: str
    is_blackjack: bool
    #: Whether the win added at least a third to the player's cash.
    is_big: bool


def occasion_of(view: View) -> Occasion | None:
    """Return the occasion for a paid round, or None for a loss, a push or an ordinary win."""
    if view.net <= 0:
        return None
    before = view.cash - view.net
    outcomes = [hand.outcome for hand in view.hands]
    big = view.net >= _BIG_WIN.of(before)
    size = "All in" if sum(hand.bet for hand in view.hands) == before else "Big win"
    if Outcome.BOTH_21 in outcomes:
        subtitle = _paying(pays(view.rules, Outcome.BOTH_21))
        return Occasion("21 against 21", subtitle, is_blackjack=False, is_big=big)
    if view.has_blackjack:
        bonus = view.rules.blackjack_pays
        plain = size if big else "An opening 21"
        with_bonus = bonus != EVEN and not view.insurance_net
        subtitle = _paying(bonus) if with_bonus else plain
        return Occasion("Blackjack", subtitle, is_blackjack=True, is_big=big)
    if big:
        return Occasion(
            "Big win", f"Cash up {view.net / before:.0%}", is_blackjack=False, is_big=True
        )
    return None


def _paying(ratio: Ratio) -> str:
    return f"Pays {ratio.win} to {ratio.stake}"


def streak_words(streak: int) -> str:
    """Return words such as "3 wins in a row", or "" if the run is short."""
    return f"{streak} wins in a row" if streak >= _SHORTEST_STREAK else ""
