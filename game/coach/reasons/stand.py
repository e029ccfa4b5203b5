"""This module argues for standing, from what the hand has and what another move would risk."""

from game.coach.phrases import how_often, is_zero, looks_more
from game.coach.reasons.case import Case
from game.coach.reasons.surrender import against_surrendering
from game.moves import Move


def for_standing(case: Case) -> str | None:
    """Return why standing beats the case's rival move, or None if standing is sure to lose."""
    if is_zero(1 - case.chances.stand_loses):
        return None
    if case.rival is Move.SURRENDER:
        return against_surrendering(case, Move.STAND)
    if case.two_hands:
        return _with_two_hands(case)
    return f"{_merit(case)}. {_OBJECTIONS[case.rival](case)}."


def _merit(case: Case) -> str:
    """Return a sentence on the hand as it is."""
    chances = case.chances
    if case.needs_a_bust and case.dealer_busts_often:
        dealer = case.view.dealer.total
        who = f"Starting from {dealer}, the dealer" if case.weak_dealer else "The dealer"
        return f"{who} {how_often('busts', chances.dealer_busts)}"
    if chances.stand_wins < 0.5 and looks_more(0.5, chances.stand_loses):
        return f"Your {case.hand} {how_often('wins or ties', 1 - chances.stand_loses)}"
    return f"Your {case.hand} {how_often('wins', chances.stand_wins, only=True)}"


def _against_hitting(case: Case) -> str:
    """Return a sentence on what is wrong with a hit."""
    chances = case.chances
    if is_zero(1 - chances.card_busts):
        return "Any hit would bust you"
    if case.needs_a_bust and case.dealer_busts_often and not is_zero(chances.card_busts):
        return "A hit could bust you first, so let the dealer take the risk"
    if not is_zero(chances.card_busts):
        return f"A hit {how_often('busts you', chances.card_busts)}, and loses more"
    if chances.card_lowers > chances.card_raises:
        return "A hit is more likely to lower your total than to raise it"
    if case.view.rules.together:
        return "A hit deals the dealer a card too, and does worse"
    return "A hit cannot bust you, but it does worse"


def _against_doubling(case: Case) -> str:
    """Return a sentence on why doubling does worse than standing."""
    if case.hit_usually_busts:
        return "Doubling risks twice the money on a card that usually busts you"
    return "Doubling risks twice the money on a card that may spoil your hand"


def _against_splitting(case: Case) -> str:
    """Return a sentence on why splitting does worse than standing."""
    if case.values[Move.STAND] < 0:
        return f"Splitting risks two bets on a poor start of {case.split_start}"
    return f"Splitting gives that up for two weaker hands that start from {case.split_start}"


def _with_two_hands(case: Case) -> str:
    """Return the reason to stand where a hit would go to both hands of a split."""
    if case.hit_usually_busts:
        busts = how_often("goes bust", case.chances.card_busts)
        return f"A hit goes to both hands, and your {case.hand} then {busts}."
    return "A hit goes to both hands and to the dealer, and it hurts more than it helps."


#: For each rival to standing but surrender, the function that says what is wrong with it.
_OBJECTIONS = {
    Move.HIT: _against_hitting,
    Move.DOUBLE: _against_doubling,
    Move.SPLIT: _against_splitting,
}
