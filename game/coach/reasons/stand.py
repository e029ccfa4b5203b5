"""This module argues for standing, from what the hand has and what another move would risk."""

from game.coach.phrases import how_often, is_zero, looks_more, percent
from game.coach.reasons.case import NEGLIGIBLE, Case
from game.coach.reasons.surrender import against_surrendering
from game.moves import Move

#: A hand that wins with at least this chance is worth praising for it.
_FAIR_CHANCE = 0.45
#: A hit's chance of busting is reason enough if it exceeds standing's of losing by this much.
_CONVINCING_MARGIN = 0.1


def for_standing(case: Case) -> str | None:
    """Return why standing beats the case's rival move, or None if standing is sure to lose."""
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
    """Return a sentence in favour of the hand as it is, or None if there is little to say."""
    chances = case.chances
    if case.needs_a_bust:
        return _dealer_busts(case) if case.dealer_busts_often else None
    if chances.stand_wins < 0.5 and looks_more(0.5, chances.stand_loses):
        return f"Your {case.hand} {how_often('wins or ties', 1 - chances.stand_loses)}"
    if chances.stand_wins >= _FAIR_CHANCE:
        return f"As it is, your {case.hand} {how_often('wins', chances.stand_wins)}"
    return None


def _dealer_busts(case: Case) -> str:
    """Return a sentence, with no full stop, on how often the dealer busts."""
    who = f"The dealer’s {case.view.dealer.total} is weak and" if case.weak_dealer else "The dealer"
    return f"{who} {how_often('busts', case.chances.dealer_busts)}"


def _against_hitting(case: Case) -> str:
    """Return a clause on what is wrong with a hit, such as "any hit would bust you"."""
    chances = case.chances
    if is_zero(1 - chances.card_busts):
        return "any hit would bust you"
    if case.hit_usually_busts and chances.card_busts > chances.stand_loses + _CONVINCING_MARGIN:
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
    """Return how a sentence on a hit ends, such as "wins just 20%" or "does worse overall".

    One card's chance is quoted only where a second card would add nothing to it.
    """
    chances = case.chances
    one_card_value = chances.card_wins - chances.card_loses
    one_card_is_all = case.values[Move.HIT] - one_card_value < NEGLIGIBLE
    if not (one_card_is_all and looks_more(chances.stand_wins, chances.card_wins)):
        return "does even worse" if _merit(case) is None else "does worse overall"
    wins = chances.card_wins
    return "never wins" if is_zero(wins) else f"wins just {percent(wins)}"


def _against_doubling(case: Case) -> str:
    """Return a clause on why doubling does worse than standing."""
    chances = case.chances
    if chances.stand_wins >= 0.5 and looks_more(chances.stand_wins, chances.card_wins):
        return f"doubling forces a card, and then you win {percent(chances.card_wins)}"
    return "doubling stakes more on a card that may spoil it"


def _against_splitting(case: Case) -> str:
    """Return a clause on why splitting does worse than standing."""
    if case.values[Move.STAND] < 0:
        return f"splitting risks two bets on a poor start of {case.split_start}"
    return f"splitting trades it for two weaker hands that start from {case.split_start}"


def _against_surrendering(case: Case) -> str:
    """Return a clause on why the hand is too good to surrender."""
    hits = ", and most hits bust you" if case.hit_usually_busts else ""
    return f"that is too good to surrender{hits}"


def _with_two_hands(case: Case) -> str:
    """Return the reason to stand where a hit would go to both hands of a split."""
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


#: For each rival to standing, the function that says what is wrong with it.
_OBJECTIONS = {
    Move.HIT: _against_hitting,
    Move.DOUBLE: _against_doubling,
    Move.SPLIT: _against_splitting,
    Move.SURRENDER: _against_surrendering,
}
