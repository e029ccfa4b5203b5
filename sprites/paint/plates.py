"""This module paints the brass-edged plates and ornaments of buttons, tags, panels and windows.

Sizes are in table units.
"""

from typing import NamedTuple

from pygame import FRect, Surface

from sprites.paint import shapes, theme
from sprites.paint.canvas import LEFT, Canvas
from sprites.paint.effects import SHADOW_MARGIN, gilded, shadow_of, shadowed, widened
from sprites.paint.pictures import PictureCache, Point, artwork, picture, stamp
from sprites.paint.shapes import chamfered, circle, faint, gradient, lozenge, moved, path, rays
from sprites.paint.theme import BRASS, BRASS_DARK, BRASS_LIGHT, Style

_POLISHED_BRASS = (BRASS_LIGHT, BRASS, BRASS_DARK)
_DULL_BRASS = ("#6F6238", "#574B28")


class Tone(NamedTuple):
    """A tone is the colour scheme of a plate."""

    #: The gradient that fills the plate, from top to bottom.
    face: tuple[str, ...]
    #: The gradient of its border, from top to bottom.
    edge: tuple[str, ...] = _POLISHED_BRASS
    #: The colour of a fine second line inside the edge.
    inlay: str = "none"
    #: Whether the plate casts a shadow.
    raised: bool = True


#: Buttons are dark or gold. A LIT tone is highlighted, and an OFF one is disabled.
DARK = Tone(("#222B29", "#0B1110"), inlay="#4A4226")
DARK_LIT = Tone(("#3A4743", "#18221F"), ("#FFF6D6", BRASS), inlay="#7A6A38")
DARK_OFF = Tone(("#12241D", "#0C1A15"), ("#4C5440", "#39402F"), raised=False)
GOLD = Tone(("#F3E0A6", "#DDB863", "#C69C47"), inlay="#B38C3C")
GOLD_LIT = Tone(("#FFF3CC", "#EFCF80", "#DBB35C"), ("#FFF6D6", BRASS), inlay="#BE9644")
#: A flat button that draws little attention, on the felt or in a window.
QUIET = Tone(("#0B2B1F", "#082218"), ("#8A7A44", "#6F6238"), raised=False)
QUIET_IN_WINDOW = QUIET._replace(face=("#16283D", "#101E2F"))
RIBBON = Tone(("#0F1F19", "#09140F"))
PAPER = Tone(("#FCF7E8", "#EDE3C8"), inlay="#D5BC80")
IVORY_TAG = Tone(("#FCF7E8", "#F1E8D0"))
DARK_TAG = Tone(("#0F1F19", "#09140F"), (BRASS_DARK, BRASS_DARK))
RED_TAG = Tone(("#8A1B29", "#5C111B"))
#: A flat panel on the felt, such as the coach's.
PANEL = Tone(("#08241A", "#061C14"), _DULL_BRASS, raised=False)
#: The panel in which the coach explains a move.
COACH = Tone(("#1B2E46", "#0D1826"), _DULL_BRASS)
#: A patch of green cloth, as in the betting box.
BAIZE = Tone(("#0A2E20", "#134A33"), inlay="#3E5A2C", raised=False)
#: A sunken area of a window, such as the ground of a graph.
WELL = Tone(("#0A131F", "#0C1725"), ("#3A4A5E", "#3A4A5E"), raised=False)
MENU = Tone(("#17130F", "#0F0D0A"), (BRASS_DARK, BRASS_DARK))


@picture
def plate(cache: PictureCache, width: float, height: float, tone: Tone) -> Surface:
    """Paint a rectangle with cut corners and a border, in the colours of `tone`."""
    narrow = min(width, 72)
    cut = min(10, height / 5.5)
    body = (
        gradient("face", height, *tone.face)
        + gradient("edge", height, *tone.edge)
        + path(chamfered(narrow, height, cut, 1), "url(#face)", "url(#edge)", 1.8)
        + path(chamfered(narrow, height, cut - 2, 5.5), stroke=tone.inlay, pen=1.1)
    )
    return _stretched(cache, cache.svg(body, narrow, height), width, raised=tone.raised)


@picture
def window_frame(cache: PictureCache, width: float, height: float) -> Surface:
    """Paint a dialog window's navy background, brass border and shadow."""
    body = (
        gradient("face", height, "#1E334C", "#0C1623")
        + gradient("edge", height, *_POLISHED_BRASS)
        + path(chamfered(96, height, 18, 1.5), "url(#face)", "url(#edge)", 3)
        + path(shapes.stepped(96, height, 8, 12), stroke=BRASS_DARK, pen=1.4)
    )
    return _stretched(cache, cache.svg(body, 96, height), width, raised=True)


def _stretched(cache: PictureCache, narrow: Surface, width: float, raised: bool) -> Surface:
    """Return a narrow plate stretched to `width` table units, with a shadow if it is `raised`."""
    if not raised:
        return widened(narrow, cache.px(width))
    return widened(shadowed(cache, narrow), cache.px(width) + 2 * cache.px(SHADOW_MARGIN))


@picture
def crest(cache: PictureCache) -> Surface:
    """Paint the half sun that stands on top of a dialog window."""
    sun = (
        path(circle(28), theme.NAVY, BRASS_LIGHT, 2.4),
        path(rays(24, 11, 22), stroke=BRASS_LIGHT, pen=1.2),
        path(circle(7), BRASS_LIGHT),
    )
    return cache.svg(moved(31, 31, *sun), 62, 31)


@picture
def focus_ring(
    cache: PictureCache, width: float, height: float, radius: float, colour: str
) -> Surface:
    """Paint the glowing line that shows keyboard focus, just outside a box of the given size.

    `radius` is that of the box's corners. With 0, the line follows a plate's cut corners.
    """
    width, height = width + 14, height + 14
    narrow = min(width, max(72, 2 * radius + 24))
    cut = min(13, height / 5)
    outline = (
        shapes.rounded(narrow, height, radius + 5, 2)
        if radius
        else chamfered(narrow, height, cut, 2)
    )
    line = cache.svg(path(outline, stroke=colour, pen=2.8), narrow, height)
    glow = shadow_of(cache, line, BRASS)
    stamp(glow, line)
    return widened(glow, cache.px(width) + 2 * cache.px(SHADOW_MARGIN))


@picture
def outline_box(
    cache: PictureCache, width: float, height: float, radius: float, colour: str
) -> Surface:
    """Paint the thin outline of a rectangle whose corners are rounded to `radius`."""
    line = path(shapes.rounded(width, height, radius, 1), stroke=colour, pen=1.3)
    return cache.svg(line, width, height)


@picture
def disc(cache: PictureCache, size: float, face: str, inlaid: bool) -> Surface:
    """Paint a brass-edged disc of diameter `size` and colour `face`, with a shadow.

    If it is `inlaid`, it has a fine second ring inside the edge.
    """
    rings = path(circle(size / 2 - 1.5), face, BRASS, 2.2)
    if inlaid:
        rings += path(circle(size / 2 - 6.5), stroke=BRASS_DARK, pen=1)
    return shadowed(cache, cache.svg(moved(size / 2, size / 2, rings), size, size))


#: The SVG path of each icon, on a grid of 24 by 24.
_ICONS = {"tick": "M4,13 L10,19 L21,6", "left": "M15,5 L8,12 L15,19", "right": "M9,5 L16,12 L9,19"}


@picture
def icon(cache: PictureCache, name: str, size: float, colour: str) -> Surface:
    """Paint the icon "tick", "left" or "right" in a square of `size` table units."""
    return cache.svg(path(_ICONS[name], stroke=colour, pen=3), 24, 24, size / 24)


@picture
def flourish(cache: PictureCache, length: float, turn: float) -> Surface:
    """Paint the ornament beside a heading: two fine lines that end in a lozenge.

    The lozenge is at the right if `turn` is 1, and at the left if it is -1.
    """
    end = length / 2
    rules = path(f"M{-end},-1.5 H{end - 18} M{-end * 0.1},3 H{end - 18}", stroke=BRASS, pen=1.1)
    parts = faint(0.7, rules), faint(0.85, moved(end - 7, 0, path(lozenge(6.5, 5), BRASS)))
    mirrored = f'<g transform="scale({turn} 1)">{"".join(parts)}</g>'
    return cache.svg(moved(end, 6, mirrored), length, 12)


@picture
def wordmark(cache: PictureCache, width: float) -> Surface:
    """Paint the game's logo, the word Blackjack in brass, `width` table units wide."""
    white = artwork("wordmark").replace(BRASS, "#FFFFFF")
    return shadowed(cache, gilded(cache.svg(white, 796, 116, width / 796)))


def draw_plate(canvas: Canvas, box: FRect, tone: Tone) -> None:
    """Draw a plate that fills `box`: a rectangle with cut corners, in the colours of `tone`."""
    canvas.put(plate(round(box.width), round(box.height), tone), box.center)


@picture
def _three_lozenges(cache: PictureCache) -> Surface:
    """Paint the row of three gold lozenges that comes before a ribbon's text."""
    return cache.svg(
        "".join(moved(x, 10, path(lozenge(6.5, 9), "#E2C277")) for x in (7, 24, 41)), 48, 20
    )


def draw_ribbon(canvas: Canvas, box: FRect, text: str) -> None:
    """Draw a dark plate in `box`, with three lozenges and a line of text centred on it."""
    style = theme.TAG.sized(18)
    draw_plate(canvas, box, RIBBON)
    left = box.centerx - (canvas.measure(text, style, box.width - 90) + 62) / 2
    canvas.put(_three_lozenges(), (left, box.centery), LEFT)
    canvas.text(text, style, (left + 62, box.centery), LEFT, box.width - 90)


def draw_heading(
    canvas: Canvas, text: str, at: Point, width: float, style: Style = theme.ENGRAVED
) -> None:
    """Draw a heading centred on `at`, between two flourishes that fill it out to `width`."""
    text_width = canvas.text(text, style, at, width=width - 100)
    length = round((width - text_width) / 2 - 20)
    for side in (-1, 1):
        canvas.put(flourish(length, -side), (at[0] + side * (width - length) / 2, at[1]))
