"""The `edge` command says whom a table favours, and by how much."""

from argparse import Namespace

from game.cli.common import chosen_table, report
from game.odds.cache import analysis_of
from game.tables.words import edge_words


def run(options: Namespace) -> list[str]:
    """Return the table's edge in words, or as JSON with every digit."""
    rules = chosen_table(options)
    value = analysis_of(rules).edge
    text = (
        f"{rules.name}: {edge_words(rules, value)}\n"
        f"The player expects {value:+.6f} per unit bet, with flat bets, best play and a fresh shoe."
    )
    return report(options, {"player_ev": value, "simulated": False}, text)
