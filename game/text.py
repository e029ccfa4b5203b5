"""People's text, made safe once, where it enters."""

import unicodedata

NAME_LENGTH = 24
DEFAULT_NAME = "Player"

# Persian, the Indic scripts and emoji are spelled with the zero-width joiners.
_JOINERS = "\u200c\u200d"
_UNPRINTABLE = {"Cc", "Cf", "Cs"}


def printable(text: str) -> str:
    """Compose `text`, make every kind of white space a space, and drop control characters."""
    kept = (
        " " if char.isspace() else char
        for char in text
        if char in _JOINERS or char in "\t\n\r" or unicodedata.category(char) not in _UNPRINTABLE
    )
    return unicodedata.normalize("NFC", "".join(kept))


def tidy(text: str) -> str:
    """Printable text with single spaces. Empty if there is nothing in it to see."""
    words = " ".join(printable(text).split()).strip(_JOINERS + " ")
    return words if any(unicodedata.category(char)[0] in "LNPS" for char in words) else ""


def player_name(text: str) -> str:
    return tidy(tidy(text)[:NAME_LENGTH]) or DEFAULT_NAME


def caseless(text: str) -> str:
    """The form in which players' names compare. Turkish has four letters I, which are all one."""
    lowered = unicodedata.normalize("NFKC", text).casefold().replace("i̇", "i").replace("ı", "i")
    return unicodedata.normalize("NFKC", lowered)


def folded(text: str) -> str:
    """The form in which names compare: "Vegas Strip", "vegas_strip" and "VEGAS-STRIP" are one."""
    words = tidy(text).casefold().translate({ord(mark): " " for mark in "-_–"}).split()
    return "-".join(words) or tidy(text)


def quoted(value: object) -> str:
    """Someone's input, short and on one line, for an error message."""
    text = printable(str(value))
    return f'"{text}"' if len(text) <= 40 else f'"{text[:37]}..."'


def counted(number: int, noun: str) -> str:
    return f"{number:,} {noun}" + ("" if number == 1 else "s")


def listed(words: list[str], last: str = "or") -> str:
    """Words as a sentence lists them: "a, b or c"."""
    return f"{', '.join(words[:-1])} {last} {words[-1]}" if len(words) > 1 else "".join(words)


def signed_number(number: float, places: int = 0) -> str:
    """With a plus or a true minus sign, unless it rounds to zero."""
    digits = f"{abs(number):.{places}f}"
    return ("+" if number > 0 else "−") + digits if float(digits) else digits


def capitalised(text: str) -> str:
    """Unlike `str.capitalize`, it leaves an ace as "A"."""
    return text[:1].upper() + text[1:]
