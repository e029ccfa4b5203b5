"""A casino's discard tray. It has no marks: how much it holds is for the eye to judge."""

from random import Random

from pygame import Surface

from sprites.paint import theme
from sprites.paint.pictures import PictureCache, picture
from sprites.paint.shapes import circle, faint, gradient, lozenge, moved, path

WIDTH = 300
HEIGHT = 306
_LEFT = 46
_RIGHT = 254
_FLOOR = 268
_RIM = 40
#: How the far edges are drawn in and up.
_IN = 9
_UP = 21
_THICKEST = 3


def _holder() -> str:
    back = f"M{_LEFT + 1},{_RIM - _UP} H{_RIGHT - 1} V{_FLOOR - _UP} H{_LEFT + 1} Z"
    sides = (
        f"M{x},{_RIM} l{way * _IN},{-_UP} V{_FLOOR - _UP} l{-way * _IN},{_UP} Z"
        for x, way in ((_LEFT - 8, 1), (_RIGHT + 8, -1))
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
    height = (_FLOOR - _RIM) * cards / whole
    lines = max(1, round(max(cards / 2, height / _THICKEST)))
    askew, thick, edges, x = Random(whole), height / lines, [], 0.0
    for line in range(lines):
        x, y = _LEFT + askew.triangular(-3, 3), _FLOOR - thick * (line + 0.5)
        shade = askew.choice(("#F8F2E2", "#EFE7D2", "#E2D9C0"))
        edges.append(path(f"M{x:.1f},{y:.2f} h{_RIGHT - _LEFT}", stroke=shade, pen=thick * 0.74))
    top, wide = _FLOOR - height, _RIGHT - _LEFT

    def face(inset: float) -> str:
        across, deep = wide - 4.4 * inset, _UP - 2 - 2 * inset
        return (
            f"M{x + 2.2 * inset},{top - inset} l{_IN - inset},{-deep} "
            f"h{across - 2 * (_IN - inset)} l{_IN - inset},{deep} Z"
        )

    return "".join(
        (
            path(f"M{_LEFT + 2},{_FLOOR} V{top} H{_RIGHT - 2} V{_FLOOR} Z", "#8F8871"),
            *edges,
            path(face(0), theme.IVORY),
            path(face(2), back[0]),
            path(face(4), back[1], theme.BRASS, 0.7),
            moved(x + wide / 2, top - _UP / 2 + 1, path(lozenge(20, 3), theme.BRASS)),
        )
    )


def _glass() -> str:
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
    """The `whole` shoe would reach the front rim."""
    stack = _stack(cards, whole, back) if cards else ""
    return cache.svg(_holder() + stack + _glass(), WIDTH, HEIGHT, zoom)
