"""This module gives each table its own look: an emblem, a watermark and a colour of card back."""

import re
from dataclasses import replace
from functools import lru_cache
from math import cos, sin, tau

import pygame
from pygame import Surface

from game import Rules
from game.tables.built_ins import BUILT_IN, built_in
from sprites.paint.pictures import PictureCache, artwork, picture, with_alpha
from sprites.paint.shapes import chamfered, faint, moved, path, rays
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
#: The height of the plaque that the figures were drawn for.
_EMBLEM_HEIGHT = 142


@lru_cache
def emblem_of(rules: Rules) -> str:
    """Return the name of a table's emblem: that of the built-in table, or "own" for any other.

    A table keeps its emblem when a tournament changes its limits.
    """
    money = {key: getattr(rules, key) for key in ("min_bet", "max_bet", "starting_cash")}
    return next((key for key in BUILT_IN if replace(built_in(key), **money) == rules), _CUSTOM)


def emblem_parts(emblem: str) -> tuple[str, str]:
    """Return an emblem's background colour, and the SVG of its figure around the origin."""
    if emblem == _CUSTOM:  # a player's own table gets the plain spade, on purple
        return "#3E2657", emblem_parts("classic")[1]
    # Every emblem file has a line for the ground, and then the figure in a group of its own.
    ground, _, *figure, _ = artwork(f"emblem-{emblem}").strip().splitlines()
    return re.findall("#[0-9A-F]{6}", ground)[0], "".join(figure)


def _sunburst(inner: float, across: float, down: float) -> str:
    """Return the outline of rays from radius `inner` to a box that reaches `across` and `down`."""
    strokes = []
    for ray in range(60):
        x, y = sin(tau * ray / 60), cos(tau * ray / 60)
        outer = 1 / max(abs(x) / across, abs(y) / down)
        strokes.append(f"M{x * inner:.1f},{y * inner:.1f} L{x * outer:.1f},{y * outer:.1f}")
    return " ".join(strokes)


@picture
def emblem_picture(cache: PictureCache, emblem: str, width: float, height: float) -> Surface:
    """Paint a table's emblem in full colour, on a plaque of this size in table units."""
    colour, figure = emblem_parts(emblem)
    zoom = height / _EMBLEM_HEIGHT
    burst = path(_sunburst(58 * zoom, width / 2 - 6, height / 2 - 6), stroke=BRASS, pen=0.8)
    shapes = (
        path(chamfered(width, height, 6, 0), colour),
        moved(width / 2, height / 2, faint(0.42, burst), moved(0, 0, figure, zoom=zoom)),
        path(chamfered(width, height, 4, 5), stroke=BRASS, pen=1),
    )
    return cache.svg("".join(shapes), width, height)


@picture
def watermark(cache: PictureCache, emblem: str, width: float = 295.2) -> Surface:
    """Paint an emblem's figure in a ring of rays, `width` table units across, in faint brass."""
    ground, figure = emblem_parts(emblem)
    halo = path(f"{rays(60, 57, 64)} {rays(12, 57, 70)}", stroke=BRASS, pen=0.6)
    shapes = halo + figure.replace(ground, "#000000")
    stencil = path("M0,0 H144 V144 H0 Z", "#000000") + moved(72, 72, shapes)
    drawn = cache.svg(stencil, 144, 144, width / 144)
    # Every pixel is brass, and the brightness of the stencil becomes its alpha.
    pixels = bytearray.fromhex(f"{BRASS_LIGHT[1:]}00") * (drawn.width * drawn.height)
    alphas = bytes(round(light * _WATERMARK_OPACITY * 1.1) for light in range(256))
    pixels[3::4] = pygame.image.tobytes(drawn, "RGB")[::3].translate(alphas)
    return with_alpha(pygame.image.frombytes(bytes(pixels), drawn.size, "RGBA"))
