"""This module lists the rules that the odds model, and refuses a table that has any other.

The odds do not play rounds on a `Table`: they have their own, faster account of the game. A rule
that was added only to the engine would leave them giving wrong answers with no sign of it.
"""

from collections.abc import Collection

from game.errors import BadTable
from game.rules import KINDS, Rules
from game.text import listed

#: The fields of `Rules` that the odds are right for at every value, whether or not the value
#: changes them. Add a field only once they are: tests/game/odds/test_fields.py checks each one.
ODDS_FIELDS = frozenset(
    {
        "name",
        "decks",
        "penetration",
        "dealer_hits_soft_17",
        "ties",
        "blackjack_pays",
        "double",
        "double_after_split",
        "max_hands",
        "split_by",
        "split_aces",
        "surrender",
        "insurance",
        "min_bet",
        "starting_cash",
        "play",
        "hole_card",
        "resplit_aces",
        "surrender_against_ace",
        "max_bet",
    }
)

_DEFAULT_RULES = Rules()


def changed_fields(rules: Rules) -> list[str]:
    """Return the names of the fields that are not at their default, in alphabetical order."""
    return [name for name in sorted(KINDS) if getattr(rules, name) != getattr(_DEFAULT_RULES, name)]


def check_modelled(rules: Rules, modelled: Collection[str], subject: str) -> None:
    """Raise BadTable if any field outside `modelled` is not at its default.

    `subject` is what refuses the table, as it starts the message: "The fast engine".
    """
    if unknown := [name for name in changed_fields(rules) if name not in modelled]:
        raise BadTable(f"{subject} cannot take account of this table’s {listed(unknown, 'and')}.")


def check_odds_model(rules: Rules) -> None:
    """Raise BadTable if the table has a rule that the odds do not model."""
    check_modelled(rules, ODDS_FIELDS, "The odds")
