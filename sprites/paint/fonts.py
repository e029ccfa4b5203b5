"""Our fonts, and the system's for the letters that ours lack."""

import os
import unicodedata
import warnings
from collections.abc import Iterator
from functools import cache, lru_cache
from importlib.resources import files
from itertools import groupby
from pathlib import Path
from threading import RLock

import pygame
from pygame.font import Font

from sprites.paint.direction import levels, visual_order
from sprites.paint.theme import Face

# Tried before the rest of the system's fonts: each covers many scripts.
_WIDE_FONTS = (
    "segoeui", "microsoftyahei", "yugothic", "malgungothic", "nirmalaui", "leelawadeeui",
    "pingfangsc", "hiraginosans", "applesdgothicneo", "arialunicodems",
    "notosans", "notosanscjksc", "notosanscjkjp", "dejavusans", "freesans",
)  # fmt: skip
# Letters of these scripts join up, and the shaper has to be told which script it has.
_SCRIPTS = {
    "ARABIC": "Arab", "HEBREW": "Hebr", "DEVANAGARI": "Deva", "BENGALI": "Beng",
    "GURMUKHI": "Guru", "GUJARATI": "Gujr", "TAMIL": "Taml", "TELUGU": "Telu",
    "KANNADA": "Knda", "MALAYALAM": "Mlym", "SINHALA": "Sinh", "THAI": "Thai", "KHMER": "Khmr",
}  # fmt: skip
# Looked through when the system's list of fonts does not come: pygame gives it one second.
_FOLDERS = (
    "/usr/share/fonts", "/usr/local/share/fonts", "~/.local/share/fonts", "~/.fonts",
    "/System/Library/Fonts", "/Library/Fonts", "~/Library/Fonts", "$WINDIR/Fonts",
)  # fmt: skip

#: Held while any font is used: pictures are painted on two threads, and SDL's fonts are for one.
IN_USE = RLock()

Source = tuple[str, str]  # a font file, and a script from `_SCRIPTS` or ""


@cache
def _file(face: Face) -> str:
    package, name = face.value
    return str(files(package) / "files" / f"{name}.ttf")


@lru_cache(maxsize=128)
def _font(source: Source, size: int, leftwards: bool = False) -> Font:
    path, script = source
    font = Font(path, size)
    if script:
        font.set_script(script)
    if leftwards:
        font.set_direction(pygame.DIRECTION_RTL)
    return font


def _covers(path: str, char: str) -> bool:
    """A missing letter is drawn as the same box as a code that no font has."""
    try:
        font = _font((path, ""), 24)
        drawn, missing = (font.render(each, True, "white") for each in (char, "\U0010fffd"))
    except (pygame.error, OSError):
        return False
    if drawn.height > 72:  # a bitmap font, such as colour emoji, that ignores the size
        return False
    return pygame.image.tobytes(drawn, "RGBA") != pygame.image.tobytes(missing, "RGBA")


def _candidates(face: Face) -> Iterator[str]:
    yield _file(face)
    yield _file(Face.SANS_SEMIBOLD)
    with warnings.catch_warnings():
        warnings.simplefilter("ignore")  # a system with no font list is no reason to complain
        installed = pygame.font.get_fonts()
    for name in (*(name for name in _WIDE_FONTS if name in installed), *installed):
        if path := pygame.font.match_font(name):
            yield path
    if not installed:
        yield from _in_folders()


@cache
def _in_folders() -> list[str]:
    """Plain faces first: they have the shortest names."""
    folders = (os.path.expanduser(os.path.expandvars(each)) for each in _FOLDERS)  # noqa: PTH111
    found = [
        Path(top, name) for each in folders for top, _, names in os.walk(each) for name in names
    ]
    fonts = [path for path in found if path.suffix.lower() in (".ttf", ".otf", ".ttc")]
    return [str(path) for path in sorted(fonts, key=lambda path: (len(path.name), path))]


@lru_cache(maxsize=4096)
def _source(face: Face, char: str) -> Source:
    if char.isascii():
        return _file(face), ""
    path = next((path for path in _candidates(face) if _covers(path, char)), _file(face))
    return path, _SCRIPTS.get(unicodedata.name(char, "").partition(" ")[0], "")


def undrawable(text: str) -> str:
    """The letters of `text` that no font on this computer has."""
    letters = (char for char in text if unicodedata.category(char)[0] in "LNPS")
    return "".join(char for char in letters if not _has(Face.SERIF, char))


@lru_cache(maxsize=256)
def _has(face: Face, char: str) -> bool:
    with IN_USE:
        return _covers(_source(face, char)[0], char)


def runs(text: str, face: Face, size: int) -> list[tuple[Font, str]]:
    """`text` from left to right, in pieces that one font can draw."""
    if text.isascii():
        return [(_font((_file(face), ""), size), text)]
    sources: list[Source] = []
    for place, char in enumerate(text):
        if sources and (unicodedata.category(char) in ("Mn", "Mc", "Me", "Cf")):
            sources.append(sources[-1])  # a mark belongs to the letter before it
        elif sources and char == " " and sources[-1] == _source(face, text[place + 1 :][:1]):
            sources.append(sources[-1])
        else:
            sources.append(_source(face, char))
    pieces = [
        (level, _font(source, size, level % 2 == 1), "".join(char for *_, char in piece))
        for (level, source), piece in groupby(
            zip(levels(text), sources, text, strict=True), key=lambda each: each[:2]
        )
    ]
    return [pieces[place][1:] for place in visual_order([piece[0] for piece in pieces])]


def close_fonts() -> None:
    """Forget every open font. One that outlives `pygame.font.quit` cannot be used again."""
    _font.cache_clear()
