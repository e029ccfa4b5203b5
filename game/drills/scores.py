"""This module names the drills, and says how a score stands beside a player's earlier ones."""

from collections.abc import Sequence
from enum import StrEnum
from typing import NamedTuple


class DrillName(StrEnum):
    """Each drill's value is the name that its scores are stored under."""

    STRATEGY = "strategy"
    SINGLE_CARDS = "single-cards"
    WHOLE_DECK = "whole-deck"
    FULL_TABLE = "full-table"
    TRAY = "tray"
    TRUE_COUNT = "true-count"
    BETS = "bets"
    INDEX_PLAYS = "index-plays"


class DrillScore(NamedTuple):
    """A score is how many answers were right in one finished drill."""

    drill: DrillName
    right: int
    out_of: int

    @property
    def share(self) -> float:
        """This is the share of the answers that were right, from 0 to 1."""
        return self.right / self.out_of

    def __str__(self) -> str:
        return f"{self.right} of {self.out_of}"


def record_words(earlier: Sequence[DrillScore]) -> str:
    """Return the last and the best of a player's `earlier` scores, which are oldest first."""
    if not earlier:
        return "This is your first score."
    return f"Last time: {earlier[-1]}. Best before: {max(earlier, key=lambda each: each.share)}."


def score_headline(score: DrillScore, earlier: Sequence[DrillScore]) -> str:
    """Return the few words that head a drill's summary."""
    if score.right == score.out_of:
        return "Every one right"
    if earlier and all(score.share > each.share for each in earlier):
        return "Your best yet"
    return "Nearly there" if score.share >= 0.8 else "Keep practising"
