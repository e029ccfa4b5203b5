"""This module has the canvas, on which scenes draw in table units.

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
from sprites.paint.transcript import Passage, Pixels, Transcript

#: The size of the table, in table units.
WIDTH = 1600
HEIGHT = 900

#: An alignment says which point of a thing goes at the given place, as a share of its width.
LEFT = 0.0
CENTRE = 0.5
RIGHT = 1.0

#: A paragraph's lines are this many times their style's size apart.
LINE_SPACING = 1.24


class Mark(NamedTuple):
    """A mark is one drawing command of a frame: an image to blit, or a box to fill."""

    #: The image, or the colour to fill the box with.
    paint: Surface | str
    box: Pixels
    #: An image's opacity, from 0 to 255.
    opacity: int = 255
    #: A fill's pygame blend flag. With 0, it covers what is below.
    blend: int = 0


class Caption(NamedTuple):
    """A caption records a line of text as it was drawn, so that the screen can be read back."""

    text: str
    style: Style
    mark: Mark


class Canvas:
    """A canvas collects a frame's drawing in table units, and paints it on the screen.

    In table units the table is 1600 by 900, from its top left corner, whatever the window's size.
    A canvas serves one window size, `size`, in pixels. For each frame, call `begin`, draw from
    back to front, and call `present`.
    """

    def __init__(self, size: tuple[int, int]) -> None:
        self.size = size
        #: The number of pixels in a table unit.
        self.scale = max(0.2, min(size[0] / WIDTH, size[1] / HEIGHT))
        self.cache = PictureCache(self.scale)
        #: The whole window, in table units. A wide or tall window reaches beyond the 1600 by 900 in
        #: its middle.
        self.bounds = FRect(0, 0, size[0] / self.scale, size[1] / self.scale)
        self.bounds.center = WIDTH / 2, HEIGHT / 2
        #: The mouse's position in table units, or None if the scene being drawn does not have it.
        self.pointer: Point | None = None
        #: This frame's drawing, from back to front.
        self.marks: list[Mark] = []
        #: This frame's lines of text, in the order that they were drawn.
        self.captions: list[Caption] = []
        #: What this frame shows, in words.
        self.transcript = Transcript()
        #: The marks that are on the screen, or None if all of it must be repainted.
        self._presented: list[Mark] | None = None
        #: While `entering`, everything is drawn this many table units lower, and faded.
        self._offset_y = 0.0
        self._opacity = 1.0

    def locate(self, pixel: Point) -> Point:
        """Convert a position in window pixels to table units."""
        return self.bounds.x + pixel[0] / self.scale, self.bounds.y + pixel[1] / self.scale

    def pixel(self, point: Point) -> Point:
        """Convert a position in table units to window pixels, without rounding."""
        x, y = point[0] - self.bounds.x, point[1] + self._offset_y - self.bounds.y
        return x * self.scale, y * self.scale

    def pixels(self, box: FRect) -> Pixels:
        """Convert a box in table units to whole pixels, at least one in each direction."""
        left, top = map(round, self.pixel(box.topleft))
        right, bottom = map(round, self.pixel(box.bottomright))
        return left, top, max(1, right - left), max(1, bottom - top)

    def hovers(self, box: FRect) -> bool:
        """Return whether the mouse is over `box`."""
        return self.pointer is not None and box.collidepoint(self.pointer)

    def begin(self) -> None:
        """Start a new, empty frame."""
        self.marks, self.captions = [], []
        self.transcript.clear()

    def put(
        self, image: Picture | Surface, at: Point, align: float = CENTRE, opacity: float = 1
    ) -> None:
        """Draw an image, centred vertically on `at` and aligned to it horizontally by `align`.

        `opacity` runs from 0 to 1.
        """
        surface = image if isinstance(image, Surface) else self.cache.get(image)
        (x, y), (width, height) = self.pixel(at), surface.size
        box = round(x - width * align), round(y - height / 2), width, height
        self.marks.append(Mark(surface, box, round(255 * opacity * self._opacity)))

    def put_behind(self, image: Picture, at: Point) -> None:
        """Draw a picture, centred on `at`, behind all that has been drawn so far."""
        self.put(image, at)
        self.marks.insert(0, self.marks.pop())

    def zoomed(self, image: Picture, zoom: float) -> Surface:
        """Return a picture scaled by the factor `zoom`, without caching the scaled copy.

        This is for a size that lasts only a moment, and so is not worth keeping.
        """
        surface = self.cache.get(image)
        return surface if zoom == 1 else smoothscale_by(surface, zoom)

    def fill(self, colour: str, box: FRect, blend: int = 0) -> None:
        """Fill `box` with a colour, or blend the colour in by the pygame flag `blend`."""
        self.marks.append(Mark(colour, self.pixels(box), blend=blend))

    def dim(self, spared: float) -> None:
        """Darken all that has been drawn so far, except the top `spared` table units."""
        self.fill("#606468", self.bounds.move(0, spared), pygame.BLEND_RGB_MULT)

    def text(
        self, text: str, style: Style, at: Point, align: float = CENTRE, width: float = WIDTH
    ) -> float:
        """Draw one line of text, and return its width in table units.

        The middle of its capitals is level with `at`. A line wider than `width` is made smaller,
        and if need be cut short.
        """
        if not text:
            return 0
        drawn_width = self._draw_line(text, style, at, align, width)
        self.transcript.passages.append(Passage(text, self.marks[-1].box, bool(style.tracking)))
        return drawn_width

    def _draw_line(self, text: str, style: Style, at: Point, align: float, width: float) -> float:
        text, style = fitted(text, style, width, self.scale)
        self.put(lettering(text, style), at, align)
        self.captions.append(Caption(text, style, self.marks[-1]))
        return self.measure(text, style)

    def paragraph(
        self, text: str, style: Style, at: Point, width: float, align: float = LEFT
    ) -> float:
        """Draw text wrapped to `width`, and return its height in table units.

        `at` is the position of the first line.
        """
        lines, line_height = self.wrap(text, style, width), style.size * LINE_SPACING
        for row, line in enumerate(lines):
            self._draw_line(line, style, (at[0], at[1] + row * line_height), align, width)
        if lines:
            self.transcript.passages.append(Passage(text, self.marks[-len(lines)].box))
        return len(lines) * line_height

    def measure(self, text: str, style: Style, width: float = WIDTH) -> float:
        """Return the width in table units that `text` would be drawn at, once fitted to `width`."""
        return measure(*fitted(text, style, width, self.scale), self.scale)

    def wrap(self, text: str, style: Style, width: float) -> tuple[str, ...]:
        """Return `text` broken at spaces into lines of at most `width` table units."""
        return wrapped(text, style, width, self.scale)

    @contextmanager
    def entering(self, progress: float) -> Iterator[None]:
        """Make whatever is drawn in the block rise and fade in, as `progress` goes from 0 to 1."""
        self._offset_y, self._opacity = 22 * (1 - progress), progress
        try:
            yield
        finally:
            self._offset_y, self._opacity = 0, 1

    @contextmanager
    def faded(self, opacity: float) -> Iterator[None]:
        """Draw the images in the block with this opacity, from 0 to 1."""
        before, self._opacity = self._opacity, self._opacity * opacity
        try:
            yield
        finally:
            self._opacity = before

    def invalidate(self) -> None:
        """Make the next `present` repaint everything, as when something else drew on the screen."""
        self._presented = None

    def present(self, screen: Surface) -> bool:
        """Repaint the parts of `screen` that differ from the last frame; return whether any did."""
        areas = (
            [screen.get_rect()]
            if self._presented is None
            else _dirty_areas(self._presented, self.marks)
        )
        boxes = [mark.box for mark in self.marks]
        for area in areas:
            screen.set_clip(area)
            for index in area.collidelistall(boxes):
                _paint(screen, self.marks[index])
        screen.set_clip(None)
        self._presented = self.marks
        return bool(areas)


def _paint(screen: Surface, mark: Mark) -> None:
    """Paint one mark, within the screen's clipping area."""
    if isinstance(mark.paint, str):
        screen.fill(mark.paint, screen.get_clip().clip(mark.box), mark.blend)
    elif mark.opacity == 255:
        screen.blit(mark.paint, mark.box)
    else:
        mark.paint.set_alpha(mark.opacity)
        screen.blit(mark.paint, mark.box)
        mark.paint.set_alpha(255)


def _dirty_areas(old: list[Mark], new: list[Mark]) -> list[Rect]:
    """Return boxes in pixels that cover every mark that came, went or changed its drawing order.

    No two of the boxes overlap.
    """
    changed = set(old) ^ set(new)
    before = [mark for mark in old if mark not in changed]
    after = [mark for mark in new if mark not in changed]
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
