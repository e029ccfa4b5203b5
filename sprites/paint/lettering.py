"""Setting text: measuring, fitting, wrapping and painting it."""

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

#: Text shrinks to fit, down to this size. Below it, it is cut short instead.
SMALLEST = 17
_CAP_HEIGHT = 0.66


def _oversampling(style: Style, scale: float) -> int:
    """Letters start on whole pixels, so small ones are set large and shrunk to space evenly."""
    return 3 if style.size * scale < 24 else 1


def _is_plain(run: str) -> bool:
    return all(char < "\u0300" or char in "’−" for char in run)


def _pieces(text: str, style: Style, scale: float) -> tuple[list[tuple[Font, str, int]], int]:
    """Each piece of `text` with its font and its place, and the whole width, in pixels."""
    pieces, x = [], 0.0
    gap, mixed = style.tracking * scale, any(levels(text))
    for font, run in runs(text.upper() if gap > 0 else text, style.face, round(style.size * scale)):
        # Spacing would tear apart the letters of a script that joins them, or runs leftwards.
        for piece in run if gap and _is_plain(run) and not mixed else [run]:
            if width := font.size(piece)[0]:  # SDL refuses to draw text of no width
                pieces.append((font, piece, round(x)))
                x += width + gap
    return pieces, max(1, round(x - gap))


@picture
def lettering(cache: PictureCache, text: str, style: Style) -> Surface:
    """One line, with the middle of its capitals in the middle of the sheet."""
    over = _oversampling(style, cache.scale)
    ink = "#FFFFFF" if style.gilt else style.colour
    with IN_USE:
        pieces, width = _pieces(text, style, cache.scale * over)
        drawn = [(font.render(piece, True, ink), x, font.get_ascent()) for font, piece, x in pieces]
    size = style.size * cache.scale
    across, down = ceil(width / over), 2 * round(size * 0.8)
    baseline = round(down / 2 + size * _CAP_HEIGHT / 2) * over
    sheet = Surface((across * over, down * over), pygame.SRCALPHA)
    sheet.blits((piece, (x, baseline - ascent)) for piece, x, ascent in drawn)
    if over > 1:
        sheet.fill(ink, special_flags=pygame.BLEND_RGB_MAX)  # or black would seep into the edges
        sheet = smoothscale(sheet, (across, down))
    return gilded(sheet) if style.gilt else sheet


@picture
def specimen(cache: PictureCache, style: Style) -> Surface:
    """Nothing to see. Painted ahead, it opens a style's font and loads its letters."""
    for letter in f"{ascii_letters}{digits}$":  # one by one, so as not to keep the fonts for long
        measure(letter, style, cache.scale)
    return cache.sheet(1, 1)


@lru_cache(maxsize=2048)
def measure(text: str, style: Style, scale: float) -> float:
    """The width of a line, in table units."""
    scale *= _oversampling(style, scale)
    with IN_USE:
        return _pieces(text, style, scale)[1] / scale if text else 0


@lru_cache(maxsize=512)
def fitted(text: str, style: Style, width: float, scale: float) -> tuple[str, Style]:
    """The line made smaller, and at last shorter, until it is no wider than `width`."""
    text = text[:200]
    while (wide := measure(text, style, scale)) > width and style.size > SMALLEST:
        style = style.sized(max(SMALLEST, min(style.size - 1, round(style.size * width / wide))))
    while measure(text, style, scale) > width and len(text) > 2:
        text = text[:-2].rstrip() + "…"
    return text, style


@lru_cache(maxsize=256)
def wrapped(text: str, style: Style, width: float, scale: float) -> tuple[str, ...]:
    lines: list[str] = []
    for word in text.split():
        if lines and measure(f"{lines[-1]} {word}", style, scale) <= width:
            lines[-1] += f" {word}"
        else:
            lines.append(word)
    return tuple(lines)
