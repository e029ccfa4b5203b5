"""Between a table's fields and the keys and values of its file."""

from typing import Any

from game.errors import BadInput, BadTable
from game.kinds import SHARE, TEXT
from game.money import Ratio
from game.rules import KINDS, Rules
from game.tables.spelling import nearest, spelled, standard
from game.text import quoted

FILE_KINDS = {"base": TEXT, **KINDS}


def fields_of(rules: Rules) -> dict[str, Any]:
    """Every key of a table, with its value as a file holds it."""
    fields = {key: getattr(rules, key) for key in KINDS}
    return {key: str(v) if isinstance(v, str | Ratio) else v for key, v in fields.items()}


def read_fields(document: dict[str, Any]) -> dict[str, Any]:
    """Keys and values in their standard spelling. `Rules` refuses a value that has none."""
    fields = {}
    for written, value in document.items():
        key = spelled(written, FILE_KINDS)
        if not key:
            raise BadTable(f"unknown key {quoted(written)}. {_suggestion(written)}")
        if key in fields:
            raise BadTable(f"{key} is given twice. Keep one.")
        fields[key] = _field(key, value)
    return fields


def _suggestion(written: str) -> str:
    meant = nearest(written, FILE_KINDS, 0.55)
    return f"Did you mean {meant}?" if meant else f"The keys are {', '.join(FILE_KINDS)}."


def _field(key: str, value: Any) -> Any:
    kind = FILE_KINDS[key]
    try:
        value = standard(kind, value)
    except BadInput as error:
        raise BadTable(f"{key} {error}") from None
    if kind is SHARE and not kind.accepts(value) and _is_percentage(value):
        raise BadTable(f"{key} must be {kind.allowed}. For a percentage, write {value}%.")
    return value


def _is_percentage(value: Any) -> bool:
    if isinstance(value, str):
        return SHARE.accepts(standard(SHARE, f"{value}%"))
    return isinstance(value, int | float) and 1 < value <= 100
