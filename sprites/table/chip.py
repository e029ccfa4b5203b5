"""Chips: one, and a stack of them."""

from pygame import BLEND_RGB_MULT, Surface
from pygame.transform import smoothscale

from game.money import DOLLAR
from sprites.paint.canvas import Canvas
from sprites.paint.effects import darkened, ramp, shadow_of, shadowed
from sprites.paint.lettering import lettering
from sprites.paint.pictures import Picture, PictureCache, Point, picture, stamp
from sprites.paint.shapes import moved
from sprites.paint.theme import Face, Style
from sprites.table.faces import recoloured

#: Each chip's body, edge spots and print.
CHIPS = {
    1: ("#DDD5C0", "#27507E", "#27507E"),
    5: ("#A3202B", "#1C3148", "#A3202B"),
    25: ("#1F8055", "#0F3A29", "#14603E"),
    100: ("#1E2026", "#CFA650", "#1E2026"),
    500: ("#5B3480", "#C98A3C", "#5B3480"),
}
#: How wide chips are painted: in the betting box, in the air, and in the betting circle.
SMALL = 58
MEDIUM = 78
LARGE = 132

#: Each chip's dollars, from the bottom up.
Stack = tuple[int, ...]

_MOST_ALIKE = 5
_TILT = 0.76
_THICK = 0.075
_TALLEST = {SMALL: 7, MEDIUM: 7, LARGE: 14}
_LEAN = (0, 0.025, -0.015, 0.035, 0.005, -0.03, 0.015)


def in_chips(cents: int) -> Stack:
    """A stack that stands for a sum, with the largest chips at the bottom."""
    left, stack = -(-cents // DOLLAR), Stack()
    for value in sorted(CHIPS, reverse=True):
        count, left = divmod(left, value)
        stack += (value,) * min(count, _MOST_ALIKE)
    return stack


@picture
def _top(cache: PictureCache, value: int, width: float, tilt: float, turn: float) -> Surface:
    body, spots, ink = CHIPS[value]
    art = moved(100, 100, moved(-100, -100, recoloured("chip", body, spots)), turn=turn)
    disc = cache.svg(art, 200, 200, 2 * width / 200)
    size = width * {1: 0.6, 2: 0.52, 3: 0.43}[len(str(value))]
    stamp(disc, cache.get(lettering(f"${value}", Style(Face.SANS_BOLD, size, ink))))
    disc.blit(ramp(disc.size, "#FFFFFF", "#FFFFFF", "#DADADA"), special_flags=BLEND_RGB_MULT)
    return smoothscale(disc, (cache.px(width), cache.px(width * tilt)))


@picture
def _chip(cache: PictureCache, value: int, width: float, tilt: float, turn: float) -> Surface:
    """`tilt` is 1 from straight above, and less from the side."""
    top = cache.get(_top(value, width, tilt, turn))
    thick = cache.px(width * (_THICK if tilt < 0.9 else 0.045))
    sheet = cache.sheet(width, (top.height + thick) / cache.scale)
    # The rim, repeated downwards and in shade, is the chip's edge.
    edge = darkened(top, (165, 165, 165))
    sheet.blit(darkened(top, (60, 60, 60)), (0, thick))
    sheet.blits((edge, (0, y)) for y in range(thick - 1, 0, -1))
    sheet.blit(top)
    return sheet


@picture
def _shadow(cache: PictureCache, width: float) -> Surface:
    return shadow_of(cache, cache.get(_chip(1, width, _TILT, 0)))


@picture
def chips_in_rack(cache: PictureCache, value: int, width: float) -> Surface:
    """Three alike, from nearly above."""
    thick = cache.px(width * 0.045)
    sheet = cache.sheet(width, width * 0.92 + 3 * thick / cache.scale)
    for level in range(3):
        sheet.blit(cache.get(_chip(value, width, 0.92, level % 2 * 23)), (0, (2 - level) * thick))
    return shadowed(cache, sheet)


def chip_pictures() -> list[Picture]:
    each = [(value, width, turn) for width in _TALLEST for value in CHIPS for turn in (0, 23)]
    return [*map(_shadow, _TALLEST), *(_chip(v, width, _TILT, turn) for v, width, turn in each)]


def draw_stack(canvas: Canvas, stack: Stack, at: Point, width: float) -> None:
    """Centred on `at`. Of a stack that is too tall, the top is shown."""
    painted = min((size for size in _TALLEST if size >= width), default=LARGE)
    shown, zoom = stack[-_TALLEST[painted] :], width / painted
    rise = width * _THICK
    foot = at[1] + rise * (len(shown) - 1) / 2
    if shown:
        canvas.put(canvas.zoomed(_shadow(painted), zoom), (at[0], foot))
    for level, value in enumerate(shown):
        chip = canvas.zoomed(_chip(value, painted, _TILT, level % 2 * 23), zoom)
        canvas.put(chip, (at[0] + width * _LEAN[level % len(_LEAN)], foot - rise * level))
