"""This module cleans and compares text that people type, and has small helpers for English."""

import unicodedata
from collections.abc import Iterable

#: The most characters that a player's name can have.
NAME_LENGTH = 24
#: The name of a player who gives none.
DEFAULT_NAME = "Player"

#: The zero-width joiners, with which Persian, the Indic scripts and emoji are spelled.
_JOINERS = "\u200c\u200d"
#: The Unicode categories of control, format and surrogate characters.
_UNPRINTABLE = {"Cc", "Cf", "Cs"}


def printable(text: str) -> str:
    """Return `text` composed (NFC), with all white space as spaces and no control characters."""
    kept = (
        " " if char.isspace() else char
        for char in text
        if char in _JOINERS or char in "\t\n\r" or unicodedata.category(char) not in _UNPRINTABLE
    )
    return unicodedata.normalize("NFC", "".join(kept))


def tidy(text: str) -> str:
    """Return `text` printable and with single spaces, or "" if there is nothing in it to see."""
    words = " ".join(printable(text).split()).strip(_JOINERS + " ")
    return words if any(unicodedata.category(char)[0] in "LNPS" for char in words) else ""


def player_name(text: str) -> str:
    """Return typed text as a player's name: tidied and cut to length, or else the default."""
    return tidy(tidy(text)[:NAME_LENGTH]) or DEFAULT_NAME


def caseless(text: str) -> str:
    """Return the form in which players' names are compared, which ignores letter case.

    Turkish has four letters I, and they all count as one.
    """
    lowered = unicodedata.normalize("NFKC", text).casefold().replace("i̇", "i").replace("ı", "i")
    return unicodedata.normalize("NFKC", lowered)


def distinct_names(names: Iterable[str]) -> list[str]:
    """Return the names in order, with only the first of any that differ just in letter case."""
    first: dict[str, str] = {}
    for name in names:
        first.setdefault(caseless(name), name)
    return list(first.values())


def folded(text: str) -> str:
    """Return the form in which tables' and other things' names are compared.

    It ignores case and what parts the words: "Vegas Strip", "vegas_strip" and "VEGAS-STRIP" all
    give "vegas-strip".
    """
    words = tidy(text).casefold().translate({ord(mark): " " for mark in "-_–"}).split()
    return "-".join(words) or tidy(text)


def quoted(value: object) -> str:
    """Return someone's input in quotes, short and on one line, for an error message."""
    text = printable(str(value))
    return f'"{text}"' if len(text) <= 40 else f'"{text[:37]}..."'


def counted(number: int, noun: str) -> str:
    """Return a number with its noun, plural where it must be: "1 deck", "1,000 rounds"."""
    return f"{number:,} {noun}" + ("" if number == 1 else "s")


def listed(words: list[str], last: str = "or") -> str:
    """Return words as a sentence lists them, with `last` before the final one: "a, b or c"."""
    return f"{', '.join(words[:-1])} {last} {words[-1]}" if len(words) > 1 else "".join(words)


def signed_number(number: float, places: int = 0) -> str:
    """Return a number to `places` decimals, with a plus or true minus unless it rounds to 0."""
    digits = f"{abs(number):.{places}f}"
    return ("+" if number > 0 else "−") + digits if float(digits) else digits


def capitalised(text: str) -> str:
    """Return `text` with a capital first letter. Unlike `str.capitalize`, it keeps an "A"."""
    return text[:1].upper() + text[1:]
