"""This module makes shoes at a chosen count, and loads the published values for counting."""

import json

from tests.support import ROOT

REFERENCE = json.loads((ROOT / "tests" / "data" / "counting-reference.json").read_text("utf-8"))


def pile(running):
    """Return discards, as they are typed, that have this Hi-Lo running count."""
    ranks = ["2", "3", "4", "5", "6"] if running > 0 else ["10", "J", "Q", "K", "A"]
    return " ".join(ranks[n % 5] for n in range(abs(running)))
