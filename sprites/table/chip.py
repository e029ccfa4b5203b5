"""Chips: one, a stack, and a sum of money on its way somewhere."""

from collections.abc import Callable
from math import pi, sin

from pygame import BLEND_RGB_MULT, FRect, Surface
from pygame.transform import smoothscale

from game.money import DOLLAR
from sprites.paint.canvas import Canvas
from sprites.paint.effects import darkened, ramp, shadowed
from sprites.paint.lettering import lettering
from sprites.paint.pictures import PictureCache, Point, picture, stamp
from sprites.paint.shapes import moved
from sprites.paint.theme import Face, Style
from sprites.paint.tween import Tween, between, ease
from sprites.table.faces import recoloured

#: Each chip's body, edge spots and print.
CHIPS = {
    1: ("#DDD5C0", "#27507E", "#27507E"),
    5: ("#A3202B", "#1C3148", "#A3202B"),
    25: ("#1F8055", "#0F3A29", "#14603E"),
    100: ("#1E2026", "#CFA650", "#1E2026"),
    500: ("#5B3480", "#C98A3C", "#5B3480"),
}
_TALLEST = 5


def in_chips(cents: int) -> list[tuple[int, int]]:
    """The stacks that show a sum, largest chip first: each chip's dollars, and how many."""
    left, stacks = -(-cents // DOLLAR), []
    for value in sorted(CHIPS, reverse=True):
        count, left = divmod(left, value)
        if count:
            stacks.append((value, min(count, _TALLEST)))
    return stacks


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
def chip_stack(cache: PictureCache, value: int, count: int, width: float, tilt: float) -> Surface:
    """Chips on top of each other. `tilt` is 1 from straight above, and less from the side."""
    thick = cache.px(width * (0.075 if tilt < 0.9 else 0.045))
    sheet = cache.sheet(width, width * tilt + count * thick / cache.scale)
    for level in range(count):
        top = cache.get(_top(value, width, tilt, (count - 1 - level) % 2 * 23))
        # The rim, repeated downwards and in shade, is the chip's edge.
        edge, y = darkened(top, (165, 165, 165)), (count - level) * thick
        sheet.blit(darkened(top, (60, 60, 60)), (0, y))
        sheet.blits((edge, (0, y - step)) for step in range(1, thick))
        sheet.blit(top, (0, y - thick))
    return shadowed(cache, sheet)


def draw_sum(canvas: Canvas, cents: int, at: Point, room: float = 180) -> None:
    """A sum as a row of small stacks, no wider than `room`."""
    stacks = in_chips(cents)
    step = min(60, (room - 58) / max(1, len(stacks) - 1))
    for place, (value, count) in enumerate(stacks):
        x = at[0] + step * (place - (len(stacks) - 1) / 2)
        canvas.put(chip_stack(value, count, 58, 0.72), (x, at[1] + 6 - 2 * count))


class ChipFlight:
    """A sum in the air. Its ends are found from the window's bounds, which may change."""

    def __init__(
        self,
        cents: int,
        start: Callable[[FRect], Point],
        end: Callable[[FRect], Point],
        time: float,
    ) -> None:
        self._cents, self._start, self._end = cents, start, end
        self.tween = Tween(time)

    def draw(self, canvas: Canvas) -> None:
        along = ease(self.tween.share)
        x, y = map(between, self._start(canvas.bounds), self._end(canvas.bounds), [along] * 2)
        draw_sum(canvas, self._cents, (x, y + 60 * sin(pi * along)))
