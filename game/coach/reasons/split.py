"""This module argues for splitting, from the card that each of the two hands starts with."""

from game.coach.phrases import DOING
from game.coach.reasons.case import Case
from game.moves import Move


def for_splitting(case: Case) -> str:
    """Return the reason why splitting beats the case's rival move."""
    rival, hands = _rival_text(case), f"two hands that start from {case.split_start}"
    if case.values[Move.SPLIT] < 0:
        return f"You will often lose either way, but {hands} lose less than {rival}."
    if case.hand.soft:
        return (
            "Each ace starts a hand at 11. Add a ten and you have 21, though not a blackjack. "
            f"That beats {rival}."
        )
    if case.weak_dealer:
        dealer = case.view.dealer.total
        return f"The dealer’s {dealer} is weak, so a second bet pays. Splitting beats {rival}."
    if case.values[case.rival] < 0:
        return f"{rival.capitalize()} loses money, but {hands} come out ahead."
    return f"{rival.capitalize()} is good, but {hands} win more between them."


def _rival_text(case: Case) -> str:
    """Return the rival move as a phrase, such as "standing on 18" or "hitting 16"."""
    if case.rival is Move.SURRENDER:
        return DOING[case.rival]
    return f"{DOING[case.rival]} {'on ' if case.rival is Move.STAND else ''}{case.hand}"
