"""This module picks a font for each character: ours, or the system's where ours lacks it."""

import os
import unicodedata
import warnings
from collections.abc import Iterator
from functools import cache, lru_cache
from importlib import import_module
from itertools import groupby
from pathlib import Path
from threading import RLock

import pygame
from pygame.font import Font

from sprites.paint.direction import levels, visual_order
from sprites.paint.theme import Face

#: These are tried before the rest of the system's fonts, because each covers many scripts.
_PREFERRED_FONTS = (
    "segoeui", "microsoftyahei", "yugothic", "malgungothic", "nirmalaui", "leelawadeeui",
    "yugothicregular", "pingfang", "pingfangsc", "hiraginosans", "hiraginosansgb",
    "applesdgothicneo", "arialunicode", "arialunicodems",
    "notosans", "notosanscjksc", "notosanscjkjp", "dejavusans", "freesans",
)  # fmt: skip
#: The ISO 15924 tag of each script that needs shaping, by the first word of its letters' Unicode
#: names. Such letters join up only if the shaper is told which script it has.
_SCRIPTS = {
    "ARABIC": "Arab", "HEBREW": "Hebr", "DEVANAGARI": "Deva", "BENGALI": "Beng",
    "GURMUKHI": "Guru", "GUJARATI": "Gujr", "TAMIL": "Taml", "TELUGU": "Telu",
    "KANNADA": "Knda", "MALAYALAM": "Mlym", "SINHALA": "Sinh", "THAI": "Thai", "KHMER": "Khmr",
}  # fmt: skip
#: These are searched when the system's list of fonts does not come: pygame gives it one second.
_FOLDERS = (
    "/usr/share/fonts", "/usr/local/share/fonts", "~/.local/share/fonts", "~/.fonts",
    "/System/Library/Fonts", "/Library/Fonts", "~/Library/Fonts", "$WINDIR/Fonts",
)  # fmt: skip

#: The face that lends each serif face its double quotation marks.
_QUOTES_FROM = {
    Face.SERIF: Face.SANS_SEMIBOLD,
    Face.SERIF_BOLD: Face.SANS_BOLD,
    Face.SERIF_ITALIC: Face.SANS,
}

#: A private-use code point that no font is expected to have.
_IN_NO_FONT = "\U0010fffd"

#: Hold this lock while using any font: pictures are painted on two threads, and SDL's fonts are not
#: thread-safe.
IN_USE = RLock()

#: The path of a font file, and a script tag from `_SCRIPTS` or "".
Source = tuple[str, str]


@cache
def _file(face: Face) -> str:
    """Return the path of the font file that ships with the game for `face`."""
    package, name = face.value
    return str(Path(import_module(package).__path__[0], "files", f"{name}.ttf"))


@lru_cache(maxsize=128)
def _font(source: Source, size: int, leftwards: bool = False) -> Font:
    """Return an open font of `size` pixels, set to shape from right to left if `leftwards`."""
    path, script = source
    font = Font(path, size)
    if script:
        font.set_script(script)
    if leftwards:
        font.set_direction(pygame.DIRECTION_RTL)
    return font


def _covers(path: str, char: str) -> bool:
    """Return whether the font file at `path` has a usable glyph for `char`.

    A missing glyph shows itself by being drawn as the same box as a code point that no font has.
    """
    try:
        font = _font((path, ""), 24)
        drawn, missing = (
            font.render(each, antialias=True, color="white") for each in (char, _IN_NO_FONT)
        )
    except (pygame.error, OSError, ValueError):  # the last is for an empty file
        return False
    if drawn.height > 72:  # a bitmap font, such as colour emoji, that ignores the size
        return False
    return pygame.image.tobytes(drawn, "RGBA") != pygame.image.tobytes(missing, "RGBA")


def _candidates(face: Face) -> Iterator[str]:
    """Yield the font files to try for a character, best first: ours, and then the system's."""
    yield _file(face)
    yield _file(Face.SANS_SEMIBOLD)
    with warnings.catch_warnings():
        warnings.simplefilter("ignore")  # a system with no font list is no reason to complain
        installed = pygame.font.get_fonts()
    for name in (*(name for name in _PREFERRED_FONTS if name in installed), *installed):
        if path := pygame.font.match_font(name):
            yield path
    if not installed:
        yield from _in_folders()


@cache
def _in_folders() -> list[str]:
    """Return the font files in the usual folders, with the plain faces (shortest names) first."""
    folders = (os.path.expanduser(os.path.expandvars(each)) for each in _FOLDERS)  # noqa: PTH111
    found = [
        Path(top, name) for each in folders for top, _, names in os.walk(each) for name in names
    ]
    fonts = [path for path in found if path.suffix.lower() in (".ttf", ".otf", ".ttc")]
    return [str(path) for path in sorted(fonts, key=lambda path: (len(path.name), path))]


def _is_in_every_face(char: str) -> bool:
    """Return whether all of our own fonts are known to have `char`, which saves trying them."""
    return char.isascii() or char in "’·"


@lru_cache(maxsize=4096)
def _source(face: Face, char: str) -> Source:
    """Return the first font file that has `char`, or else that of `face`, with the script's tag."""
    if _is_in_every_face(char):
        return _file(face), ""
    if char in "“”":  # the serif faces give these a single quote's width, so they overlap letters
        return _file(_QUOTES_FROM.get(face, face)), ""
    path = next((path for path in _candidates(face) if _covers(path, char)), _file(face))
    return path, _SCRIPTS.get(unicodedata.name(char, "").partition(" ")[0], "")


def undrawable(text: str) -> str:
    """Return the letters, digits, punctuation and symbols of `text` that no font here can draw."""
    letters = (char for char in text if unicodedata.category(char)[0] in "LNPS")
    return "".join(char for char in letters if not _can_draw(Face.SERIF, char))


@lru_cache(maxsize=256)
def _can_draw(face: Face, char: str) -> bool:
    """Return whether `face`, or any font that it falls back on, has a glyph for `char`."""
    with IN_USE:
        return _is_in_every_face(char) or _covers(_source(face, char)[0], char)


def runs(text: str, face: Face, size: int) -> list[tuple[Font, str]]:
    """Split `text` into pieces that one font can draw, and return them from left to right.

    Each comes with its font, at `size` pixels. Hold IN_USE while calling this and using the fonts.
    """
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
    pieces: list[tuple[Font, str]] = []
    piece_levels = []
    characters = zip(levels(text), sources, text, strict=True)
    for (level, source), group in groupby(characters, key=lambda each: each[:2]):
        font = _font(source, size, leftwards=level % 2 == 1)
        pieces.append((font, "".join(char for *_, char in group)))
        piece_levels.append(level)
    return [pieces[place] for place in visual_order(piece_levels)]


def close_fonts() -> None:
    """Forget every open font, because one that outlives `pygame.font.quit` cannot be used again."""
    _font.cache_clear()
