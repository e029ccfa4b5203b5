"""This module paints the dealer's tray of chips, where winnings come from and losses go."""

from pygame import Surface

from sprites.paint import theme
from sprites.paint.pictures import PictureCache, picture, stamp
from sprites.paint.shapes import faint, moved, path, rounded
from sprites.table.chip import CHIPS
from sprites.table.layout import TRAY
from sprites.table.walnut import chip_rack

#: A well is the slot that holds the chips of one value. Its size is in table units.
_WELL_WIDTH = 34
#: The distance from one well's left edge to the next one's.
_WELL_PITCH = 38
_CHIP_THICKNESS = 6
#: How many chips lie in each well, from the lowest value to the highest.
_CHIPS_PER_WELL = (17, 21, 19, 22, 14)
#: An SVG gradient, `url(#round)`, that shades a column of chips like a cylinder.
_ROUNDNESS = (
    '<defs><linearGradient id="round" gradientUnits="userSpaceOnUse" x1="1" y1="0" x2="33" y2="0">'
    + "".join(
        f'<stop offset="{place}" stop-color="#000000" stop-opacity="{shade}"/>'
        for place, shade in ((0, 0.55), (0.3, 0), (0.6, 0.05), (1, 0.65))
    )
    + "</linearGradient></defs>"
)


def _oval(y: float, radius: float, fill: str) -> str:
    """Return the SVG of a circle seen at a slant, centred across a well at the level `y`."""
    return f'<ellipse cx="17" cy="{y}" rx="{radius}" ry="{radius * 0.28}" fill="{fill}"/>'


def _band(
    y: float, start: float, end: float, fill: str, height: float = _CHIP_THICKNESS - 0.7
) -> str:
    """Return the SVG of a chip's edge from x = `start` to `end`, which sags towards the front."""

    def sag(x: float) -> float:
        return y + 4.4 * float(max(0, 1 - ((x - 17) / 16) ** 2) ** 0.5)

    xs = [start + (end - start) * step / 8 for step in range(9)]
    upper = " L".join(f"{x:.1f},{sag(x):.1f}" for x in xs)
    lower = " L".join(f"{x:.1f},{sag(x) + height:.1f}" for x in reversed(xs))
    return path(f"M{upper} L{lower} Z", fill)


def _well(value: int, count: int, height: float) -> str:
    """Return the SVG of one well that holds `count` chips of `value` dollars."""
    body, spots, _ = CHIPS[value]
    marks = spots if value in (1, 100, 500) else "#EFE6CF"
    shapes = [path(rounded(_WELL_WIDTH, height, 6, 0), "#07120D", "#6B4D22", 1)]
    top = height - 6 - _CHIP_THICKNESS * count
    for level in range(count):
        y, shift = top + _CHIP_THICKNESS * level, (level * 7 + value) % 3 * 3.4
        shapes.append(_band(y, 1, 33, body))
        shapes += [_band(y, x + shift, x + shift + 4, marks) for x in (2, 12, 22)]
    shapes.append(_band(top, 1, 33, "url(#round)", _CHIP_THICKNESS * count))
    return "".join([*shapes, _oval(top, 16, body), faint(0.9, _oval(top, 10, theme.IVORY))])


@picture
def tray(cache: PictureCache, height: float = TRAY.height) -> Surface:
    """Paint the dealer's walnut tray, `height` table units tall, with a well for each chip.

    It is only scenery, and looks the same whatever is won or lost.
    """
    sheet = cache.get(chip_rack(TRAY.width, height)).copy()
    depth = height - 26
    fullness = (depth - 12) / (TRAY.height - 38)
    wells = (
        moved(13 + _WELL_PITCH * place, 13, _well(value, round(count * fullness), depth))
        for place, (value, count) in enumerate(zip(CHIPS, _CHIPS_PER_WELL, strict=True))
    )
    stamp(sheet, cache.svg(_ROUNDNESS + "".join(wells), TRAY.width, height))
    return sheet
