"""Table edges, without waiting for those of the built-in tables."""

from game.rules import Rules
from game.tables import built_in

#: What `game.odds.basic_strategy.edge` gives. A test computes them again.
SHIPPED = {
    "classic": -0.119942,
    "no-dice": 0.130465,
    "vegas-strip": -0.003303,
    "single-deck": -0.001517,
}


def shipped_edge(rules: Rules) -> float | None:
    return next((edge for name, edge in SHIPPED.items() if built_in(name) == rules), None)


def table_edge(rules: Rules) -> float:
    """The player's expected value per unit bet. A custom table's takes a second or two."""
    if (known := shipped_edge(rules)) is not None:
        return known
    from game.odds.basic_strategy import edge

    return edge(rules)
