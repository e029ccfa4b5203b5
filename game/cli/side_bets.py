"""The `side-bets` command gives the exact edge of three side bets, for a table's decks."""

from argparse import Namespace

from game.cli.common import chosen_table, report
from game.course.casino.side_bets import SIDE_BETS
from game.text import counted


def run(options: Namespace) -> list[str]:
    """Return a line for each bet and pay table, or JSON with every digit."""
    rules = chosen_table(options)
    values = [(bet, bet.player_ev(rules.decks)) for bet in SIDE_BETS]
    data = [{"name": bet.name, "pays": bet.pays, "player_ev": value} for bet, value in values]
    rows = [(bet.name, ", ".join(map(str, bet.pays)), f"{-value:.2%}") for bet, value in values]
    lines = [
        f"{rules.name}: side bets from a fresh shoe of {counted(rules.decks, 'deck')}",
        *(
            f"{name:<15}{pays:<28}{edge:>10}"
            for name, pays, edge in [("Bet", "Pays to 1, best hand first", "House edge"), *rows]
        ),
    ]
    return report(options, {"bets": data}, "\n".join(lines))
