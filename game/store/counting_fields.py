"""This module stores a player's counting choices as JSON, for the journal and for the plans."""

from typing import Any

from game.counting.choices import Counting
from game.counting.ramp import FURTHEST_COUNT
from game.counting.ramp_text import parse_ramp, ramp_of_units, spell_ramp
from game.counting.selection import Selection
from game.counting.systems import find_system


def counting_fields(counting: Counting) -> dict[str, Any]:
    """Return counting choices as a JSON object. Empty lists of index plays are left out."""
    system, plays, ramp = counting
    lists = {
        "added": sorted(plays.added),
        "dropped": sorted(plays.dropped),
        "indices": dict(plays.own_indices),
    }
    fields = {"system": system.key, "plays": plays.top, "ramp": spell_ramp(ramp)}
    return fields | {key: value for key, value in lists.items() if value}


def counting_of(fields: Any) -> Counting:
    """Return the choices in `counting_fields`, whose ramp may also be a list of units.

    Damaged fields raise ValueError, TypeError, KeyError, AttributeError or OverflowError.
    """
    plays = Selection(
        top=max(0, int(fields["plays"])),
        added=frozenset(map(str, fields.get("added", ()))),
        dropped=frozenset(map(str, fields.get("dropped", ()))),
        own_indices=tuple(
            sorted((key, _index(at)) for key, at in fields.get("indices", {}).items())
        ),
    )
    ramp = fields["ramp"]
    bets = parse_ramp(ramp) if isinstance(ramp, str) else ramp_of_units(ramp)
    return Counting(find_system(fields["system"]), plays, bets)


def _index(value: object) -> int:
    if type(value) is not int or abs(value) > FURTHEST_COUNT:
        raise ValueError("an index is a small whole number")
    return value
