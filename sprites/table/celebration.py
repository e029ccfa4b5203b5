"""This module celebrates a blackjack or a big win with light, a title and flecks of gold."""

from collections.abc import Iterator
from math import cos, sin, tau
from random import Random
from typing import NamedTuple

from pygame import FRect, Surface
from pygame.transform import smoothscale

from game.occasions import Occasion
from sprites.paint import theme
from sprites.paint.canvas import Canvas
from sprites.paint.lettering import specimen
from sprites.paint.pictures import Picture, PictureCache, Point, picture
from sprites.paint.plates import draw_heading, wordmark
from sprites.paint.shapes import circle, lozenge, moved, path
from sprites.paint.tween import Tween, between, ease_out
from sprites.table.layout import HEADING_Y, TAG_Y
from sprites.table.seating import Seating

_WORDMARK_WIDTH = 456
_TITLE = theme.HEADLINE.sized(74)
_SUBTITLE = theme.ENGRAVED.sized(21)
_GOLDS = ("#E8B93C", "#F3D88C", "#FFE9A0")
#: The flecks' SVG outlines: a star, three lozenges and a dot.
_FLECK_SHAPES = (
    "M0,-11 Q1.5,-1.5 10,0 Q1.5,1.5 0,11 Q-1.5,1.5 -10,0 Q-1.5,-1.5 0,-11 Z",
    *(lozenge(across, down) for across, down in ((4, 7), (7, 4), (3, 5))),
    circle(2),
)
#: The part of the felt over which flecks are scattered.
_FLECK_AREA = FRect(30, 140, 1100, 410)


def _glow(name: str, colour: str, opacity: float) -> str:
    """Return an SVG radial gradient, `url(#name)`, that fades from `opacity` to 0 at radius 100."""
    fading = ((n / 8, opacity * (1 - n / 8) ** 1.4) for n in range(9))
    stops = "".join(
        f'<stop offset="{offset}" stop-color="{colour}" stop-opacity="{alpha}"/>'
        for offset, alpha in fading
    )
    return (
        f'<defs><radialGradient id="{name}" gradientUnits="userSpaceOnUse" cx="0" cy="0" r="100">'
        f"{stops}</radialGradient></defs>"
    )


@picture
def _light(cache: PictureCache) -> Surface:
    """Paint an oval pool of golden light with rays, 800 by 640 table units."""

    def ray(turn: float) -> str:
        corners = (f"{100 * sin(a):.1f},{100 * cos(a):.1f}" for a in (turn - 0.02, turn + 0.02))
        return f"M0,0 L{' L'.join(corners)} Z"

    def oval(width: float, height: float, outline: str, paint: str) -> str:
        shape = path(outline, f"url(#{paint})")
        return f'<g transform="scale({width / 200} {height / 200})">{shape}</g>'

    paints = (
        _glow("gold", "#F0C860", 0.7),
        _glow("core", "#FFEBB0", 0.95),
        _glow("ray", "#F3D88C", 0.6),
    )
    shapes = (
        oval(800, 640, circle(100), "gold"),
        oval(800, 560, " ".join(ray(tau * (n + 0.5) / 48) for n in range(48)), "ray"),
        oval(560, 470, circle(100), "core"),
    )
    # It is all soft, so it is painted small and enlarged.
    small = cache.svg(moved(400, 320, *paints, *shapes), 800, 640, min(1, 0.8 / cache.scale))
    return smoothscale(small, (cache.px(800), cache.px(640)))


@picture
def _fleck(cache: PictureCache, shape: int, colour: str) -> Surface:
    """Paint one fleck of gold, where `shape` is an index into `_FLECK_SHAPES`."""
    return cache.svg(moved(12, 12, path(_FLECK_SHAPES[shape], colour), turn=25 * shape), 24, 24)


def celebration_pictures() -> Iterator[Picture]:
    """Yield the pictures that a celebration needs, so that they can be painted ahead."""
    yield from (_light(), wordmark(_WORDMARK_WIDTH), *map(specimen, (_TITLE, _SUBTITLE)))
    yield from (_fleck(shape, colour) for shape in range(len(_FLECK_SHAPES)) for colour in _GOLDS)


class _Fleck(NamedTuple):
    """A fleck is one piece of gold confetti, which drifts outwards to the point `end`."""

    picture: Picture
    end: Point
    #: The share of the celebration that has passed when it appears.
    start: float


class Celebration:
    """A celebration animates light, a title and gold flecks around a winning hand.

    It runs for `seconds`, and ends as a still picture that stays until the table is cleared.
    `seating` says where the cards lie, so that the words and flecks can keep clear of them.
    """

    def __init__(self, occasion: Occasion, seating: Seating, seconds: float) -> None:
        self.occasion = occasion
        self.tween = Tween(seconds)
        boxes = seating.boxes
        left, right = seating.lane
        self._centre = boxes[0].unionall(boxes).centerx, 346
        #: Whether split hands leave no room for the words, which then replace the "Player" heading.
        self.is_crowded = len(boxes) > 1
        if self.is_crowded:
            self._words_box = FRect(0, 0, 700, 56).move_to(center=(self._centre[0], HEADING_Y + 4))
        else:
            width = min(_WORDMARK_WIDTH, right - left - 56)
            self._words_box = FRect(0, 256, width, 130).move_to(centerx=(left + right) / 2 + 16)
        tags = [FRect(0, 0, 280, 60).move_to(center=(box.centerx, TAG_Y)) for box in boxes]
        heading = FRect(0, 0, 160, 30).move_to(center=(seating.sides[0].centerx, HEADING_Y))
        #: The boxes of the cards and text, which no fleck may cover.
        self._obstacles = [box.inflate(34, 34) for box in (*seating.outlines(), self._words_box)]
        self._obstacles += [*tags, heading]
        self._flecks = self._scatter(66 if occasion.is_big else 44)

    def _scatter(self, count: int) -> list[_Fleck]:
        """Return up to `count` flecks at places clear of cards and text, the same each time."""
        rng = Random(21)
        flecks: list[_Fleck] = []
        for _ in range(20 * count):
            end = (
                rng.uniform(_FLECK_AREA.left, _FLECK_AREA.right),
                rng.uniform(_FLECK_AREA.top, _FLECK_AREA.bottom),
            )
            if len(flecks) == count:
                break
            if self._is_clear(end):
                fleck_picture = _fleck(rng.randrange(len(_FLECK_SHAPES)), rng.choice(_GOLDS))
                flecks.append(_Fleck(fleck_picture, end, rng.uniform(0, 0.3)))
        return flecks

    def _is_clear(self, point: Point) -> bool:
        """Return whether a fleck at `point` would cover no card or text."""
        return FRect(point, (1, 1)).collidelist(self._obstacles) < 0

    def draw_light(self, canvas: Canvas) -> None:
        """Draw the pool of light, which goes under the cards."""
        canvas.put(_light(), self._centre)

    def draw(self, canvas: Canvas) -> None:
        """Draw the flecks and the words, which go over the cards."""
        share = self.tween.share
        for fleck_picture, end, start in self._flecks:
            age = (share - start) / (1 - start)
            reach = 0.7 + 0.3 * ease_out(age)
            x, y = map(between, self._centre, end, (reach, reach))
            at = x, y + 26 * age * age - 13  # it sinks as it ages
            if 0 < age < 1 and self._is_clear(at):
                canvas.put(fleck_picture, at, opacity=min(1, 8 * age, 4 * (1 - age)))
        if share > 0.1:  # by now the cards have made way
            with canvas.entering(ease_out(min(1, (share - 0.1) / 0.2))):
                self._draw_words(canvas)

    def _draw_words(self, canvas: Canvas) -> None:
        """Draw the title and subtitle, or only the title if the table is crowded.

        The game's logo serves as the title for a blackjack.
        """
        box = self._words_box
        title, subtitle = self.occasion.title, self.occasion.subtitle
        if self.is_crowded:
            canvas.text(title, _TITLE.sized(50), box.center, width=box.width)
            return
        if self.occasion.is_blackjack:
            mark = canvas.zoomed(wordmark(_WORDMARK_WIDTH), box.width / _WORDMARK_WIDTH)
            canvas.put(mark, (box.centerx, 304))
        else:
            canvas.text(title, _TITLE, (box.centerx, 304), width=box.width)
        draw_heading(canvas, subtitle, (box.centerx, 368), max(340, box.width - 56), _SUBTITLE)


class Sparkle:
    """A sparkle celebrates a perfect score in a window, with light and flecks around `centre`.

    The flecks fly `reach` table units over `seconds`, and the light stays.
    """

    def __init__(self, centre: Point, reach: float, seconds: float) -> None:
        self.tween = Tween(seconds)
        self._centre, self._reach = centre, reach
        rng = Random(21)
        self._flecks = []
        for _ in range(90):
            turn, distance = rng.uniform(0, tau), reach * rng.uniform(0.7, 1.2)
            end = centre[0] + distance * cos(turn), centre[1] + distance * sin(turn)
            fleck_picture = _fleck(rng.randrange(len(_FLECK_SHAPES)), rng.choice(_GOLDS))
            self._flecks.append(_Fleck(fleck_picture, end, rng.uniform(0, 0.5)))

    def draw(self, canvas: Canvas) -> None:
        """Draw the light and the flecks, which both go under the score."""
        canvas.put(_halo(self._reach), self._centre)
        for fleck_picture, end, start in self._flecks:
            age = (self.tween.share - start) / (1 - start)
            if 0 < age < 1:
                x, y = map(between, self._centre, end, [0.5 + 0.5 * ease_out(age)] * 2)
                canvas.put(fleck_picture, (x, y + 26 * age * age), opacity=min(1, 4 * (1 - age)))


@picture
def _halo(cache: PictureCache, radius: float) -> Surface:
    """Paint the pool of light as a circle of this radius in table units."""
    return smoothscale(cache.get(_light()), (cache.px(2 * radius), cache.px(2 * radius)))
