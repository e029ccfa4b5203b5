"""This module argues for doubling: with one more card, the hand wins more than it loses."""

from game.coach.phrases import DOING, how_often, is_zero, looks_more, percent
from game.coach.reasons.case import Case
from game.moves import Move


def for_doubling(case: Case) -> str | None:
    """Return the reason to double, or None if one card does not win more often than it loses."""
    if case.chances.card_wins <= case.chances.card_loses:
        return None
    if case.rival is Move.HIT:
        return f"With one card you {_results(case)}: worth twice the bet, even with no more hits."
    return f"With one card you {_results(case)}. At twice the bet, that beats {DOING[case.rival]}."


def _results(case: Case) -> str:
    """Return how one more card turns out, such as "win 60% of the time and lose 33%"."""
    wins, loses = case.chances.card_wins, case.chances.card_loses
    if is_zero(loses):
        return "cannot lose"
    if looks_more(wins, loses):
        return f"{how_often('win', wins)} and lose {percent(loses)}"
    return "win a shade more than you lose"
