"""This module paints the faces and backs of the cards, which are designed on a 250 by 350 grid.

A pip is one of the suit signs in the middle of a card, and an index is the rank in its corner.
"""

import re
from math import cos, radians, sin
from typing import NamedTuple

from pygame import FRect, Surface, Vector2

from game import Card
from sprites.paint import theme
from sprites.paint.effects import halved
from sprites.paint.lettering import lettering
from sprites.paint.pictures import PictureCache, artwork, stamp
from sprites.paint.shapes import circle, gradient, lozenge, moved, path, rays, rounded, suit_sign
from sprites.paint.theme import BRASS, Face, Style
from sprites.table.emblems import emblem_parts
from sprites.table.layout import CARD_WIDTH

_UNITS_PER_GRID_STEP = CARD_WIDTH / 250
#: Where the upper index lies, from the middle of the card.
_INDEX_OFFSET = Vector2(-95, -137)
_INKS = {"S": theme.INK, "H": theme.RED, "C": theme.INK, "D": theme.RED}
_FOUR_INKS = _INKS | {"C": "#176334", "D": "#1A4FA6"}
#: The part of a court card's artwork that has the figure's head and shoulders.
_PORTRAIT = FRect(60, 24, 130, 128)
#: The name of each court card's artwork.
_COURTS = {"J": "jack", "Q": "queen", "K": "king"}
#: The main and trim colours of a court figure's robes, by suit.
_ROBES = {
    "H": ("#A3202B", "#1C3148"),
    "D": ("#B8452A", "#1D4F4A"),
    "S": ("#1C3148", "#8E1F2A"),
    "C": ("#1D5748", "#24262E"),
}
#: For each rank, the y of the pips in the two side columns, and of those in the middle one.
_PIPS = {
    "2": ((), (78, 272)),
    "3": ((), (78, 175, 272)),
    "4": ((78, 272), ()),
    "5": ((78, 272), (175,)),
    "6": ((78, 175, 272), ()),
    "7": ((78, 175, 272), (126,)),
    "8": ((78, 175, 272), (126, 224)),
    "9": ((72, 141, 209, 278), (175,)),
    "10": ((72, 141, 209, 278), (106, 244)),
}
#: The two shades in which the artwork for a card's back is drawn.
RED_BACK = "#6E1622", "#4C0E18"


def ink_of(card: Card, four_colour: bool) -> str:
    """Return the colour of a card's suit. With `four_colour`, clubs are green and diamonds blue."""
    return (_FOUR_INKS if four_colour else _INKS)[card.suit]


class Deck(NamedTuple):
    """A deck says how cards are printed: its number of suit colours, and its back."""

    four_colour: bool = False
    back: tuple[str, str] = RED_BACK
    #: The emblem in the middle of a prize back, or "" for an ordinary back.
    prize: str = ""


def recoloured(name: str, main: str, trim: str) -> str:
    """Return the SVG of a court figure or a chip, with `main` for red and `trim` for navy."""
    swaps = {"#A3202B": main, "#1C3148": trim}
    return re.sub("|".join(swaps), lambda match: swaps[match[0]], artwork(name))


def paint_card(
    cache: PictureCache, card: Card | None, deck: Deck, size: float, angle: float
) -> Surface:
    """Paint a card's face, or its back for None, with no shadow.

    `size` is a multiple of the full size, and `angle` is in degrees anticlockwise. The card is
    turned before it becomes pixels, so that it stays sharp.
    """
    ink = ink_of(card, deck.four_colour) if card else ""
    sheet = _paint(cache, _face(card, ink) if card else _back(deck), size, angle)
    zoom = _UNITS_PER_GRID_STEP * size
    if card:
        is_ten = card.rank == "10"
        style = Style(
            Face.SERIF_BOLD, (100 if is_ten else 110) * zoom, ink, -7 * zoom if is_ten else 0
        )
        index = cache.get(lettering(card.rank, style))  # at twice its size
        for direction, spin in ((1, angle), (-1, angle + 180)):
            x, y = _INDEX_OFFSET.rotate(-angle) * direction * zoom * cache.scale
            stamp(sheet, halved(index, spin), (0.5 + x / sheet.width, 0.5 + y / sheet.height))
    return sheet


def paint_column_card(cache: PictureCache, card: Card, deck: Deck, size: float) -> Surface:
    """Paint an upright face whose rank and suit can both be read from a strip at its top."""
    ink, zoom = ink_of(card, deck.four_colour), _UNITS_PER_GRID_STEP * size
    is_court = card.rank in _COURTS
    shapes = _stock() + moved(196, 60, suit_sign(card.suit, 68, ink))
    if card.rank == "A":
        shapes += moved(125, 226, path(rays(32, 72, 86), stroke=BRASS, pen=2.4))
    shapes += "" if is_court else moved(125, 226, suit_sign(card.suit, 108, ink))
    sheet = _paint(cache, shapes, size, 0)
    if is_court:  # only the head and shoulders fit
        figure = moved(-_PORTRAIT.left, -_PORTRAIT.top, _middle(card, ink))
        frame = path(rounded(*_PORTRAIT.size, 1, 1), stroke=BRASS, pen=2)
        stamp(sheet, cache.svg(figure + frame, *_PORTRAIT.size, 1.62 * zoom), (0.5, 0.645))
    is_ten = card.rank == "10"
    rank = cache.get(lettering(card.rank, Style(Face.SERIF_BOLD, 112 * zoom, ink)))
    stamp(sheet, rank, (0.31 if is_ten else 0.24, 0.172))
    return sheet


def paint_blank(cache: PictureCache, size: float, angle: float) -> Surface:
    """Paint a card's silhouette, from which its shadow is made."""
    return _paint(cache, path(rounded(250, 350, 14, 0), theme.INK), size, angle)


def _paint(cache: PictureCache, shapes: str, size: float, angle: float) -> Surface:
    """Paint SVG `shapes` from the card's grid at a size and angle, on a surface that just fits."""
    across, down = abs(cos(radians(angle))), abs(sin(radians(angle)))
    width, height = 250 * across + 350 * down + 2, 250 * down + 350 * across + 2
    turned = moved(width / 2, height / 2, moved(-125, -175, shapes), turn=-angle)
    return cache.svg(turned, width, height, _UNITS_PER_GRID_STEP * size)


def _back(deck: Deck) -> str:
    """Return the SVG of a card's back. A prize back has a brass border and an emblem."""
    art = artwork("back").replace(RED_BACK[0], deck.back[0]).replace(RED_BACK[1], deck.back[1])
    if not deck.prize:
        return art + path(rounded(250, 350, 14, 0.7), stroke="#A89E86", pen=1.4)
    ground, figure = emblem_parts(deck.prize)
    brass = gradient("border", 350, "#FFF6D6", BRASS, theme.BRASS_LIGHT, BRASS)
    art = art.replace(theme.IVORY, "url(#border)", 1)
    medallion = moved(
        125,
        175,
        path(circle(90), ground, theme.BRASS_LIGHT, 3),
        moved(0, 0, figure, zoom=1.52),
        *(moved(0, y, path(lozenge(11, 17), theme.BRASS_LIGHT, ground)) for y in (-118, 118)),
    )
    edge = path(rounded(250, 350, 14, 0.7), stroke=theme.BRASS_DARK, pen=1.4)
    return brass + art + medallion + edge


def _stock() -> str:
    """Return the SVG of a blank card."""
    paper = gradient("stock", 350, "#FFFBEE", theme.IVORY, "#EDE6D6")
    return paper + path(rounded(250, 350, 14, 0.5), "url(#stock)", "#CFC5AC", 1)


def _face(card: Card, ink: str) -> str:
    """Return the SVG of a card's face, all but the rank in its corners."""
    return (
        _stock()
        + _middle(card, ink)
        + moved(30, 86, suit_sign(card.suit, 31, ink))
        + moved(220, 264, suit_sign(card.suit, 31, ink), turn=180)
    )


def _middle(card: Card, ink: str) -> str:
    """Return the SVG of the middle of a card: a court figure, an ace's ornament, or the pips."""
    if card.rank in _COURTS:
        return recoloured(_COURTS[card.rank], *_ROBES[card.suit])
    if card.rank == "A":
        return moved(
            125,
            175,
            path(circle(66), stroke=BRASS, pen=1.5),
            path(f"{rays(48, 71, 80)} {rays(16, 71, 88)} {rays(4, 71, 98)}", stroke=BRASS, pen=1),
            *(moved(0, y, path(lozenge(6, 13), BRASS)) for y in (-118, 118)),
            suit_sign(card.suit, 94, ink),
            _ace_inlay(card.suit),
        )
    sides, middle = _PIPS[card.rank]
    places = [(x, y) for y in sides for x in (84, 166)] + [(125, y) for y in middle]
    pip = suit_sign(card.suit, 48 if len(sides) == 4 else 53, ink)
    return "".join(moved(x, y, pip, turn=180 if y > 175 else 0) for x, y in places)


def _ace_inlay(suit: str) -> str:
    """Return the SVG of the brass line inside an ace's pip.

    It keeps out of the stems, which are too thin for it.
    """
    if suit == "S":
        return moved(0, -7, suit_sign("H", 60, "none", BRASS), turn=180)
    if suit == "C":
        leaf = path(circle(13), stroke=BRASS, pen=1.1)
        return "".join(moved(x, y, leaf) for x, y in ((0, -24.5), (-24, 9.5), (24, 9.5)))
    return suit_sign(suit, 68, "none", BRASS)
