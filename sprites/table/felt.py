"""This module paints the table top: the felt, what is printed on it, and the near rail."""

from math import atan, degrees

from pygame import BLEND_RGB_MULT, Surface
from pygame.transform import smoothscale

from sprites.paint import shapes, theme
from sprites.paint.canvas import HEIGHT, WIDTH, Canvas
from sprites.paint.effects import halved, ramp
from sprites.paint.lettering import fitted, lettering, measure
from sprites.paint.pictures import Picture, PictureCache, photo, picture
from sprites.paint.shapes import circle, faint, lozenge, moved, path, rays, suit_sign
from sprites.paint.theme import BRASS, Face, Style
from sprites.table.layout import CARD_HEIGHT, CARD_WIDTH, TAG_Y

#: The height in table units of the foot of the photograph, which a tall window does not stretch.
_RAIL_HEIGHT = 130
#: How much lower the rail lies in the middle than at the sides, in table units.
_RAIL_SAG = 66
_BELOW_HANDS = TAG_Y + 30
_RULES_STYLE = Style(Face.SERIF, 24, "#E3CD92", tracking=4)
#: Any wider, the rules would run into the label of a full table's discard tray.
_RULES_WIDTH = 1060


@picture
def felt(cache: PictureCache, size: tuple[int, int]) -> Surface:
    """Paint the green felt and its rail, to fill a window of `size` pixels."""
    source = photo("felt" if size[0] > WIDTH else "felt-small")
    if source.size == size:  # as it is in the usual window on a 1080p screen
        return source.convert(Surface((1, 1)))
    cut = round(source.height * (1 - _RAIL_HEIGHT / HEIGHT))
    foot = min(cache.px(_RAIL_HEIGHT), size[1] - 1)
    cloth = source.subsurface(0, 0, source.width, cut)
    rail = source.subsurface(0, cut, source.width, source.height - cut)
    sheet = Surface(size)
    sheet.blit(smoothscale(cloth, (size[0], size[1] - foot)))
    sheet.blit(smoothscale(rail, (size[0], foot)), (0, size[1] - foot))
    return sheet


@picture
def _printed_foot(cache: PictureCache, size: tuple[int, int], rules: str) -> Surface:
    """Paint the bottom strip of the felt, with a brass line and `rules` along the rail's curve."""
    foot = min(cache.px(_RAIL_HEIGHT), size[1])
    sheet = cache.get(felt(size)).subsurface(0, size[1] - foot, size[0], foot).copy()
    span = size[0] / cache.scale
    line = path(f"M0,2 Q{span / 2},{2 + 2 * _RAIL_SAG} {span},2", stroke=BRASS, pen=1.5)
    sheet.blit(cache.svg(faint(0.7, line), span, _RAIL_SAG + 4), (0, foot - cache.px(118)))

    def lay_on_curve(mark: Surface, x: float) -> None:
        """Blit a double-size `mark` on the curve, `x` table units right of the middle."""
        bend = _RAIL_SAG / (span / 2) ** 2
        turned = halved(mark, degrees(atan(2 * bend * x)))
        centre = size[0] / 2 + x * cache.scale, foot - (77 + bend * x * x) * cache.scale
        sheet.blit(turned, turned.get_rect(center=(round(centre[0]), round(centre[1]))))

    fine = PictureCache(cache.scale * 2)  # turned letters stay sharp if they start twice as large
    style = _RULES_STYLE if len(rules) <= 80 else _RULES_STYLE._replace(tracking=2)
    text, style = fitted(rules.upper(), style, _RULES_WIDTH, fine.scale)
    half_width = measure(text, style, fine.scale) / 2
    x = -half_width
    for letter in text:
        letter_width = measure(letter, style, fine.scale)
        lay_on_curve(fine.get(lettering(letter, style)), x + letter_width / 2)
        x += letter_width + style.tracking
    if half_width < 460:  # a longer line leaves no room for lozenges
        for gap, radius in ((28, 8), (52, 6), (73, 4)):
            shape = moved(10, 10, path(lozenge(radius * 0.8, radius), BRASS))
            gem = fine.svg(faint(0.6, shape), 20, 20)
            lay_on_curve(gem, -half_width - gap)
            lay_on_curve(gem, half_width + gap)
    return sheet


@picture
def patch_of_felt(cache: PictureCache, width: float, height: float) -> Surface:
    """Paint the middle of the cloth inside a brass edge, for a small table in a window."""
    outline = shapes.chamfered(width, height, 10, 1)
    sheet = cache.svg(path(outline, "#FFFFFF"), width, height)
    cloth = photo("felt-small").subsurface(220, 20, 1160, 740)
    sheet.blit(smoothscale(cloth, sheet.size), special_flags=BLEND_RGB_MULT)
    sheet.blit(cache.svg(path(outline, stroke=BRASS, pen=1.8), width, height))
    return sheet


@picture
def card_place(cache: PictureCache, suit: str) -> Surface:
    """Paint the outline on the felt where a card will lie, with the sign of `suit` in it."""
    width, height = CARD_WIDTH, CARD_HEIGHT
    sun = path(rays(40, 38, 48), stroke=BRASS, pen=1.1), suit_sign(suit, 42, BRASS)
    lines = (
        path(shapes.rounded(width, height, 12, 1), stroke=BRASS),
        path(shapes.stepped(width, height, 6, 10), stroke=BRASS, pen=1),
        moved(width / 2, height / 2, *sun),
    )
    return cache.svg(faint(0.55, *lines), width, height)


@picture
def betting_circle(cache: PictureCache, width: float) -> Surface:
    """Paint the ring, `width` table units across, in which the player stacks chips for a bet."""
    rings = (
        faint(0.22, path(circle(138), theme.FELT_DARK)),
        faint(0.8, path(circle(138), stroke=BRASS, pen=2.4)),
        faint(0.6, path(f"{circle(131)} {rays(96, 145, 151)}", stroke=BRASS, pen=1.1)),
    )
    return cache.svg(moved(153, 153, *rings), 306, 306, width / 276)


@picture
def dusk(cache: PictureCache, size: tuple[int, int]) -> Surface:
    """Paint the felt below the hands, darkening downwards, for a window of `size` pixels."""
    height = round(size[1] / 2 - (_BELOW_HANDS - HEIGHT / 2) * cache.scale) + 2
    height = min(height, size[1])
    sheet = cache.get(felt(size)).subsurface(0, size[1] - height, size[0], height).copy()
    sheet.blit(ramp(sheet.size, "#02080500", "#02080560", "#02080578", "#02080588"))
    return sheet


def draw_felt(canvas: Canvas, rules: str = "") -> None:
    """Fill the window with the felt, and print the line of text `rules` along the rail."""
    canvas.transcript.clear()
    canvas.put(felt(canvas.size), canvas.bounds.center)
    if rules:
        _draw_at_foot(canvas, _printed_foot(canvas.size, rules))


def draw_dusk(canvas: Canvas) -> None:
    """Darken the felt below the hands, as a backdrop for the result of a round."""
    _draw_at_foot(canvas, dusk(canvas.size))


def _draw_at_foot(canvas: Canvas, strip: Picture) -> None:
    """Draw a picture that is as wide as the window along the window's bottom edge."""
    foot = canvas.cache.get(strip)
    canvas.put(foot, (WIDTH / 2, canvas.bounds.bottom - foot.height / canvas.scale / 2))
