"""This module words a table's fields and their values for the custom table window."""

import re
from typing import Any

from game.errors import BadInput, BadTable
from game.kinds import RATIO, SHARE, SWITCH
from game.numbers import parse_number
from game.rules import KINDS, Double, Play, SplitAces, SplitBy, Ties
from game.tables.built_ins import rules_from
from game.text import capitalised

#: The window has this field too, which is no key: the penetration, as the decks that are not dealt.
CUT_OFF = "decks_cut_off"

#: The keys under each of the window's headings. Any other key goes under the last.
_GROUPS = {
    "The table": ("name", "decks", "penetration", CUT_OFF, "min_bet", "max_bet", "starting_cash"),
    "The dealer": (
        *("dealer_hits_soft_17", "hole_card", "ties", "blackjack_pays"),
        *("insurance", "surrender", "surrender_against_ace"),
    ),
    "Your moves": (
        *("play", "double", "double_after_split"),
        *("max_hands", "split_by", "split_aces", "resplit_aces"),
    ),
}
#: The label of each key that is not worded as it is spelled.
_LABELS = {
    "penetration": "Shuffle",
    "min_bet": "Minimum bet",
    "max_bet": "Maximum bet",
    "surrender_against_ace": "Surrender to an ace",
    "play": "A hit deals to",
    "max_hands": "Split into at most",
    "split_by": "Split pairs of",
}
#: The words for each choice that is not worded as it is spelled.
_CHOICES = {
    Play.IN_TURN: "You alone",
    Play.TOGETHER: "You and the dealer",
    Ties.DEALER: "Dealer wins",
    Double.NONE: "Never",
    Double.ANY: "Any two cards",
    Double.HARD_9_TO_11: "Hard 9 to 11",
    Double.HARD_10_TO_11: "Hard 10 or 11",
    SplitBy.RANK: "The same rank",
    SplitBy.VALUE: "The same value",
    SplitAces.PLAY: "Played as usual",
    SplitAces.ONE_CARD: "One card each",
}


def _as_words(word: object) -> str:
    """Return a key or a choice as words: "split_aces" becomes "Split aces"."""
    return re.sub("[-_]", " ", str(word)).capitalize()


def groups() -> dict[str, tuple[str, ...]]:
    """Return each heading of the window with the keys under it, in order. No key is left out."""
    placed = {key for keys in _GROUPS.values() for key in keys}
    *_, last = _GROUPS
    return _GROUPS | {last: (*_GROUPS[last], *(key for key in KINDS if key not in placed))}


def label_of(key: str) -> str:
    """Return the window's label for a table's key, such as "Minimum bet" for min_bet."""
    return _LABELS.get(key, _as_words(key))


def options(key: str, current: Any) -> dict[Any, str]:
    """Return the values to offer for a key, with their words. `current` is always among them."""
    kind = KINDS[key]
    if key == "max_hands":
        return {hands: f"{hands} hands" if hands > 1 else "No splitting" for hands in kind.values}
    if kind is SWITCH:
        return {False: "No", True: "Yes"}
    if kind is RATIO:
        return {ratio: ratio for ratio in ("1:1", "6:5", "7:5", "3:2", "2:1", current)}
    if kind is SHARE:
        shares = sorted({current, *(step / 20 for step in range(21))})
        ends: dict[float, str] = {0: "Every round", 1: "At the last card"}
        return {share: ends.get(share, f"After {round(share * 100, 1):g}%") for share in shares}
    return {value: _CHOICES.get(value, _as_words(value)) for value in kind.values}


def idle_keys(values: dict[str, Any]) -> set[str]:
    """Return the keys that do not apply, given the values of a table's other keys.

    The values need not go together. A key that has to be changed so that they do is never idle.
    """
    no_split = values["max_hands"] == 1
    is_idle = {
        "double_after_split": no_split or values["double"] == Double.NONE,
        "split_by": no_split,
        "split_aces": no_split,
        "resplit_aces": values["max_hands"] <= 2 or values["split_aces"] == SplitAces.PLAY,
        "surrender_against_ace": not values["surrender"],
    }
    if values["play"] == Play.TOGETHER:
        for key, value in values.items():
            allowed = [each for each in options(key, value) if _can_play_together(key, each)]
            is_idle[key] = value in allowed and (len(allowed) == 1 or is_idle.get(key, False))
    return {key for key, idle in is_idle.items() if idle}


def _can_play_together(key: str, value: Any) -> bool:
    try:
        rules_from({"play": Play.TOGETHER, key: value})
    except BadTable:
        return False
    return True


def decks_cut_off(penetration: float, decks: int) -> float:
    """Return how many decks lie behind the cut card, to two decimals."""
    return round((1 - penetration) * decks, 2)


def parse_cut_off(text: str, decks: int) -> float:
    """Return the penetration of a shoe with "1.5" or "1,5 decks" cut off, or raise BadInput."""
    cut = parse_number(re.sub("(?i)decks?", "", text))
    if cut is None or cut > decks:
        raise BadInput(f"Decks cut off must be a number from 0 to {decks}.")
    return float(decks - cut) / decks


def in_labels(message: str) -> str:
    """Return an error about a table as a sentence, with the window's labels in place of keys."""
    message = message.replace('play = "together"', "A table whose hits deal to both")
    message = re.sub(r"\w+_\w+", lambda key: label_of(key[0]).lower(), message)
    return capitalised(message)
