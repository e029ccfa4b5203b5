"""This module argues for and against surrender, which gives up half the bet."""

from game.coach.phrases import DOING, how_often
from game.coach.reasons.case import Case
from game.moves import Move


def for_surrendering(case: Case) -> str:
    """Return the reason why surrender beats the case's rival move."""
    if case.rival is Move.STAND:
        drawback = f"Standing {how_often('wins', case.chances.stand_wins, only=True)}"
    elif case.rival is Move.HIT:
        drawback = f"If you hit, you {how_often('win', case.chances.card_wins, only=True)}"
    else:
        drawback = f"{DOING[case.rival].capitalize()} risks a second bet on a losing hand"
    return f"{drawback}. It costs less to surrender, and keep half your bet."


def against_surrendering(case: Case, move: Move) -> str:
    """Return the reason why playing on with `move` beats surrender."""
    if case.values[move] >= 0:
        return f"Surrender gives up half your bet, and {DOING[move]} here makes money."
    playing_on = DOING[move].capitalize()
    return f"Surrender gives up half your bet. {playing_on} wins often enough to cost less."
