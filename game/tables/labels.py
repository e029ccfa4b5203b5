"""A table's fields and their values, as a form words them."""

import re
from typing import Any

from game.kinds import RATIO, SHARE, SWITCH
from game.rules import KINDS, Double, Play, SplitAces, SplitBy, Ties

# A field or a choice that is not named here is worded as it is spelled.
_GROUPS = {
    "The table": ("name", "play", "decks", "penetration", "min_bet", "max_bet", "starting_cash"),
    "The dealer": (
        *("dealer_hits_soft_17", "hole_card", "ties", "blackjack_pays"),
        *("insurance", "surrender", "surrender_against_ace"),
    ),
}
_THE_REST = "Doubles and splits"
_LABELS = {
    "penetration": "Shuffle",
    "min_bet": "Minimum bet",
    "max_bet": "Maximum bet",
    "surrender_against_ace": "... against an ace",
    "max_hands": "Most hands",
    "split_by": "Split pairs of",
}
_CHOICES = {
    Play.TOGETHER: "Together (No Dice)",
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


def groups() -> dict[str, tuple[str, ...]]:
    """Every field, under its heading, in the order of the form."""
    placed = {key for keys in _GROUPS.values() for key in keys}
    return _GROUPS | {_THE_REST: tuple(key for key in KINDS if key not in placed)}


def label_of(key: str) -> str:
    return _LABELS.get(key, _spelled(key))


def options(key: str, current: Any) -> dict[Any, str]:
    """The values to offer for a field, with their words. `current` is always among them."""
    kind = KINDS[key]
    if kind is SWITCH:
        return {False: "No", True: "Yes"}
    if kind is RATIO:
        return {ratio: ratio for ratio in ("1:1", "6:5", "7:5", "3:2", "2:1", current)}
    if kind is SHARE:
        shares = sorted({current, *(step / 20 for step in range(21))})
        ends: dict[float, str] = {0: "Every round", 1: "At the last card"}
        return {share: ends.get(share, f"After {share * 100:g}%") for share in shares}
    return {value: _CHOICES.get(value, _spelled(value)) for value in kind.values}


def in_labels(message: str) -> str:
    """An error about a table file, reworded for someone who is filling in the form."""
    message = message.replace('play = "together"', "Playing together")
    message = re.sub(r"\w+_\w+", lambda key: label_of(key[0]).lower(), message)
    return message[0].upper() + message[1:]
