"""This module argues for doubling: with one more card, the hand wins more than it loses."""

from game.coach.phrases import DOING, how_often, is_zero, looks_more
from game.coach.reasons.case import Case
from game.moves import Move


def for_doubling(case: Case) -> str | None:
    """Return the reason to double, or None if one card does not win more often than it loses."""
    wins, loses = case.chances.card_wins, case.chances.card_loses
    if wins <= loses:
        return None
    if is_zero(loses):
        results = "cannot lose"
    elif looks_more(wins, loses):
        results = f"{how_often('win', wins)} and lose {max(1, round(100 * loses))}"
    else:
        results = "win a little more often than you lose"
    if case.rival is Move.HIT:
        return f"With just one card you {results}, so doubling your bet earns more than hitting."
    return f"With one card you {results}. At twice the bet, that beats {DOING[case.rival]}."
