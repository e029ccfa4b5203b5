"""What sets one table's look apart from another's: its emblem, its watermark and its card backs."""

import re
from functools import lru_cache

import pygame
from pygame import Surface

from game import Rules, built_in
from game.tables import BUILT_IN
from sprites.paint.pictures import PictureCache, artwork, picture, with_alpha
from sprites.paint.shapes import moved, path, rays
from sprites.paint.theme import BRASS, BRASS_LIGHT

_OWN = "own"
#: The two shades of a card's back, where they are not the artwork's red.
BACKS = {
    "no-dice": ("#33343B", "#16171B"),
    "vegas-strip": ("#24405F", "#14243A"),
    "single-deck": ("#1F5C50", "#10362F"),
    "european": ("#6A2A50", "#41172F"),
    "atlantic-city": ("#14626E", "#0B3B43"),
    "double-deck": ("#7A4519", "#4A280D"),
    "vegas-shoe": ("#353985", "#1F2150"),
    _OWN: ("#4B2E69", "#2E1B43"),
}
_WATERMARK_OPACITY = 0.15


@lru_cache(maxsize=64)
def emblem_of(rules: Rules) -> str:
    return next((name for name in BUILT_IN if built_in(name) == rules), _OWN)


def _shapes(emblem: str) -> str:
    if emblem == _OWN:  # a player's own table gets the plain spade, on purple
        return artwork("emblem-classic").replace("#124A35", "#3E2657")
    return artwork(f"emblem-{emblem}")


@picture
def emblem_picture(cache: PictureCache, emblem: str) -> Surface:
    return cache.svg(_shapes(emblem), 270, 142)


@picture
def watermark(cache: PictureCache, emblem: str) -> Surface:
    """The emblem's ring and figure, in one faint ink."""
    ground, _, _, *figure, _, _ = _shapes(emblem).strip().splitlines()
    halo = path(f"{rays(60, 57, 64)} {rays(12, 57, 70)}", stroke=BRASS, pen=0.6)
    shapes = "".join([halo, *figure]).replace(re.findall("#[0-9A-F]{6}", ground)[0], "#000000")
    stencil = path("M0,0 H144 V144 H0 Z", "#000000") + moved(72, 72, shapes)
    drawn = cache.svg(stencil, 144, 144, 2.05)
    pixels = bytearray.fromhex(f"{BRASS_LIGHT[1:]}00") * (drawn.width * drawn.height)
    faint = bytes(round(light * _WATERMARK_OPACITY * 1.1) for light in range(256))
    pixels[3::4] = pygame.image.tobytes(drawn, "RGB")[::3].translate(faint)
    return with_alpha(pygame.image.frombytes(bytes(pixels), drawn.size, "RGBA"))
