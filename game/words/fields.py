"""A table's fields and their values, as a form words them."""

import re
from typing import Any

from game.kinds import RATIO, SHARE, SWITCH
from game.rules import KINDS, Double, Play, SplitAces, SplitBy, Ties

# A field or a choice that is not named here is worded as it is spelled.
_FIRST = (
    *("name", "play", "decks", "penetration", "dealer_hits_soft_17", "ties"),
    *("min_bet", "starting_cash"),
)
_LABELS = {
    "penetration": "Shuffle",
    "min_bet": "Minimum bet",
    "max_hands": "Most hands",
    "split_by": "Split pairs of",
}
_CHOICES = {
    Play.TOGETHER: "Together, as at No Dice",
    Ties.DEALER: "Dealer wins",
    Double.NONE: "Never",
    Double.ANY: "Any two cards",
    Double.HARD_9_TO_11: "Hard 9 to 11",
    Double.HARD_10_TO_11: "Hard 10 or 11",
    SplitBy.RANK: "The same rank",
    SplitBy.VALUE: "The same value",
    SplitAces.PLAY: "Play on",
    SplitAces.ONE_CARD: "One card each",
}


def _spelled(word: object) -> str:
    return re.sub("[-_]", " ", str(word)).capitalize()


def labels() -> dict[str, str]:
    """Every field's label, in the order of the form."""
    return {key: _LABELS.get(key, _spelled(key)) for key in (*_FIRST, *KINDS)}


def options(key: str, current: Any) -> dict[Any, str]:
    """The values to offer for a field, with their words. `current` is always among them."""
    kind = KINDS[key]
    if kind is SWITCH:
        return {False: "No", True: "Yes"}
    if kind is RATIO:
        return {ratio: ratio for ratio in ("1:1", "6:5", "7:5", "3:2", "2:1", current)}
    if kind is SHARE:
        shares = sorted({current, *(step / 20 for step in range(21))})
        ends: dict[float, str] = {0: "Before every round", 1: "After the last card"}
        return {share: ends.get(share, f"When {share * 100:g}% is dealt") for share in shares}
    return {value: _CHOICES.get(value, _spelled(value)) for value in kind.values}


def in_labels(message: str) -> str:
    """An error about a table file, reworded for someone who is filling in the form."""
    message = message.replace('play = "together"', "Playing together")
    message = re.sub(r"\w+_\w+", lambda key: labels().get(key[0], key[0]).lower(), message)
    return message[0].upper() + message[1:]
