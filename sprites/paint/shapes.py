"""Pieces of SVG, as text."""

import re
from math import cos, sin, tau

from sprites.paint.pictures import artwork

_SUIT_FILES = {"S": "spade", "H": "heart", "C": "club", "D": "diamond"}


def gradient(name: str, height: float, *colours: str) -> str:
    """Defines a paint from top to bottom, used as `url(#name)`."""
    stops = "".join(
        f'<stop offset="{place / (len(colours) - 1)}" stop-color="{colour}"/>'
        for place, colour in enumerate(colours)
    )
    return (
        f'<defs><linearGradient id="{name}" gradientUnits="userSpaceOnUse" '
        f'x1="0" y1="0" x2="0" y2="{height}">{stops}</linearGradient></defs>'
    )


def path(outline: str, fill: str = "none", stroke: str = "none", pen: float = 1.5) -> str:
    return f'<path d="{outline}" fill="{fill}" stroke="{stroke}" stroke-width="{pen}"/>'


def faint(opacity: float, *shapes: str) -> str:
    return f'<g opacity="{opacity}">{"".join(shapes)}</g>'


def moved(x: float, y: float, *shapes: str, zoom: float = 1, turn: float = 0) -> str:
    return f'<g transform="translate({x} {y}) rotate({turn}) scale({zoom})">{"".join(shapes)}</g>'


def chamfered(width: float, height: float, cut: float, inset: float) -> str:
    """The outline of a box with its corners cut off."""
    left, top, right, bottom = inset, inset, width - inset, height - inset
    return (
        f"M{left + cut},{top} H{right - cut} L{right},{top + cut} V{bottom - cut} "
        f"L{right - cut},{bottom} H{left + cut} L{left},{bottom - cut} V{top + cut} Z"
    )


def stepped(width: float, height: float, step: float, inset: float) -> str:
    """The outline of a box with two steps in each corner."""
    across, down, s = width - 2 * inset - 4 * step, height - 2 * inset - 4 * step, step
    return (
        f"M{inset + 2 * s},{inset} h{across} v{s} h{s} v{s} h{s} v{down} h{-s} v{s} h{-s} v{s} "
        f"h{-across} v{-s} h{-s} v{-s} h{-s} v{-down} h{s} v{-s} h{s} Z"
    )


def rounded(width: float, height: float, radius: float, inset: float) -> str:
    across, down, r = width - 2 * (inset + radius), height - 2 * (inset + radius), radius
    arc = f"a{r},{r} 0 0 1"
    return (
        f"M{inset + r},{inset} h{across} {arc} {r},{r} v{down} {arc} {-r},{r} "
        f"h{-across} {arc} {-r},{-r} v{-down} {arc} {r},{-r} Z"
    )


def circle(radius: float) -> str:
    r = radius
    return f"M{-r},0 A{r},{r} 0 0 1 {r},0 A{r},{r} 0 0 1 {-r},0 Z"


def lozenge(across: float, down: float) -> str:
    return f"M{-across},0 L0,{-down} L{across},0 L0,{down} Z"


def rays(count: int, inner: float, outer: float) -> str:
    """Strokes around the origin, like a sunburst."""
    spokes = ((sin(tau * n / count), cos(tau * n / count)) for n in range(count))
    return " ".join(
        f"M{x * inner:.2f},{y * inner:.2f} L{x * outer:.2f},{y * outer:.2f}" for x, y in spokes
    )


def suit_sign(suit: str, size: float, fill: str, stroke: str = "none") -> str:
    """A suit sign centred on the origin. The fonts have none."""
    outline = re.findall(r' d="([^"]+)"', artwork(_SUIT_FILES[suit]))[0]
    return moved(-size / 2, -size / 2, path(outline, fill, stroke, 1.6), zoom=size / 100)
