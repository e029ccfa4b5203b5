"""Telling a title, which is skipped, from a mistyped rule, which never is."""

import re
from collections.abc import Mapping

from game.kinds import Kind
from game.tables.spelling import SWITCH_WORDS, is_free_text, nearest
from game.tables.statements import strict
from game.tables.typed import split_line
from game.text import printable

_WORD = re.compile(r"\d(?:[\d.,:/-]*\d)?|[^\W\d_]+")
_NUMBER = re.compile(r"[\d.,]+(?:[:/-]\d+)?")
_COUNTS = ("one", "two", "three", "four", "five", "six", "seven", "eight")
_VERDICTS = ("allow", "allowed", "not", "never", "always", "only", "with", "without", "late")
_SLIP = 0.82
_LIKENESS = 0.6
_MOST_WORDS = 30


def is_title(line: str, kinds: Mapping[str, Kind]) -> bool:
    if strict(line):
        return False
    text = printable(line).partition(" #")[0].strip(" =-*_~")
    words = _WORD.findall(text.lower())[:_MOST_WORDS]
    if not words or "=" in text or "＝" in text:
        return False
    choices = (word for kind in kinds.values() for word in kind.values if isinstance(word, str))
    values = {*SWITCH_WORDS, *_COUNTS, *_VERDICTS, *_WORD.findall(" ".join(choices))}
    is_value = [word in values or bool(_NUMBER.fullmatch(word)) for word in words]
    return not (
        all(is_value)
        or _has_a_label(text, is_value, kinds)
        or _starts_with_a_key(words, is_value, kinds, capital=text[0].isupper())
        or (is_value[-1] and nearest(" ".join(words[:-1]), kinds, _LIKENESS))
    )


def _has_a_label(text: str, is_value: list[bool], kinds: Mapping[str, Kind]) -> bool:
    """As in "shoes: 6" or "nmae: Mine", but not "Downtown: my version"."""
    if not (parts := split_line(text)):
        return False
    label, value = parts
    if nearest(label, kinds, _LIKENESS if label.islower() else _SLIP):
        return True
    after = is_value[len(_WORD.findall(label)) :]
    return bool(value) and ("_" in label or all(after))


def _starts_with_a_key(
    words: list[str], is_value: list[bool], kinds: Mapping[str, Kind], capital: bool
) -> bool:
    """As in "surrender", "Decks 6" or "No insurance", but not "Double Deck"."""
    for start in range(is_value.index(False) + 1):
        for end in range(start + 1, len(words) + 1):
            key = nearest(" ".join(words[start:end]), kinds, _SLIP)
            if not key:
                continue
            alone = end - start == len(words)
            if alone or start or any(is_value[end:]) or not capital or is_free_text(kinds[key]):
                return True
    return False
