"""Small pictures for keeping score: marks, little cards and a medal."""

from pygame import Surface

from game import Card
from sprites.paint import theme
from sprites.paint.lettering import SMALLEST, lettering
from sprites.paint.pictures import PictureCache, picture, stamp
from sprites.paint.shapes import chamfered, circle, faint, moved, path, rays, rounded, suit_sign
from sprites.table.faces import _FOUR_INKS, _INKS


@picture
def mark(cache: PictureCache, right: bool | None) -> Surface:
    """A tick or a cross, or an empty ring for what is still to come."""
    if right is None:
        body = moved(13, 13, path(circle(12), stroke=theme.BRASS, pen=1.3))
    elif right:
        tick = path("M7,13.5 L11.5,18 L19,8.5", stroke=theme.FELT_DARK, pen=3)
        body = moved(13, 13, path(circle(13), theme.GAIN)) + tick
    else:
        cross = path("M8,8 L18,18 M18,8 L8,18", stroke=theme.IVORY, pen=3)
        body = path(chamfered(26, 26, 5, 1), "#8A1B29", theme.LOSS) + cross
    return cache.svg(body, 26, 26)


@picture
def small_card(cache: PictureCache, card: Card, width: int, four_colour: bool) -> Surface:
    ink = (_FOUR_INKS if four_colour else _INKS)[card.suit]
    suit = moved(width / 2, 35, suit_sign(card.suit, 15, ink))
    sheet = cache.svg(path(rounded(width, 48, 4, 0), theme.IVORY) + suit, width, 48)
    style = theme.Style(theme.Face.SERIF_BOLD, max(SMALLEST, round(width * 0.62)), ink)
    stamp(sheet, cache.get(lettering(card.rank, style)), (0.5, 0.29))
    return sheet


@picture
def medal(cache: PictureCache) -> Surface:
    parts = (
        faint(0.7, path(rays(72, 121, 129) + rays(12, 121, 138), stroke=theme.BRASS, pen=1.2)),
        path(circle(114), "#0A131F", theme.BRASS, 3),
        path(circle(106), stroke=theme.BRASS_DARK, pen=1.2),
    )
    return cache.svg(moved(140, 140, *parts), 280, 280)
