"""This module argues for hitting, against whichever move is second best."""

from game.coach.phrases import how_often, is_zero, looks_more, percent
from game.coach.reasons.case import NEGLIGIBLE, Case
from game.coach.reasons.surrender import against_surrendering
from game.moves import Move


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
        drawback = "and then loses more often than it wins"
    else:
        drawback = "so a poor one leaves you stuck"
    return f"Doubling gets one card only, {drawback}. A hit lets you draw again."


def _against_splitting(case: Case) -> str:
    """Return why hitting a pair beats splitting it."""
    hand, start = case.hand, case.split_start
    if case.values[Move.SPLIT] < 0:
        poor = f"A start of {start} loses on average here, and splitting bets on it twice"
        return f"{poor}. Hitting {hand} does better."
    return f"Hitting your {hand} wins more here than two split hands that start from {start}."


def _against_standing(case: Case) -> str:
    """Return why a hit beats standing, by the most telling of the chances."""
    chances = case.chances
    wins = how_often("wins", chances.stand_wins, only=True)
    if looks_more(chances.card_wins_at_once, chances.stand_wins):
        at_once = how_often("wins on the spot", chances.card_wins_at_once)
        if case.two_hands:
            return f"{_standing(case)} {wins}. A hit {at_once}."
        return f"Standing {wins}. A hit {at_once}, by 21 or a dealer bust."
    if is_zero(chances.card_busts) and not case.two_hands:
        return _with_no_risk(case)
    if _saves_more_than_it_wins(case):
        loses = how_often("loses", chances.stand_loses)
        cut = f"One card cuts that to {percent(chances.card_loses)}, even counting busts"
        return f"{_standing(case)} {loses}. {cut}."
    return f"{_standing(case)} {wins}. {_what_a_hit_wins(case)}."


def _what_a_hit_wins(case: Case) -> str:
    """Return a sentence in favour of a hit, with one card's chance if that beats standing's."""
    chances = case.chances
    if looks_more(chances.card_wins, chances.stand_wins):
        busts = "" if is_zero(chances.card_busts) else ", even counting busts"
        return f"One card wins {percent(chances.card_wins)}{busts}"
    if is_zero(chances.card_wins_at_once):
        return "Even with its risk, a hit does better"
    return "A hit can win on the spot, and does better"


def _standing(case: Case) -> str:
    """Return the subject of a sentence on standing, such as "Against a strong 10, standing"."""
    if case.two_hands:
        return "Across both hands, standing"
    if case.strong_dealer:
        dealer = case.view.dealer
        return f"Against a strong {'ace' if dealer.soft else dealer.total}, standing"
    return "Standing"


def _saves_more_than_it_wins(case: Case) -> bool:
    """Return whether one card cuts the chance of losing more than it adds to that of winning.

    Where ties push, much of a card's worth is in the losses that it turns into ties.
    """
    chances = case.chances
    saved = chances.stand_loses - chances.card_loses
    won = chances.card_wins - chances.stand_wins
    return saved > won + NEGLIGIBLE and looks_more(chances.stand_loses, chances.card_loses)


def _with_no_risk(case: Case) -> str:
    """Return why a hit beats standing when no card can bust the hand."""
    chances = case.chances
    if chances.stand_wins >= 0.5:
        gain = "help" if is_zero(chances.card_wins_at_once) else "win on the spot"
        return f"Standing is good, but a hit is better: it cannot bust you, and it may {gain}."
    standing = f"Standing on {case.hand.points} {how_often('wins', chances.stand_wins, only=True)}"
    if case.needs_a_bust and not is_zero(chances.dealer_busts):
        standing = f"Standing wins only if the dealer busts ({percent(chances.dealer_busts)})"
    if case.hand.soft:
        return f"{standing}. Your ace can count 1, so a hit cannot bust you."
    return f"{standing}. No card can bust you, so hit for a better total."
