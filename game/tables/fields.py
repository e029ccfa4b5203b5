"""This module converts between a table's fields and the keys and values of its file."""

from typing import Any

from game.errors import BadInput, BadTable
from game.kinds import SHARE, TEXT
from game.money import Ratio
from game.rules import KINDS, Double, Rules, SplitAces, Ties
from game.tables.spelling import NO_WORDS, YES_WORDS, nearest, spelled, standard
from game.text import folded, quoted

#: Each key of a table file, and the kind of value that it takes.
FILE_KINDS = {"base": TEXT, **KINDS}

#: For some keys, the other words that players have for a value.
_SYNONYMS: dict[str, dict[Any, tuple[str, ...]]] = {
    "max_bet": {0: ("no limit", "unlimited", "no max", "no maximum", "none", "no")},
    "double": {
        Double.NONE: NO_WORDS,
        Double.ANY: (*YES_WORDS, "any two", "any two cards", "any 2", "any 2 cards", "DA2"),
        Double.HARD_9_TO_11: ("hard 9-11", "hard 9 to 11", "9, 10, 11", "9, 10 or 11", "D9"),
        Double.HARD_10_TO_11: ("hard 10-11", "hard 10 or 11", "10 or 11", "10, 11", "D10"),
    },
    # `check_surrender` holds these words against the table that results.
    "surrender": {True: ("late", "early")},
    "ties": {Ties.DEALER: ("dealer wins",)},
    "split_aces": {SplitAces.PLAY: ("play on",), SplitAces.ONE_CARD: ("one card each",)},
}


def fields_of(rules: Rules) -> dict[str, Any]:
    """Return every key of a table, with its value as a TOML or JSON file holds it."""
    fields = {key: getattr(rules, key) for key in KINDS}
    return {
        key: str(value) if isinstance(value, str | Ratio) else value
        for key, value in fields.items()
    }


def read_fields(document: dict[str, Any]) -> dict[str, Any]:
    """Return a table's keys and values in their standard spelling.

    Raises BadTable for an unknown or repeated key. A value that spells nothing is passed on as it
    is, for `Rules` to refuse.
    """
    fields = {}
    for written, value in document.items():
        key = spelled(written, FILE_KINDS)
        if not key:
            raise BadTable(f"unknown key {quoted(written)}. {_hint(written)}")
        if key in fields:
            raise BadTable(f"{key} is given twice. Keep one.")
        fields[key] = _standard_value(key, value)
    return fields


def check_surrender(written: Any, rules: Rules) -> str:
    """Hold a surrender that was written as "late" or "early" against what the table does.

    Surrender is early exactly where there is no hole card. Raises BadTable if an early one was
    asked of any other table. Returns a note if a late one turns out to be early, and otherwise "".
    """
    timing = folded(written) if isinstance(written, str) else ""
    if timing == "early" and rules.hole_card:
        raise BadTable("early surrender is offered only at a table with no hole card.")
    if timing == "late" and not rules.hole_card:
        return "with no hole card, surrender is early: it saves half even against a blackjack."
    return ""


def _hint(unknown_key: str) -> str:
    """Return the key that was likely meant, as a question, or else the list of keys."""
    # Such as "cash" for starting_cash.
    longer = [key for key in FILE_KINDS if f"-{folded(unknown_key)}-" in f"-{folded(key)}-"]
    meant = longer[0] if len(longer) == 1 else None if longer else nearest(unknown_key, FILE_KINDS)
    return f"Did you mean {meant}?" if meant else f"The keys are {', '.join(FILE_KINDS)}."


def _standard_value(key: str, value: Any) -> Any:
    """Return a known key's value in its standard spelling, or unchanged if it has none."""
    kind = FILE_KINDS[key]
    if isinstance(value, str | bool) and not kind.accepts(value):
        for meant, words in _SYNONYMS.get(key, {}).items():
            if spelled(str(value), words):
                return meant
    try:
        value = standard(kind, value)
    except BadInput as error:
        raise BadTable(f"{key} {error}") from None
    if kind is SHARE and not kind.accepts(value) and _is_percentage(value):
        raise BadTable(f"{key} must be {kind.allowed}. For a percentage, write {value}%.")
    return value


def _is_percentage(value: Any) -> bool:
    """Return whether `value` would be a share if it had a percent sign."""
    if isinstance(value, str):
        return SHARE.accepts(standard(SHARE, f"{value}%"))
    return isinstance(value, int | float) and 1 < value <= 100
