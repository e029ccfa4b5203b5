"""This module paints a casino's discard tray.

The tray has no scale on it, because a card counter has to judge by eye how many decks it holds.
"""

from random import Random

from pygame import Surface

from sprites.paint import theme
from sprites.paint.pictures import PictureCache, picture
from sprites.paint.shapes import circle, faint, gradient, lozenge, moved, path

#: The size of the picture at a zoom of 1, in table units.
WIDTH = 300
HEIGHT = 306
#: The x of the cards' left and right ends.
_LEFT = 46
_RIGHT = 254
#: The y of the tray's floor, and of its front rim.
_FLOOR = 268
_RIM = 40
#: For perspective, the far edges are drawn this far inwards, and this far up.
_FAR_INSET = 9
_FAR_RISE = 21
#: One line stands for about two cards' edges, and is never much thicker than this.
_MAX_EDGE_THICKNESS = 3


def _holder() -> str:
    """Return the SVG of what is behind the cards: the walnut base, the back and the sides."""
    back = f"M{_LEFT + 1},{_RIM - _FAR_RISE} H{_RIGHT - 1} V{_FLOOR - _FAR_RISE} H{_LEFT + 1} Z"
    sides = (
        f"M{x},{_RIM} l{direction * _FAR_INSET},{-_FAR_RISE} "
        f"V{_FLOOR - _FAR_RISE} l{-direction * _FAR_INSET},{_FAR_RISE} Z"
        for x, direction in ((_LEFT - 8, 1), (_RIGHT + 8, -1))
    )
    return "".join(
        (
            gradient("walnut", HEIGHT, *["#7A4A26"] * 6, "#4A2A14", "#24130A"),
            faint(0.3, path("M10,282 H290 V300 Q150,312 10,300 Z", "#000000")),
            path("M28,240 H272 L286,274 H14 Z", "#6B3F20", theme.BRASS_DARK, 1),
            path("M14,274 H286 V297 l-4,4 H18 l-4,-4 Z", "url(#walnut)", theme.BRASS_DARK, 1),
            path("M14,274 H286", stroke=theme.BRASS_LIGHT, pen=1.6),
            faint(0.7, path("M44,288 H134 M166,288 H256", stroke=theme.BRASS, pen=1)),
            moved(150, 288, path(lozenge(8, 5.5), theme.BRASS)),
            faint(0.8, path(back, "#05130D", theme.BRASS_DARK, 1.6)),
            faint(0.5, path(" ".join(sides), "#2C4A3A", theme.BRASS_DARK, 1.2)),
        )
    )


def _stack(cards: int, whole: int, back: tuple[str, str]) -> str:
    """Return the SVG of `cards` cards seen from the edge, where `whole` would fill the tray."""
    height = (_FLOOR - _RIM) * cards / whole
    lines = max(1, round(max(cards / 2, height / _MAX_EDGE_THICKNESS)))
    rng = Random(whole)  # seeded, so that the cards below stay put as the stack grows
    thickness = height / lines
    edges = []
    x = 0.0
    for line in range(lines):
        x, y = _LEFT + rng.triangular(-3, 3), _FLOOR - thickness * (line + 0.5)
        shade = rng.choice(("#F8F2E2", "#EFE7D2", "#E2D9C0"))
        edges.append(
            path(f"M{x:.1f},{y:.2f} h{_RIGHT - _LEFT}", stroke=shade, pen=thickness * 0.74)
        )
    top = _FLOOR - height
    width = _RIGHT - _LEFT

    def top_card(inset: float) -> str:
        across, depth = width - 4.4 * inset, _FAR_RISE - 2 - 2 * inset
        return (
            f"M{x + 2.2 * inset},{top - inset} l{_FAR_INSET - inset},{-depth} "
            f"h{across - 2 * (_FAR_INSET - inset)} l{_FAR_INSET - inset},{depth} Z"
        )

    return "".join(
        (
            path(f"M{_LEFT + 2},{_FLOOR} V{top} H{_RIGHT - 2} V{_FLOOR} Z", "#8F8871"),
            *edges,
            path(top_card(0), theme.IVORY),
            path(top_card(2), back[0]),
            path(top_card(4), back[1], theme.BRASS, 0.7),
            moved(x + width / 2, top - _FAR_RISE / 2 + 1, path(lozenge(20, 3), theme.BRASS)),
        )
    )


def _glass() -> str:
    """Return the SVG of what is in front of the cards: the glass and its brass frame."""
    left, right = _LEFT - 8, _RIGHT + 8
    gleam = f"M{left},170 L140,{_RIM} h30 L{left},210 Z M{left},222 L180,{_RIM} h8 L{left},232 Z"
    return "".join(
        (
            faint(0.05, path(gleam, "#FFFFFF")),
            path(f"M{left},{_RIM} V{_FLOOR + 2} H{right} V{_RIM}", stroke=theme.BRASS, pen=4.5),
            path(f"M{left},{_RIM} H{right}", stroke=theme.BRASS_LIGHT, pen=1.8),
            *(moved(x, _RIM, path(circle(4.8), theme.BRASS_LIGHT)) for x in (left, right)),
        )
    )


@picture
def discard_tray(
    cache: PictureCache, cards: int, whole: int, back: tuple[str, str], zoom: float
) -> Surface:
    """Paint the tray with `cards` cards in it, `zoom` times WIDTH by HEIGHT in size.

    `whole` is the number of cards in the full shoe, which would reach the front rim. `back` is the
    two shades of the cards' backs.
    """
    stack = _stack(cards, whole, back) if cards else ""
    return cache.svg(_holder() + stack + _glass(), WIDTH, HEIGHT, zoom)
