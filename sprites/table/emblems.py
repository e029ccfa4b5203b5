"""This module gives each table its own look: an emblem, a watermark and a colour of card back."""

import re
from functools import lru_cache

import pygame
from pygame import Surface

from game import Rules, built_in
from game.tables import BUILT_IN
from sprites.paint.pictures import PictureCache, artwork, picture, with_alpha
from sprites.paint.shapes import moved, path, rays
from sprites.paint.theme import BRASS, BRASS_LIGHT

#: The name of the emblem for a table that is not built in.
_CUSTOM = "own"
#: The two shades of a card's back by emblem, where they are not the artwork's red.
BACKS = {
    "no-dice": ("#33343B", "#16171B"),
    "vegas-strip": ("#24405F", "#14243A"),
    "single-deck": ("#1F5C50", "#10362F"),
    "european": ("#6A2A50", "#41172F"),
    "atlantic-city": ("#14626E", "#0B3B43"),
    "double-deck": ("#7A4519", "#4A280D"),
    "vegas-shoe": ("#353985", "#1F2150"),
    _CUSTOM: ("#4B2E69", "#2E1B43"),
}
_WATERMARK_OPACITY = 0.15


@lru_cache(maxsize=64)
def emblem_of(rules: Rules) -> str:
    """Return the name of a table's emblem: that of the built-in table, or "own" for any other."""
    return next((name for name in BUILT_IN if built_in(name) == rules), _CUSTOM)


def _shapes(emblem: str) -> str:
    """Return the SVG elements of the emblem with this name."""
    if emblem == _CUSTOM:  # a player's own table gets the plain spade, on purple
        return artwork("emblem-classic").replace("#124A35", "#3E2657")
    return artwork(f"emblem-{emblem}")


@picture
def emblem_picture(cache: PictureCache, emblem: str) -> Surface:
    """Paint a table's emblem in full colour, 270 by 142 table units."""
    return cache.svg(_shapes(emblem), 270, 142)


@picture
def watermark(cache: PictureCache, emblem: str) -> Surface:
    """Paint an emblem's figure in a ring of rays, in one faint brass ink, to lie on the felt."""
    # Every emblem file has the same lines in the same order, with the figure in the middle.
    ground, _, _, *figure, _, _ = _shapes(emblem).strip().splitlines()
    halo = path(f"{rays(60, 57, 64)} {rays(12, 57, 70)}", stroke=BRASS, pen=0.6)
    shapes = "".join([halo, *figure]).replace(re.findall("#[0-9A-F]{6}", ground)[0], "#000000")
    stencil = path("M0,0 H144 V144 H0 Z", "#000000") + moved(72, 72, shapes)
    drawn = cache.svg(stencil, 144, 144, 2.05)
    # Every pixel is brass, and the brightness of the stencil becomes its alpha.
    pixels = bytearray.fromhex(f"{BRASS_LIGHT[1:]}00") * (drawn.width * drawn.height)
    alphas = bytes(round(light * _WATERMARK_OPACITY * 1.1) for light in range(256))
    pixels[3::4] = pygame.image.tobytes(drawn, "RGB")[::3].translate(alphas)
    return with_alpha(pygame.image.frombytes(bytes(pixels), drawn.size, "RGBA"))
