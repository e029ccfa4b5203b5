"""This module builds pieces of SVG as text, for `PictureCache.svg` to paint.

Some functions return elements. Others return an outline, which is path data to be given to `path`.
"""

import re
from math import cos, sin, tau

from sprites.paint.pictures import artwork

_SUIT_FILES = {"S": "spade", "H": "heart", "C": "club", "D": "diamond"}


def gradient(name: str, height: float, *colours: str) -> str:
    """Return an element that defines a gradient from y = 0 to `height`, used as `url(#name)`."""
    stops = "".join(
        f'<stop offset="{place / (len(colours) - 1)}" stop-color="{colour}"/>'
        for place, colour in enumerate(colours)
    )
    return (
        f'<defs><linearGradient id="{name}" gradientUnits="userSpaceOnUse" '
        f'x1="0" y1="0" x2="0" y2="{height}">{stops}</linearGradient></defs>'
    )


def path(outline: str, fill: str = "none", stroke: str = "none", pen: float = 1.5) -> str:
    """Return an element that fills `outline`, and strokes it with a line `pen` units wide."""
    return f'<path d="{outline}" fill="{fill}" stroke="{stroke}" stroke-width="{pen}"/>'


def faint(opacity: float, *shapes: str) -> str:
    """Return `shapes` as one group with an opacity from 0 to 1."""
    return f'<g opacity="{opacity}">{"".join(shapes)}</g>'


def moved(x: float, y: float, *shapes: str, zoom: float = 1, turn: float = 0) -> str:
    """Return `shapes` as a group, scaled by `zoom`, turned `turn` degrees clockwise, and moved.

    Their origin ends up at (x, y).
    """
    return f'<g transform="translate({x} {y}) rotate({turn}) scale({zoom})">{"".join(shapes)}</g>'


def chamfered(width: float, height: float, cut: float, inset: float) -> str:
    """Return the outline of a box with `cut` units off each corner, `inset` within its size."""
    left, top, right, bottom = inset, inset, width - inset, height - inset
    return (
        f"M{left + cut},{top} H{right - cut} L{right},{top + cut} V{bottom - cut} "
        f"L{right - cut},{bottom} H{left + cut} L{left},{bottom - cut} V{top + cut} Z"
    )


def stepped(width: float, height: float, step: float, inset: float) -> str:
    """Return the outline of a box with two steps in each corner, `inset` within the given size."""
    across = width - 2 * inset - 4 * step
    down = height - 2 * inset - 4 * step
    s = step
    return (
        f"M{inset + 2 * s},{inset} h{across} v{s} h{s} v{s} h{s} v{down} h{-s} v{s} h{-s} v{s} "
        f"h{-across} v{-s} h{-s} v{-s} h{-s} v{-down} h{s} v{-s} h{s} Z"
    )


def rounded(width: float, height: float, radius: float, inset: float) -> str:
    """Return the outline of a box with rounded corners, `inset` within the given size."""
    across = width - 2 * (inset + radius)
    down = height - 2 * (inset + radius)
    r = radius
    arc = f"a{r},{r} 0 0 1"
    return (
        f"M{inset + r},{inset} h{across} {arc} {r},{r} v{down} {arc} {-r},{r} "
        f"h{-across} {arc} {-r},{-r} v{-down} {arc} {r},{-r} Z"
    )


def circle(radius: float) -> str:
    """Return the outline of a circle around the origin."""
    r = radius
    return f"M{-r},0 A{r},{r} 0 0 1 {r},0 A{r},{r} 0 0 1 {-r},0 Z"


def lozenge(across: float, down: float) -> str:
    """Return the outline of a diamond shape that reaches `across` and `down` from the origin."""
    return f"M{-across},0 L0,{-down} L{across},0 L0,{down} Z"


def rays(count: int, inner: float, outer: float) -> str:
    """Return the outline of a sunburst: `count` strokes from radius `inner` to radius `outer`."""
    spokes = ((sin(tau * n / count), cos(tau * n / count)) for n in range(count))
    return " ".join(
        f"M{x * inner:.2f},{y * inner:.2f} L{x * outer:.2f},{y * outer:.2f}" for x, y in spokes
    )


def suit_sign(suit: str, size: float, fill: str, stroke: str = "none") -> str:
    """Return an element that shows the suit "S", "H", "C" or "D", centred on the origin.

    It fits a square of `size`. The signs are artwork, because the fonts have none.
    """
    outline = re.findall(r' d="([^"]+)"', artwork(_SUIT_FILES[suit]))[0]
    return moved(-size / 2, -size / 2, path(outline, fill, stroke, 1.6), zoom=size / 100)
