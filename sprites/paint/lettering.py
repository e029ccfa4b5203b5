"""This module measures, fits, wraps and paints text.

Wherever a function takes `scale`, that is the number of pixels in a table unit.
"""

from functools import lru_cache
from math import ceil
from string import ascii_letters, digits

import pygame
from pygame import Surface
from pygame.font import Font
from pygame.transform import smoothscale

from sprites.paint.direction import levels
from sprites.paint.effects import gilded
from sprites.paint.fonts import IN_USE, runs
from sprites.paint.pictures import PictureCache, picture
from sprites.paint.theme import Style

#: Text shrinks to fit, down to this size in table units. Below it, it is cut short instead.
SMALLEST = 17
#: The height of a capital letter, as a share of the font's size.
_CAP_HEIGHT = 0.66


def _oversampling(style: Style, scale: float) -> int:
    """Return how many times larger than its final size text should be rendered: 3 or 1.

    Letters start on whole pixels, so small ones are evenly spaced only if set large and shrunk.
    """
    return 3 if style.size * scale < 24 else 1


def _can_be_spaced(run: str) -> bool:
    """Return whether `run` has only Latin letters and signs, which can be drawn one by one."""
    return all(char < "\u0300" or char in "’−" for char in run)


def _pieces(text: str, style: Style, scale: float) -> tuple[list[tuple[Font, str, int]], int]:
    """Lay out a line, and return its pieces as (font, text, x) and its whole width, in pixels."""
    pieces = []
    x = 0.0
    gap = style.tracking * scale
    has_right_to_left = any(levels(text))
    for font, run in runs(text.upper() if gap > 0 else text, style.face, round(style.size * scale)):
        # Spacing would tear apart the letters of a script that joins them, or runs leftwards.
        by_letter = gap and _can_be_spaced(run) and not has_right_to_left
        for piece in list(run) if by_letter else [run]:
            if width := font.size(piece)[0]:  # SDL refuses to draw text of no width
                pieces.append((font, piece, round(x)))
                x += width + gap
    return pieces, max(1, round(x - gap))


@picture
def lettering(cache: PictureCache, text: str, style: Style) -> Surface:
    """Paint one line of text, with the middle of its capitals half way down the surface."""
    oversampling = _oversampling(style, cache.scale)
    ink = "#FFFFFF" if style.gilt else style.colour
    with IN_USE:
        pieces, width = _pieces(text, style, cache.scale * oversampling)
        drawn = [
            (font.render(piece, antialias=True, color=ink), x, font.get_ascent())
            for font, piece, x in pieces
        ]
    size = style.size * cache.scale
    across, down = ceil(width / oversampling), 2 * round(size * 0.8)
    baseline = round(down / 2 + size * _CAP_HEIGHT / 2) * oversampling
    sheet = Surface((across * oversampling, down * oversampling), pygame.SRCALPHA)
    sheet.blits((piece, (x, baseline - ascent)) for piece, x, ascent in drawn)
    if oversampling > 1:
        sheet.fill(ink, special_flags=pygame.BLEND_RGB_MAX)  # or black would seep into the edges
        sheet = smoothscale(sheet, (across, down))
    return gilded(sheet) if style.gilt else sheet


@picture
def specimen(cache: PictureCache, style: Style) -> Surface:
    """Paint a blank picture that, when painted ahead, opens a style's font and loads its glyphs."""
    for letter in f"{ascii_letters}{digits}$":  # one by one, so as not to keep the fonts for long
        measure(letter, style, cache.scale)
    return cache.sheet(1, 1)


@lru_cache(maxsize=2048)
def measure(text: str, style: Style, scale: float) -> float:
    """Return the width of a line of text, in table units."""
    scale *= _oversampling(style, scale)
    with IN_USE:
        return _pieces(text, style, scale)[1] / scale if text else 0


@lru_cache(maxsize=512)
def fitted(text: str, style: Style, width: float, scale: float) -> tuple[str, Style]:
    """Return the text and style that make a line no wider than `width` table units.

    The style shrinks first, as far as SMALLEST. Then the text is cut short with an ellipsis. Only
    the first 200 characters are ever kept.
    """
    text = text[:200]
    while (measured := measure(text, style, scale)) > width and style.size > SMALLEST:
        style = style.sized(
            max(SMALLEST, min(style.size - 1, round(style.size * width / measured)))
        )
    while measure(text, style, scale) > width and len(text) > 2:
        text = text[:-2].rstrip() + "…"
    return text, style


@lru_cache(maxsize=256)
def wrapped(text: str, style: Style, width: float, scale: float) -> tuple[str, ...]:
    """Return `text` broken at spaces into lines of at most `width` table units.

    A word that is wider than that gets a line to itself.
    """
    lines: list[str] = []
    for word in text.split():
        if lines and measure(f"{lines[-1]} {word}", style, scale) <= width:
            lines[-1] += f" {word}"
        else:
            lines.append(word)
    return tuple(lines)
