"""Brass-edged plates and ornaments: what buttons, tags, panels and windows are made of."""

from typing import NamedTuple

from pygame import FRect, Surface

from sprites.paint import shapes, theme
from sprites.paint.canvas import LEFT, Canvas
from sprites.paint.effects import SHADOW_MARGIN, gilded, shadow_of, shadowed, widened
from sprites.paint.pictures import PictureCache, Point, artwork, picture, stamp
from sprites.paint.shapes import chamfered, circle, faint, gradient, lozenge, moved, path, rays
from sprites.paint.theme import BRASS, BRASS_DARK, BRASS_LIGHT, Style

_POLISHED = (BRASS_LIGHT, BRASS, BRASS_DARK)
_DULL = ("#6F6238", "#574B28")


class Tone(NamedTuple):
    face: tuple[str, ...]
    edge: tuple[str, ...] = _POLISHED
    #: The colour of a fine second line inside the edge.
    inlay: str = "none"
    raised: bool = True


DARK = Tone(("#222B29", "#0B1110"), inlay="#4A4226")
DARK_LIT = Tone(("#3A4743", "#18221F"), ("#FFF6D6", BRASS), inlay="#7A6A38")
DARK_OFF = Tone(("#12241D", "#0C1A15"), ("#4C5440", "#39402F"), raised=False)
GOLD = Tone(("#F3E0A6", "#DDB863", "#C69C47"), inlay="#B38C3C")
GOLD_LIT = Tone(("#FFF3CC", "#EFCF80", "#DBB35C"), ("#FFF6D6", BRASS), inlay="#BE9644")
QUIET = Tone(("#0B2B1F", "#082218"), ("#8A7A44", "#6F6238"), raised=False)
QUIET_IN_WINDOW = QUIET._replace(face=("#16283D", "#101E2F"))
RIBBON = Tone(("#0F1F19", "#09140F"))
PAPER = Tone(("#FCF7E8", "#EDE3C8"), inlay="#D5BC80")
IVORY_TAG = Tone(("#FCF7E8", "#F1E8D0"))
DARK_TAG = Tone(("#0F1F19", "#09140F"), (BRASS_DARK, BRASS_DARK))
RED_TAG = Tone(("#8A1B29", "#5C111B"))
PANEL = Tone(("#08241A", "#061C14"), _DULL, raised=False)
BAIZE = Tone(("#0A2E20", "#134A33"), inlay="#3E5A2C", raised=False)
WELL = Tone(("#0A131F", "#0C1725"), ("#3A4A5E", "#3A4A5E"), raised=False)
MENU = Tone(("#17130F", "#0F0D0A"), (BRASS_DARK, BRASS_DARK))


@picture
def plate(cache: PictureCache, width: float, height: float, tone: Tone) -> Surface:
    narrow, cut = min(width, 72), min(10, height / 5.5)
    body = (
        gradient("face", height, *tone.face)
        + gradient("edge", height, *tone.edge)
        + path(chamfered(narrow, height, cut, 1), "url(#face)", "url(#edge)", 1.8)
        + path(chamfered(narrow, height, cut - 2, 5.5), stroke=tone.inlay, pen=1.1)
    )
    return _finished(cache, cache.svg(body, narrow, height), width, tone.raised)


@picture
def window_frame(cache: PictureCache, width: float, height: float) -> Surface:
    body = (
        gradient("face", height, "#1E334C", "#0C1623")
        + gradient("edge", height, *_POLISHED)
        + path(chamfered(96, height, 18, 1.5), "url(#face)", "url(#edge)", 3)
        + path(shapes.stepped(96, height, 8, 12), stroke=BRASS_DARK, pen=1.4)
    )
    return _finished(cache, cache.svg(body, 96, height), width, raised=True)


def _finished(cache: PictureCache, narrow: Surface, width: float, raised: bool) -> Surface:
    if not raised:
        return widened(narrow, cache.px(width))
    return widened(shadowed(cache, narrow), cache.px(width) + 2 * cache.px(SHADOW_MARGIN))


@picture
def crest(cache: PictureCache) -> Surface:
    """The half sun on top of a window."""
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
    """A bright line just outside a box. A radius of 0 follows a plate's cut corners."""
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
    line = path(shapes.rounded(width, height, radius, 1), stroke=colour, pen=1.3)
    return cache.svg(line, width, height)


@picture
def disc(cache: PictureCache, size: float, face: str, inlaid: bool) -> Surface:
    rings = path(circle(size / 2 - 1.5), face, BRASS, 2.2)
    if inlaid:
        rings += path(circle(size / 2 - 6.5), stroke=BRASS_DARK, pen=1)
    return shadowed(cache, cache.svg(moved(size / 2, size / 2, rings), size, size))


_ICONS = {"tick": "M4,13 L10,19 L21,6", "left": "M15,5 L8,12 L15,19", "right": "M9,5 L16,12 L9,19"}


@picture
def icon(cache: PictureCache, name: str, size: float, colour: str) -> Surface:
    return cache.svg(path(_ICONS[name], stroke=colour, pen=3), 24, 24, size / 24)


@picture
def flourish(cache: PictureCache, length: float, turn: float) -> Surface:
    """Two fine rules that run up to a lozenge, pointing right unless turned."""
    end = length / 2
    rules = path(f"M{-end},-1.5 H{end - 18} M{-end * 0.1},3 H{end - 18}", stroke=BRASS, pen=1.1)
    parts = faint(0.7, rules), faint(0.85, moved(end - 7, 0, path(lozenge(6.5, 5), BRASS)))
    mirrored = f'<g transform="scale({turn} 1)">{"".join(parts)}</g>'
    return cache.svg(moved(end, 6, mirrored), length, 12)


@picture
def wordmark(cache: PictureCache, width: float) -> Surface:
    white = artwork("wordmark").replace(BRASS, "#FFFFFF")
    return shadowed(cache, gilded(cache.svg(white, 796, 116, width / 796)))


def draw_plate(canvas: Canvas, box: FRect, tone: Tone) -> None:
    canvas.put(plate(round(box.width), round(box.height), tone), box.center)


@picture
def _gems(cache: PictureCache) -> Surface:
    return cache.svg(
        "".join(moved(x, 10, path(lozenge(6.5, 9), "#E2C277")) for x in (7, 24, 41)), 48, 20
    )


def draw_ribbon(canvas: Canvas, box: FRect, text: str) -> None:
    style = theme.TAG.sized(18)
    draw_plate(canvas, box, RIBBON)
    left = box.centerx - (canvas.measure(text, style, box.width - 90) + 62) / 2
    canvas.put(_gems(), (left, box.centery), LEFT)
    canvas.text(text, style, (left + 62, box.centery), LEFT, box.width - 90)


def draw_heading(
    canvas: Canvas, text: str, at: Point, width: float, style: Style = theme.ENGRAVED
) -> None:
    """Spaced capitals between two flourishes."""
    taken = canvas.text(text, style, at, width=width - 100)
    length = round((width - taken) / 2 - 20)
    for side in (-1, 1):
        canvas.put(flourish(length, -side), (at[0] + side * (width - length) / 2, at[1]))
