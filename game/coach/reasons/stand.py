"""The case for standing: what the hand has already, and what the rival would do to it."""

from game.coach.phrases import how_often, is_zero, looks_more, percent
from game.coach.reasons.case import ALIKE, Case
from game.coach.reasons.surrender import against_surrendering
from game.moves import Move

#: A hand that wins this often needs no apology.
_FAIR_CHANCE = 0.45
#: By this much, a hit must bust more often than standing loses for that alone to convince.
_PLAINLY = 0.1


def for_standing(case: Case) -> str | None:
    chances = case.chances
    if is_zero(1 - chances.stand_loses):
        return None
    if case.two_hands:
        return _with_two_hands(case)
    if case.rival is Move.SURRENDER and chances.stand_loses > 0.5:
        return against_surrendering(case, Move.STAND)
    objection = _OBJECTIONS[case.rival](case)
    if merit := _merit(case):
        return f"{merit}. {objection[0].upper()}{objection[1:]}."
    return f"Your {case.hand} {how_often('wins', chances.stand_wins, only=True)}, but {objection}."


def _merit(case: Case) -> str | None:
    chances = case.chances
    if case.needs_a_bust:
        return _dealer_busts(case) if case.dealer_busts_often else None
    if chances.stand_wins < 0.5 and looks_more(0.5, chances.stand_loses):
        return f"Your {case.hand} {how_often('wins or ties', 1 - chances.stand_loses)}"
    if chances.stand_wins >= _FAIR_CHANCE:
        return f"As it is, your {case.hand} {how_often('wins', chances.stand_wins)}"
    return None


def _dealer_busts(case: Case) -> str:
    who = f"The dealer’s {case.view.dealer.total} is weak and" if case.weak_dealer else "The dealer"
    return f"{who} {how_often('busts', case.chances.dealer_busts)}"


def _against_hitting(case: Case) -> str:
    chances = case.chances
    if is_zero(1 - chances.card_busts):
        return "any hit would bust you"
    if case.hit_usually_busts and chances.card_busts > chances.stand_loses + _PLAINLY:
        return f"a hit {how_often('busts you', chances.card_busts)}"
    if not is_zero(chances.card_busts):
        risk = "usually busts you" if case.hit_usually_busts else "may bust you"
        return f"a hit {risk}, and {_what_a_hit_wins(case)}"
    if chances.card_lowers > chances.card_raises:
        return "a hit is more likely to lower it than to raise it"
    if case.view.rules.together:
        return "a hit deals the dealer a card too, and does worse"
    return "even a safe hit does worse with these cards"


def _what_a_hit_wins(case: Case) -> str:
    """One card's chance is quoted only where a second card would add nothing to it."""
    chances = case.chances
    fair = case.values[Move.HIT] - (chances.card_wins - chances.card_loses) < ALIKE
    if not (fair and looks_more(chances.stand_wins, chances.card_wins)):
        return "does even worse" if _merit(case) is None else "does worse overall"
    wins = chances.card_wins
    return "never wins" if is_zero(wins) else f"wins just {percent(wins)}"


def _against_doubling(case: Case) -> str:
    chances = case.chances
    if chances.stand_wins >= 0.5 and looks_more(chances.stand_wins, chances.card_wins):
        return f"doubling forces a card, and then you win {percent(chances.card_wins)}"
    return "doubling stakes more on a card that may spoil it"


def _against_splitting(case: Case) -> str:
    if case.values[Move.STAND] < 0:
        return f"splitting risks two bets on a poor start of {case.split_start}"
    return f"splitting trades it for two weaker hands that start from {case.split_start}"


def _against_surrendering(case: Case) -> str:
    hits = ", and most hits bust you" if case.hit_usually_busts else ""
    return f"that is too good to surrender{hits}"


def _with_two_hands(case: Case) -> str:
    chances = case.chances
    if case.hit_usually_busts:
        busts = how_often("goes bust", chances.card_busts)
        return f"A hit goes to both hands, and your {case.hand} then {busts}. Standing does better."
    if case.dealer_busts_often:
        return f"{_dealer_busts(case)}. A hit goes to both hands, and does worse."
    if chances.stand_wins >= _FAIR_CHANCE:
        wins = how_often("wins", chances.stand_wins)
        return f"Across both hands, standing {wins}. Hitting them both does worse."
    return "A hit goes to both hands and to the dealer, and on balance it hurts more than it helps."


_OBJECTIONS = {
    Move.HIT: _against_hitting,
    Move.DOUBLE: _against_doubling,
    Move.SPLIT: _against_splitting,
    Move.SURRENDER: _against_surrendering,
}
