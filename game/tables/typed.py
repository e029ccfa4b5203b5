"""A line that is not TOML, read as the person who typed it meant it."""

import re
from typing import Any

from game.errors import BadTable
from game.tables.statements import strict

# The colon in 3:2 parts no key from a value.
_SEPARATOR = re.compile(r":?[=＝]|(?<!\d)[:：]|[:：](?!\d)")
_ANOTHER_KEY = re.compile(r"[=＝]|[^\d ] *[:：]|[:：](?! *\d)")
_DOUBLE_QUOTES = '"“”„«»'
_SINGLE_QUOTES = "'‘’‚`"
_QUOTES = _DOUBLE_QUOTES + _SINGLE_QUOTES
_QUOTED = [
    re.compile(rf"[{marks}]([^{marks}]*)[{marks}][,;]?\s*(?:(?:#|//).*)?")
    for marks in (_DOUBLE_QUOTES, _SINGLE_QUOTES)
]
_COMMENT = re.compile(r"#|//")
# In free text, "Table #1" and "Table # 1" may hold no comment.
_PLAIN_COMMENT = re.compile(r"(?:^|\s)(?:#|//)\s+[^\s\d]")


def split_line(text: str) -> tuple[str, str] | None:
    """The key and the value, as typed, if the line has a key."""
    key, *value = _SEPARATOR.split(text, maxsplit=1)
    key = key.strip().strip(_QUOTES)
    return (key, value[0].strip()) if key and value and "#" not in key else None


def typed_value(key: str, typed: str, free_text: bool) -> Any:
    """What TOML makes of a value, or else its text without quotes or comment."""
    if document := strict(f"value = {typed}"):
        return document["value"]
    for pattern in _QUOTED:
        if match := pattern.fullmatch(typed):
            return match[1]
    if typed.startswith(("[", "{", *_QUOTES)):
        raise BadTable(f"the quotes or brackets of {key} do not enclose its value.")
    comment = _PLAIN_COMMENT if free_text else _COMMENT
    bare = comment.split(typed)[0].strip().rstrip(",;")
    if not bare:
        raise BadTable(f"{key} has no value.")
    if free_text and (_ANOTHER_KEY.search(bare) or _COMMENT.search(bare) or ";" in bare):
        raise BadTable(f"{key} may run into a comment or another key. Put its text in quotes.")
    if _ANOTHER_KEY.search(bare):
        raise BadTable(f"{key} has more than its value. Write one key = value on each line.")
    return bare
