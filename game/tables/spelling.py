"""The ways that people spell a key, and each kind of value."""

import re
from collections.abc import Collection, Iterable
from contextlib import suppress
from math import gcd
from typing import Any

from game.errors import BadInput
from game.kinds import MAX_DOLLARS, RATIO, SHARE, SWITCH, Kind
from game.money import DOLLAR, Ratio, parse_money, refuse_ambiguous
from game.tables.statements import WrittenFloat
from game.text import folded, tidy

SWITCH_WORDS = {
    **dict.fromkeys(("true", "yes", "y", "on", "enabled"), True),
    **dict.fromkeys(("false", "no", "n", "off", "disabled"), False),
}

_RATIO = re.compile(r"(\d{1,6})[ -]?(?:[:：/]|to)[ -]?(\d{1,6})", re.IGNORECASE)
_SHARE = re.compile(r"(\d{1,3}|\d{0,3}[.,]\d{1,20}) ?(%|percent)?", re.IGNORECASE)
_RANGE_MARK = re.compile(r"(?<=\d) ?(?:to|[‐‑—−]) ?(?=\d)", re.IGNORECASE)


def squeezed(name: str) -> str:
    """The form in which "max hands", "MaxHands" and "max_hands" are one."""
    return folded(name).replace("-", "")


def spelled(written: str, names: Collection[str]) -> str | None:
    """The one of `names` that is written so, apart from case, spaces and dashes."""
    if written in names:
        return written
    wanted = squeezed(written)
    return next((name for name in names if squeezed(name) == wanted), None)


def nearest(written: str, names: Iterable[str], likeness: float) -> str | None:
    """The one of `names` that may have been meant. A `likeness` of 1 allows no slip."""
    from difflib import get_close_matches  # only a mistake or a title pays for the import

    by_form = {squeezed(name): name for name in names}
    matches = get_close_matches(squeezed(written[:60]), by_form, n=1, cutoff=likeness)
    return by_form[matches[0]] if matches else None


def is_free_text(kind: Kind) -> bool:
    return kind.accepts("any words")


def _is_money(kind: Kind) -> bool:
    return kind.accepts(MAX_DOLLARS)


def standard(kind: Kind, value: Any) -> Any:
    """`value` as `kind` takes it, or unchanged if it spells nothing of that kind."""
    if _is_money(kind):
        return _whole_dollars(value)
    if isinstance(value, WrittenFloat):
        return float(value)
    if not isinstance(value, str):
        return value
    if is_free_text(kind):
        return tidy(value)
    meant = _meant(kind, tidy(value))
    return meant if kind.accepts(meant) else value


def _meant(kind: Kind, text: str) -> Any:
    if kind is SWITCH:
        return SWITCH_WORDS.get(text.lower())
    if kind is RATIO:
        return _ratio(text)
    if kind is SHARE:
        return _share(text)
    if re.fullmatch(r"\d{1,9}", text):
        return int(text)
    words = [value for value in kind.values if isinstance(value, str)]
    return spelled(_RANGE_MARK.sub("-", text), words)


def _ratio(text: str) -> Ratio | None:
    if not (match := _RATIO.fullmatch(text)):
        return None
    win, stake = int(match[1]), int(match[2])
    common = gcd(win, stake) or 1
    return Ratio(win // common, stake // common)


def _share(text: str) -> float | None:
    if not (match := _SHARE.fullmatch(text)):
        return None
    # An exponent, since 66.7 / 100 is not quite 0.667.
    return float(match[1].replace(",", ".") + ("e-2" if match[2] else ""))


def _whole_dollars(value: Any) -> Any:
    if isinstance(value, WrittenFloat):
        refuse_ambiguous(value.text.removeprefix("+"))
    if isinstance(value, float):
        return int(value) if value.is_integer() else float(value)
    if isinstance(value, str):
        refuse_ambiguous(value)
        with suppress(BadInput):
            whole, cents = divmod(parse_money(value), DOLLAR)
            return value if cents else whole
    return value
