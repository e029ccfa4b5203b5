"""A table's fields and their values, as a form words them."""

import re
from typing import Any

from game.rules import COUNTS, SWITCHES

#: In the order of the form.
LABELS = {
    "name": "Name",
    "play": "Play",
    "decks": "Decks",
    "penetration": "Shuffle",
    "dealer_hits_soft_17": "Dealer hits soft 17",
    "ties": "Ties",
    "min_bet": "Minimum bet",
    "starting_cash": "Starting cash",
    "blackjack_pays": "Blackjack pays",
    "double": "Double",
    "double_after_split": "Double after split",
    "max_hands": "Most hands",
    "split_by": "Split pairs of",
    "split_aces": "Split aces",
    "surrender": "Surrender",
    "insurance": "Insurance",
}
_CHOICES = {
    "play": {"in-turn": "In turn", "together": "Together, as at No Dice"},
    "ties": {"dealer": "Dealer wins", "push": "Push"},
    "double": {
        "none": "Never",
        "any": "Any two cards",
        "9-11": "Hard 9 to 11",
        "10-11": "Hard 10 or 11",
    },
    "split_by": {"rank": "The same rank", "value": "The same value"},
    "split_aces": {"play": "Play on", "one-card": "One card each"},
}


def options(key: str, current: Any) -> dict[Any, str]:
    """The values to offer for a field, with their words. `current` is always among them."""
    if key in SWITCHES:
        return {False: "No", True: "Yes"}
    if key in COUNTS:
        return {count: str(count) for count in COUNTS[key]}
    if key == "blackjack_pays":
        return {ratio: ratio for ratio in ("1:1", "6:5", "7:5", "3:2", "2:1", current)}
    if key == "penetration":
        shares = sorted({current, *(step / 20 for step in range(21))})
        ends: dict[float, str] = {0: "Before every round", 1: "After the last card"}
        return {share: ends.get(share, f"When {share * 100:g}% is dealt") for share in shares}
    return _CHOICES[key]


def in_labels(message: str) -> str:
    """An error about a table file, reworded for someone who is filling in the form."""
    message = message.replace('play = "together"', "Playing together").replace(" in quotes", "")
    message = re.sub(r"\w+_\w+", lambda key: LABELS.get(key[0], key[0]).lower(), message)
    return message[0].upper() + message[1:]
