"""This module argues for hitting."""

from game.coach.phrases import how_often, is_zero, looks_more, times
from game.coach.reasons.case import Case
from game.coach.reasons.surrender import against_surrendering
from game.hand import Total
from game.moves import Move

_HARD_TWELVE = Total(12, soft=False)


def for_hitting(case: Case) -> str:
    """Return the reason why hitting beats the case's rival move."""
    if case.rival is Move.DOUBLE:
        return _against_doubling(case)
    if case.rival is Move.SPLIT:
        return _against_splitting(case)
    if case.rival is Move.SURRENDER:
        return against_surrendering(case, Move.HIT)
    return _against_standing(case)


def _against_doubling(case: Case) -> str:
    """Return why a hit beats a double, which gets only one card."""
    if case.values[Move.DOUBLE] < 0:
        return (
            "Doubling gets you only one card, and with just one this hand loses more than it wins."
        )
    return "Doubling gets you only one card. If you hit and get a poor one, you can hit again."


def _against_splitting(case: Case) -> str:
    """Return why hitting a pair beats splitting it."""
    if case.values[Move.SPLIT] < 0:
        return "If you split here, both hands lose money on average. Hitting risks just one bet."
    start = case.split_start
    return f"Your {case.hand} is a better start here than two split hands that start from {start}."


def _against_standing(case: Case) -> str:
    """Return why a hit beats standing, by the most telling of the chances."""
    chances = case.chances
    if looks_more(chances.card_wins_at_once, chances.stand_wins):
        at_once = how_often("wins on the spot", chances.card_wins_at_once)
        how = "" if case.two_hands else ", by making 21 or busting the dealer"
        return f"Standing {how_often('wins', chances.stand_wins, only=True)}. A hit {at_once}{how}."
    if case.two_hands:
        return "A hit goes to both hands, and taken together they gain by it."
    if case.hand == _HARD_TWELVE and case.weak_dealer and chances.card_busts < chances.dealer_busts:
        return (
            "A 12 seldom busts: only a card that counts 10 can do it. "
            f"So hitting it beats standing, even against a {case.view.dealer.total}."
        )
    return f"{_what_standing_wins(case)}. {_what_a_hit_offers(case)}."


def _what_standing_wins(case: Case) -> str:
    chances = case.chances
    if case.needs_a_bust and not is_zero(chances.dealer_busts):
        return f"Standing wins only if the dealer busts, {times(chances.dealer_busts)}"
    return f"Standing {how_often('wins', chances.stand_wins, only=True)}"


def _what_a_hit_offers(case: Case) -> str:
    chances = case.chances
    if is_zero(chances.card_busts):
        why = "Your ace can count as 1, so no" if case.hand.soft else "No"
        return f"{why} card can bust you"
    if looks_more(chances.card_wins, chances.stand_wins):
        return f"If you hit, you {how_often('win', chances.card_wins)}"
    return "A hit may bust you, but it loses less often"
