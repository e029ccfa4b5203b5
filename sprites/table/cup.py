"""This module paints what a tournament gives: a cup, or a rosette for a lower place."""

import re

from pygame import Surface

from game.tournament.cups import Cup
from sprites.paint import theme
from sprites.paint.effects import shadowed
from sprites.paint.pictures import PictureCache, artwork, picture
from sprites.paint.shapes import circle, gradient, lozenge, moved, path, rays

_WIDTH, _HEIGHT = 160, 192
#: The grey that a silver cup has for each of the artwork's golds.
_GREYS = {
    theme.BRASS: "#AEB6BF",
    theme.BRASS_LIGHT: "#DDE2E7",
    theme.BRASS_DARK: "#6C7580",
    "#FFF6D6": "#FFFFFF",
    "#5E4418": "#39414B",
}
_SILHOUETTE = "#33486A"
_BRONZES = "#E3B083", "#B87A45", "#7C4A24"


@picture
def cup_picture(cache: PictureCache, cup: Cup, height: float) -> Surface:
    """Paint a cup of this height in table units. One that has not been won is a silhouette."""

    def metal(colour: re.Match[str]) -> str:
        if cup is Cup.NONE:
            return _SILHOUETTE
        return _GREYS.get(colour[0], colour[0]) if cup is Cup.SILVER else colour[0]

    art = re.sub("#[0-9A-F]{6}", metal, artwork("cup"))
    sheet = cache.svg(art, _WIDTH, _HEIGHT, height / _HEIGHT)
    return shadowed(cache, sheet) if cup else sheet


@picture
def rosette(cache: PictureCache) -> Surface:
    """Paint a bronze medal on two ribbons, whose blank face is 60 units above the middle."""
    tail = path("M-34,0 H34 V236 L0,206 L-34,236 Z", "#8A1B29", theme.BRASS, 2)
    stripe = path("M-22,0 V214 M22,0 V214", stroke=theme.BRASS, pen=1.2)
    points = (moved(0, 0, moved(0, 106, path(lozenge(15, 20), _BRONZES[1])), turn=15 * n)
              for n in range(24))  # fmt: skip
    shapes = (
        *(moved(130, 130, tail, stripe, turn=turn) for turn in (-15, 15)),
        gradient("bronze", 220, *_BRONZES),
        moved(130, 130, *points),
        moved(20, 20, path("M0,110 a110,110 0 0 1 220,0 a110,110 0 0 1 -220,0 Z", "url(#bronze)")),
        moved(
            130,
            130,
            path(rays(60, 92, 103), stroke=_BRONZES[2], pen=1.4),
            path(circle(86), "#2A180C", _BRONZES[0], 3),
        ),
    )
    return shadowed(cache, cache.svg("".join(shapes), 260, 380))
