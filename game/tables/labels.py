"""This module words a table's fields and their values for the custom table window."""

import re
from typing import Any

from game.kinds import RATIO, SHARE, SWITCH
from game.rules import KINDS, Double, Play, SplitAces, SplitBy, Ties

#: The keys under each of the window's first headings.
_GROUPS = {
    "The table": ("name", "play", "decks", "penetration", "min_bet", "max_bet", "starting_cash"),
    "The dealer": (
        *("dealer_hits_soft_17", "hole_card", "ties", "blackjack_pays"),
        *("insurance", "surrender", "surrender_against_ace"),
    ),
}
#: The heading of every key that `_GROUPS` leaves out.
_LAST_GROUP = "Doubles and splits"
#: The label of each key that is not worded as it is spelled.
_LABELS = {
    "penetration": "Shuffle",
    "min_bet": "Minimum bet",
    "max_bet": "Maximum bet",
    "surrender_against_ace": "... against an ace",
    "max_hands": "Most hands",
    "split_by": "Split pairs of",
}
#: The words for each choice that is not worded as it is spelled.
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


def _as_words(word: object) -> str:
    """Return a key or a choice as words: "split_aces" becomes "Split aces"."""
    return re.sub("[-_]", " ", str(word)).capitalize()


def groups() -> dict[str, tuple[str, ...]]:
    """Return each heading of the window with the keys under it, in order. No key is left out."""
    placed = {key for keys in _GROUPS.values() for key in keys}
    return _GROUPS | {_LAST_GROUP: tuple(key for key in KINDS if key not in placed)}


def label_of(key: str) -> str:
    """Return the window's label for a table's key, such as "Minimum bet" for min_bet."""
    return _LABELS.get(key, _as_words(key))


def options(key: str, current: Any) -> dict[Any, str]:
    """Return the values to offer for a key, with their words. `current` is always among them."""
    kind = KINDS[key]
    if kind is SWITCH:
        return {False: "No", True: "Yes"}
    if kind is RATIO:
        return {ratio: ratio for ratio in ("1:1", "6:5", "7:5", "3:2", "2:1", current)}
    if kind is SHARE:
        shares = sorted({current, *(step / 20 for step in range(21))})
        ends: dict[float, str] = {0: "Every round", 1: "At the last card"}
        return {share: ends.get(share, f"After {share * 100:g}%") for share in shares}
    return {value: _CHOICES.get(value, _as_words(value)) for value in kind.values}


def in_labels(message: str) -> str:
    """Return an error about a table as a sentence, with the window's labels in place of keys."""
    message = message.replace('play = "together"', "Playing together")
    message = re.sub(r"\w+_\w+", lambda key: label_of(key[0]).lower(), message)
    return message[0].upper() + message[1:]
