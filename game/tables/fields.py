"""Between a table's fields and the ways that people spell them."""

import re
from contextlib import suppress
from math import gcd
from typing import Any

from game.errors import BadInput, BadTable
from game.kinds import DOLLARS, RATIO, TEXT, Kind
from game.money import DOLLAR, Ratio, parse_money
from game.rules import KINDS, Rules
from game.text import folded, quoted, tidy

_FILE_KEYS = ("base", *KINDS)
_RATIO = re.compile(r"\s*(\d{1,6})\s*(?::|/|to)\s*(\d{1,6})\s*", re.IGNORECASE)


def fields_of(rules: Rules) -> dict[str, Any]:
    """Every key of a table, with its value as a file holds it."""
    fields = {key: getattr(rules, key) for key in KINDS}
    return {key: str(v) if isinstance(v, str | Ratio) else v for key, v in fields.items()}


def read_fields(document: dict[str, Any]) -> dict[str, Any]:
    """Keys and values in their standard spelling. `Rules` refuses a value that has none."""
    fields = {}
    for written, value in document.items():
        key = folded(written).replace("-", "_")
        if key not in _FILE_KEYS:
            raise BadTable(f"unknown key {quoted(written)}. {_suggestion(key)}")
        if key in fields:
            raise BadTable(f"{key} is given twice. Keep one.")
        fields[key] = _standard(KINDS.get(key, TEXT), value)
    return fields


def _suggestion(key: str) -> str:
    from difflib import get_close_matches  # only a mistake pays for the import

    nearest = get_close_matches(key[:60], _FILE_KEYS, n=1, cutoff=0.55)
    return f"Did you mean {nearest[0]}?" if nearest else f"The keys are {', '.join(_FILE_KEYS)}."


def _standard(kind: Kind, value: Any) -> Any:
    if kind is DOLLARS:
        return _whole_dollars(value)
    if not isinstance(value, str):
        return value
    if kind is TEXT:
        return tidy(value)
    if folded(value) in kind.values:
        return folded(value)
    if kind is RATIO and (match := _RATIO.fullmatch(value)):
        win, stake = int(match[1]), int(match[2])
        common = gcd(win, stake) if win and stake else 1
        return Ratio(win // common, stake // common)
    return value


def _whole_dollars(value: Any) -> Any:
    if isinstance(value, float) and value.is_integer():
        return int(value)
    if isinstance(value, str):
        with suppress(BadInput):
            whole, cents = divmod(parse_money(value), DOLLAR)
            return value if cents else whole
    return value
