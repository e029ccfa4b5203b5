"""This module draws casino chips, singly and in stacks.

A chip's `value` is in dollars, and its `width` is its diameter in table units.
"""

from itertools import product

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

#: The colours of a chip's body, edge spots and print, by its value in dollars.
CHIPS = {
    1: ("#DDD5C0", "#27507E", "#27507E"),
    5: ("#A3202B", "#1C3148", "#A3202B"),
    25: ("#1F8055", "#0F3A29", "#14603E"),
    100: ("#1E2026", "#CFA650", "#1E2026"),
    500: ("#5B3480", "#C98A3C", "#5B3480"),
}
#: A chip's width at a seat of a full table, in table units.
TINY = 38
#: A chip's width in the betting box.
SMALL = 58
#: A chip's width in the air.
MEDIUM = 78
#: A chip's width in the betting circle.
LARGE = 132

#: The value in dollars of each chip in a stack, from the bottom up.
Stack = tuple[int, ...]

_MAX_OF_ONE_VALUE = 5
#: The height of a chip's top as it is seen on the table, as a share of its width.
_TILT = 0.76
#: A chip's thickness, as a share of its width.
_THICKNESS = 0.075
#: Every other chip of a stack is turned this many degrees, so that the edge spots do not line up.
_ALTERNATE_TURN = 23
#: The widths at which chips are painted, and how many chips a stack shows at each.
_MAX_CHIPS_BY_WIDTH = {TINY: 7, SMALL: 7, MEDIUM: 7, LARGE: 14}
#: How far each chip of a stack lies off centre, as a share of its width.
_LEAN = (0, 0.025, -0.015, 0.035, 0.005, -0.03, 0.015)


def in_chips(cents: int) -> Stack:
    """Return a stack that stands for `cents`, with the largest chips at the bottom.

    The sum is rounded up to whole dollars. There are at most five chips of one value, so the stack
    for a large sum is worth less than the sum.
    """
    remaining = -(-cents // DOLLAR)  # in dollars, rounded up
    stack = Stack()
    for value in sorted(CHIPS, reverse=True):
        count, remaining = divmod(remaining, value)
        stack += (value,) * min(count, _MAX_OF_ONE_VALUE)
    return stack


@picture
def _top(cache: PictureCache, value: int, width: float, tilt: float, turn: float) -> Surface:
    """Paint a chip's top with its value, squashed by `tilt` and its spots turned `turn` degrees."""
    body, spots, ink = CHIPS[value]
    art = moved(100, 100, moved(-100, -100, recoloured("chip", body, spots)), turn=turn)
    disc = cache.svg(art, 200, 200, 2 * width / 200)
    size = width * {1: 0.6, 2: 0.52, 3: 0.43}[len(str(value))]
    stamp(disc, cache.get(lettering(f"${value}", Style(Face.SANS_BOLD, size, ink))))
    disc.blit(ramp(disc.size, "#FFFFFF", "#FFFFFF", "#DADADA"), special_flags=BLEND_RGB_MULT)
    return smoothscale(disc, (cache.px(width), cache.px(width * tilt)))


@picture
def _chip(cache: PictureCache, value: int, width: float, tilt: float, turn: float) -> Surface:
    """Paint a whole chip with its edge. `tilt` is 1 from straight above, and less from the side."""
    top = cache.get(_top(value, width, tilt, turn))
    thickness = cache.px(width * (_THICKNESS if tilt < 0.9 else 0.045))
    sheet = cache.sheet(width, (top.height + thickness) / cache.scale)
    # The rim, repeated downwards and in shade, is the chip's edge.
    edge = darkened(top, (165, 165, 165))
    sheet.blit(darkened(top, (60, 60, 60)), (0, thickness))
    sheet.blits((edge, (0, y)) for y in range(thickness - 1, 0, -1))
    sheet.blit(top)
    return sheet


@picture
def _shadow(cache: PictureCache, width: float) -> Surface:
    """Paint the shadow under a stack of chips."""
    return shadow_of(cache, cache.get(_chip(1, width, _TILT, 0)))


@picture
def chips_in_rack(cache: PictureCache, value: int, width: float) -> Surface:
    """Paint a stack of three chips of one value, seen from nearly above, for a chip button."""
    thickness = cache.px(width * 0.045)
    sheet = cache.sheet(width, width * 0.92 + 3 * thickness / cache.scale)
    for level in range(3):
        sheet.blit(
            cache.get(_chip(value, width, 0.92, level % 2 * _ALTERNATE_TURN)),
            (0, (2 - level) * thickness),
        )
    return shadowed(cache, sheet)


def chip_pictures() -> list[Picture]:
    """Return every picture that `draw_stack` uses, so that they can be painted ahead."""
    pictures = [_shadow(width) for width in _MAX_CHIPS_BY_WIDTH]
    for width, value, turn in product(_MAX_CHIPS_BY_WIDTH, CHIPS, (0, _ALTERNATE_TURN)):
        pictures.append(_chip(value, width, _TILT, turn))
    return pictures


def draw_stack(canvas: Canvas, stack: Stack, at: Point, width: float) -> None:
    """Draw a stack of chips centred on `at`. Of a stack that is too tall, only the top is shown."""
    painted_width = min((size for size in _MAX_CHIPS_BY_WIDTH if size >= width), default=LARGE)
    shown = stack[-_MAX_CHIPS_BY_WIDTH[painted_width] :]
    zoom = width / painted_width
    rise = width * _THICKNESS
    foot = at[1] + rise * (len(shown) - 1) / 2
    if shown:
        canvas.put(canvas.zoomed(_shadow(painted_width), zoom), (at[0], foot))
    for level, value in enumerate(shown):
        chip = canvas.zoomed(_chip(value, painted_width, _TILT, level % 2 * _ALTERNATE_TURN), zoom)
        canvas.put(chip, (at[0] + width * _LEAN[level % len(_LEAN)], foot - rise * level))
