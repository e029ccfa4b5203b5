"""This module paints a simplified card, for places where many must be read at a glance."""

from pygame import Surface

from game import Card
from sprites.paint import theme
from sprites.paint.lettering import lettering
from sprites.paint.pictures import PictureCache, picture, stamp
from sprites.paint.shapes import gradient, moved, path, rounded, suit_sign
from sprites.paint.theme import Face, Style
from sprites.table.faces import ink_of

#: The width and height of a `rank_tile`, in table units.
TILE_SIZE = 22, 26


@picture
def small_card(cache: PictureCache, card: Card, width: float, four_colour: bool) -> Surface:
    """Paint a card `width` table units wide that shows only a large rank above one suit sign."""
    height, ink = 1.44 * width, ink_of(card, four_colour)
    body = (
        gradient("stock", height, "#FFFBEE", theme.IVORY, "#EDE6D6")
        + path(rounded(width, height, width / 11, 0.5), "url(#stock)", "#CFC5AC", 1)
        + moved(width / 2, 0.71 * height, suit_sign(card.suit, 0.45 * width, ink))
    )
    sheet = cache.svg(body, width, height)
    rank = lettering(card.rank, Style(Face.SERIF_BOLD, 0.6 * width, ink))
    stamp(sheet, cache.get(rank), (0.5, 0.285))
    return sheet


@picture
def rank_tile(cache: PictureCache, card: Card, *, four_colour: bool) -> Surface:
    """Paint a tile that shows only a card's rank, for a seat with too many cards to show whole."""
    sheet = cache.svg(path(rounded(*TILE_SIZE, 3, 0.5), theme.IVORY, "#8F8871", 1), *TILE_SIZE)
    style = Style(Face.SANS_BOLD, 17, ink_of(card, four_colour))
    stamp(sheet, cache.get(lettering(card.rank, style)))
    return sheet
