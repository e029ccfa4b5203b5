"""The screen, in table units.

Scenes describe the whole frame every time. The canvas compares it with the last one and
repaints only what differs, so a flying card costs a card's worth of pixels, even at 4K.
"""

from collections.abc import Iterator
from contextlib import contextmanager
from itertools import zip_longest
from typing import NamedTuple

import pygame
from pygame import FRect, Rect, Surface
from pygame.transform import smoothscale_by

from sprites.paint.lettering import fitted, lettering, measure, wrapped
from sprites.paint.pictures import Picture, PictureCache, Point
from sprites.paint.theme import Style

WIDTH = 1600
HEIGHT = 900

#: Which point of a thing is put at the given place, as a share of its width.
LEFT = 0.0
CENTRE = 0.5
RIGHT = 1.0

Pixels = tuple[int, int, int, int]


class Mark(NamedTuple):
    """One thing on the screen, in pixels: an image, or a box of one colour."""

    paint: Surface | str
    box: Pixels
    opacity: int = 255
    blend: int = 0


class Caption(NamedTuple):
    text: str
    style: Style
    mark: Mark


class Canvas:
    def __init__(self, size: tuple[int, int]) -> None:
        self.size = size
        self.scale = max(0.2, min(size[0] / WIDTH, size[1] / HEIGHT))
        self.cache = PictureCache(self.scale)
        #: The whole window. In a wide or tall one it reaches beyond the 1600 by 900 in its middle.
        self.bounds = FRect(0, 0, size[0] / self.scale, size[1] / self.scale)
        self.bounds.center = WIDTH / 2, HEIGHT / 2
        #: Where the mouse is, while the scene being drawn is the one that has it.
        self.pointer: Point | None = None
        self.marks: list[Mark] = []
        #: The text in this frame.
        self.captions: list[Caption] = []
        self._shown: list[Mark] | None = None
        self._drop, self._opacity = 0.0, 1.0

    def locate(self, pixel: Point) -> Point:
        return self.bounds.x + pixel[0] / self.scale, self.bounds.y + pixel[1] / self.scale

    def pixel(self, point: Point) -> Point:
        x, y = point[0] - self.bounds.x, point[1] + self._drop - self.bounds.y
        return x * self.scale, y * self.scale

    def pixels(self, box: FRect) -> Pixels:
        left, top = map(round, self.pixel(box.topleft))
        right, bottom = map(round, self.pixel(box.bottomright))
        return left, top, max(1, right - left), max(1, bottom - top)

    def hovers(self, box: FRect) -> bool:
        return self.pointer is not None and box.collidepoint(self.pointer)

    def begin(self) -> None:
        self.marks, self.captions = [], []

    def put(
        self, image: Picture | Surface, at: Point, align: float = CENTRE, opacity: float = 1
    ) -> None:
        surface = image if isinstance(image, Surface) else self.cache.get(image)
        (x, y), (width, height) = self.pixel(at), surface.size
        box = round(x - width * align), round(y - height / 2), width, height
        self.marks.append(Mark(surface, box, round(255 * opacity * self._opacity)))

    def zoomed(self, image: Picture, zoom: float) -> Surface:
        """A picture at a size that lasts only for a moment, and so is not worth keeping."""
        surface = self.cache.get(image)
        return surface if zoom == 1 else smoothscale_by(surface, zoom)

    def fill(self, colour: str, box: FRect, blend: int = 0) -> None:
        self.marks.append(Mark(colour, self.pixels(box), blend=blend))

    def dim(self, spared: float) -> None:
        """Darken all that has been drawn so far, but for a strip along the top."""
        self.fill("#606468", self.bounds.move(0, spared), pygame.BLEND_RGB_MULT)

    def text(
        self, text: str, style: Style, at: Point, align: float = CENTRE, width: float = WIDTH
    ) -> float:
        """Set one line, no wider than `width`. Returns how wide it came out."""
        if not text:
            return 0
        text, style = fitted(text, style, width, self.scale)
        self.put(lettering(text, style), at, align)
        self.captions.append(Caption(text, style, self.marks[-1]))
        return self.measure(text, style)

    def paragraph(
        self, text: str, style: Style, at: Point, width: float, align: float = LEFT
    ) -> float:
        """Set wrapped text whose first line is at `at`. Returns the height that it took."""
        lines, leading = self.wrap(text, style, width), style.size * 1.24
        for row, line in enumerate(lines):
            self.text(line, style, (at[0], at[1] + row * leading), align, width)
        return len(lines) * leading

    def measure(self, text: str, style: Style, width: float = WIDTH) -> float:
        return measure(*fitted(text, style, width, self.scale), self.scale)

    def wrap(self, text: str, style: Style, width: float) -> tuple[str, ...]:
        return wrapped(text, style, width, self.scale)

    @contextmanager
    def entering(self, progress: float) -> Iterator[None]:
        """Draw things rising and fading into place, as `progress` goes from 0 to 1."""
        self._drop, self._opacity = 22 * (1 - progress), progress
        try:
            yield
        finally:
            self._drop, self._opacity = 0, 1

    def invalidate(self) -> None:
        """Something else has drawn on the screen: repaint all of it next time."""
        self._shown = None

    def present(self, screen: Surface) -> bool:
        """Bring `screen` up to date. Returns whether anything changed."""
        areas = [screen.get_rect()] if self._shown is None else _changes(self._shown, self.marks)
        boxes = [mark.box for mark in self.marks]
        for area in areas:
            screen.set_clip(area)
            for index in area.collidelistall(boxes):
                _paint(screen, self.marks[index])
        screen.set_clip(None)
        self._shown = self.marks
        return bool(areas)


def _paint(screen: Surface, mark: Mark) -> None:
    if isinstance(mark.paint, str):
        screen.fill(mark.paint, screen.get_clip().clip(mark.box), mark.blend)
    elif mark.opacity == 255:
        screen.blit(mark.paint, mark.box)
    else:
        mark.paint.set_alpha(mark.opacity)
        screen.blit(mark.paint, mark.box)
        mark.paint.set_alpha(255)


def _changes(old: list[Mark], new: list[Mark]) -> list[Rect]:
    """Boxes, none overlapping, that cover every mark that came, went or changed places."""
    changed = set(old) ^ set(new)
    before, after = ([mark for mark in marks if mark not in changed] for marks in (old, new))
    for pair in zip_longest(before, after):
        if pair[0] != pair[1]:
            changed.update(filter(None, pair))
    areas: list[Rect] = []
    for mark in changed:
        area = Rect(mark.box)
        while (touched := area.collidelist(areas)) >= 0:
            area.union_ip(areas.pop(touched))
        areas.append(area)
    return areas
