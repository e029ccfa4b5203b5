"""The `indices` command lists the counts at which a table's right moves change."""

from argparse import Namespace

from game.cli.common import chosen_table, plays_data, report
from game.counting.strategies import index_plays_of
from game.counting.systems import HI_LO
from game.counting.words import plays_text


def run(options: Namespace) -> list[str]:
    """Return the table's most valuable index plays, as text or JSON."""
    rules, system = chosen_table(options), options.system or HI_LO
    plays = index_plays_of(rules, system)[: options.top]
    text = f"{rules.name}: {plays_text(system, rules.decks, plays)}"
    return report(options, plays_data(system, plays), text)
