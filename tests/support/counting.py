"""Shoes at a chosen count, and the outside values that counting is checked against."""

import json

from tests.support import ROOT

REFERENCE = json.loads((ROOT / "tests" / "data" / "counting-reference.json").read_text("utf-8"))


def pile(running):
    """Discards with this Hi-Lo count, spread over the ranks."""
    ranks = ["2", "3", "4", "5", "6"] if running > 0 else ["10", "J", "Q", "K", "A"]
    return " ".join(ranks[n % 5] for n in range(abs(running)))
