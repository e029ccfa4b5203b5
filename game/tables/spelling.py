"""This module knows the ways in which people spell a key, and each kind of value."""

import re
from collections.abc import Collection, Iterable, Mapping
from contextlib import suppress
from datetime import time
from functools import lru_cache
from math import gcd
from typing import Any

from game.errors import BadInput, BadTable
from game.kinds import MAX_DOLLARS, RATIO, SHARE, SWITCH, Kind
from game.money import DOLLAR, Ratio, cents_in
from game.numbers import parse_whole
from game.text import folded, printable, tidy

YES_WORDS = ("true", "yes", "y", "on", "enabled", "allowed")
NO_WORDS = ("false", "no", "n", "off", "disabled", "none", "never", "not allowed")

_DOUBLE_QUOTES = '"“”„«»'
_SINGLE_QUOTES = "'‘’‚`"
QUOTES = _DOUBLE_QUOTES + _SINGLE_QUOTES

# Patterns are left for `re` to compile when they are first used, which keeps the launch quick.
#: A number with a decimal point or comma: 75, 0.75, 0,75 or .75.
_DECIMAL = r"(\d{1,3}|\d{0,3}[.,]\d{1,20})"
#: The start of a comment after a value.
COMMENT = r"#|//"
#: The start of a comment after free text, where "Table #1" and "Table # 1" may hold none.
_CLEAR_COMMENT = r"(?:^|\s)(?:#|//)\s+[^\s\d]"
#: An `=`, or a colon other than that of 3:2.
_SEPARATOR = r"[=＝]|[^\d ] *[:：]|[:：](?! *\d)"
#: What no title has: an `=`, a letter that could not be read, "a_key:", or "label: number".
_ASSIGNMENT = r"[=＝\ufffd]|^\w+_\w+:|^\D+: *[\d$.,%]+$"
#: Words that make a sentence about a key into a rule, as in "Insurance allowed".
_VERDICTS = (*YES_WORDS, *NO_WORDS, "not", "always", "only", "with", "without", "late", "early")
_NUMBER_WORDS = ("one", "two", "three", "four", "five", "six", "seven", "eight")


class WrittenFloat(float):
    """This float keeps the text that it was read from, so that $10.000 can be refused."""

    def __init__(self, text: str) -> None:
        self.text = text


@lru_cache(maxsize=256)
def _squeezed(name: str) -> str:
    """Return the form in which "max hands", "MaxHands" and "max_hands" are equal."""
    return folded(name).replace("-", "")


def spelled(written: str, names: Collection[str]) -> str | None:
    """Return the one of `names` that `written` spells, ignoring case, spaces and dashes."""
    if written in names:
        return written
    wanted = _squeezed(written)
    return next((name for name in names if _squeezed(name) == wanted), None)


def nearest(written: str, names: Iterable[str], likeness: float = 0.82) -> str | None:
    """Return the one of `names` that `written` is likely to be a mistyping of, or None.

    Likely means a `difflib` ratio of at least `likeness`, or letters swapped after the first.
    """
    from difflib import get_close_matches  # only a mistake or a title pays for the import

    wanted = _squeezed(written[:60])
    by_form = {_squeezed(name): name for name in names}
    matches = get_close_matches(wanted, by_form, n=1, cutoff=likeness)
    matches += [form for form in by_form if _is_scramble(wanted, form)]
    return by_form[matches[0]] if matches else None


def _is_scramble(typed: str, name: str) -> bool:
    return typed[:1] == name[:1] and sorted(typed) == sorted(name)


def undecorated(line: str) -> str:
    """Return a line without its comment, or the marks around a heading such as "== Mine =="."""
    return re.split(rf"\s(?:{COMMENT})", printable(line))[0].strip(" =-*_~")


def may_be_a_rule(line: str, kinds: Mapping[str, Kind]) -> bool:
    """Return whether a line may be meant to set a key, and so must not be skipped as a title.

    "Decks 6", "No insurance" and "Shoes: 6" may. "Double Deck" and "Downtown: mine" are titles.
    """
    text = undecorated(line)
    words = re.findall(r"[^\W_]+", text.lower())[:30]
    choices = " ".join(str(value) for kind in kinds.values() for value in kind.values)
    values = {*_VERDICTS, *_NUMBER_WORDS, *re.findall("[a-z]+", choices)}
    is_value = [word.isdigit() or word in values for word in words]
    if all(is_value) or re.search(_ASSIGNMENT, text):
        return True
    if is_value[-1] and nearest(" ".join(words[:-1]), kinds, likeness=0.6):
        return True
    # Otherwise it may be a rule only if it starts with a key, leaving aside words such as "No".
    start = is_value.index(False)
    for end in range(start + 1, len(words) + 1):
        if key := nearest(" ".join(words[start:end]), kinds):
            has_value = start > 0 or any(is_value[end:]) or is_free_text(kinds[key])
            is_label = text.lower().partition(":")[0].endswith(words[end - 1])
            if has_value or is_label or text[0].islower():
                return True
    return False


def bare_value(key: str, typed: str | None, *, free_text: bool) -> str:
    """Return the text of a value that is not TOML, without its quotes or comment.

    Raises BadTable, naming `key`, if there is no value or it is unclear where the value ends.
    `free_text` says that the value is a name, which might itself hold a `#` or a colon.
    """
    typed = typed or ""
    for marks in (_DOUBLE_QUOTES, _SINGLE_QUOTES):
        if match := re.fullmatch(rf"[{marks}]([^{marks}]*)[{marks}][,;]? ?(?:(?:#|//).*)?", typed):
            return match[1]
    if typed.startswith(("[", "{", *QUOTES)):
        raise BadTable(f"the quotes or brackets of {key} do not enclose its value.")
    bare = re.split(_CLEAR_COMMENT if free_text else COMMENT, typed)[0].strip().rstrip(",;")
    if not bare:
        raise BadTable(f"{key} has no value.")
    if free_text and re.search(f"{_SEPARATOR}|{COMMENT}|;", bare):
        raise BadTable(f"{key} may run into a comment or another key. Put its text in quotes.")
    if re.search(_SEPARATOR, bare):
        raise BadTable(f"{key} has more than its value. Write one key = value on each line.")
    return bare


def is_free_text(kind: Kind) -> bool:
    """Return whether `kind` takes any words at all, as a name does."""
    return kind.accepts("any words")


def standard(kind: Kind, value: Any) -> Any:
    """Return `value` in the form that `kind` accepts, or unchanged if it spells no such value.

    Raises BadInput for an amount of dollars that could mean two things.
    """
    if kind.accepts(MAX_DOLLARS):
        return _whole_dollars(value)
    if isinstance(value, WrittenFloat):
        return float(value)
    if isinstance(value, time):  # from Python 3.15, tomllib takes the ratio 12:10 for a time
        value = value.isoformat().removesuffix(":00")
    if not isinstance(value, str):
        return value
    if is_free_text(kind):
        return tidy(value)
    meant = _parse(kind, tidy(value).lower())
    return meant if kind.accepts(meant) else value


def _parse(kind: Kind, text: str) -> Any:
    """Return the switch, ratio, share, count or choice that lower-case `text` spells, or None."""
    if kind is SWITCH:
        return True if text in YES_WORDS else False if text in NO_WORDS else None
    if kind is RATIO:
        return _ratio(text)
    if kind is SHARE:
        return _share(text)
    with suppress(BadInput):  # no count is so large that 10.000 could mean it
        if (number := parse_whole(text)) is not None:
            return number
    choices = [value for value in kind.values if isinstance(value, str)]
    return spelled(re.sub(r"(?<=\d) ?(?:to|[‐‑—−]) ?(?=\d)", "-", text), choices)


def _ratio(text: str) -> Ratio | None:
    """Return the ratio in "3:2", "3 to 2" or "3/2", in its lowest terms."""
    if not (match := re.fullmatch(r"(\d{1,6})[ -]?(?:[:：/]|to)[ -]?(\d{1,6})", text)):
        return None
    win, stake = int(match[1]), int(match[2])
    common = gcd(win, stake) or 1
    return Ratio(win // common, stake // common)


def _share(text: str) -> float | None:
    """Return the share in "0.75", "75%", "4.5/6" or "4.5 of 6 decks"."""
    text = text.replace(",", ".")
    if match := re.fullmatch(rf"{_DECIMAL} ?(%|percent)?", text):
        # An exponent, since 66.7 / 100 is not quite 0.667.
        return float(match[1] + ("e-2" if match[2] else ""))
    if match := re.fullmatch(rf"{_DECIMAL} ?(?:/|of|out of) ?([1-9]\d{{0,2}})(?: decks?)?", text):
        return float(match[1]) / int(match[2])
    return None


def _whole_dollars(value: Any) -> Any:
    """Return an amount such as "$1,000" or 10.0 as an int, or else unchanged."""
    if isinstance(value, WrittenFloat):
        cents_in(value.text.removeprefix("+"))  # raises if TOML may have misread it
    if isinstance(value, float):
        return int(value) if value.is_integer() else float(value)
    if isinstance(value, str) and (cents := cents_in(value)) is not None and not cents % DOLLAR:
        return cents // DOLLAR
    return value
