"""This module argues for and against surrender, which gives up half the bet."""

from game.coach.phrases import DOING, cents, how_often, is_zero
from game.coach.reasons.case import Case
from game.moves import Move


def for_surrendering(case: Case) -> str:
    """Return the reason why surrender beats playing the hand."""
    standing = how_often("wins", case.chances.stand_wins, only=True)
    return f"Standing {standing}, and {_other_way_out(case)}. Surrender saves half your bet."


def _other_way_out(case: Case) -> str:
    """Return a clause on why hitting or splitting would not rescue the hand."""
    if case.rival is Move.SPLIT:
        return "splitting risks two bets"
    if is_zero(1 - case.chances.card_busts):
        return "any hit busts you"
    return "most hits bust you" if case.hit_usually_busts else "a hit helps too little"


def against_surrendering(case: Case, move: Move) -> str:
    """Return the reason why playing on with `move` beats surrender."""
    doing, value = DOING[move], case.values[move]
    if value >= 0:
        return f"On average {doing} loses nothing here, while surrender gives up half your bet."
    loss, half = cents(value), cents(case.values[Move.SURRENDER])
    if loss == half:
        return f"You are behind, but on average {doing} loses a shade less than surrendering half."
    safe = move is Move.HIT and is_zero(case.chances.card_busts)
    opening = "No card can bust you, and" if safe else "You are behind, but"
    return f"{opening} {doing} loses only {loss} per $1 on average. Surrender loses {half}."
