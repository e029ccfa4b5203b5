"""This module names pictures by value, and paints each only once for a window size."""

import io
from collections import OrderedDict, deque
from collections.abc import Callable, Iterable
from contextlib import suppress
from functools import lru_cache
from pathlib import Path
from threading import Event
from typing import Any, Concatenate, NamedTuple, ParamSpec

import pygame
from pygame import Surface

Args = ParamSpec("Args")
#: An x and a y, in table units unless they are said to be pixels.
Point = tuple[float, float]

_ART = Path(__file__).parents[1] / "art"
#: How many pixels of pictures are kept at scale 1: about eight screens' worth.
_PIXEL_BUDGET = 11_500_000


class Picture(NamedTuple):
    """A picture is a painting function and its arguments, which together serve as a cache key."""

    paint: Callable[..., Surface]
    args: tuple[Any, ...]
    keywords: tuple[tuple[str, Any], ...] = ()

    def painted(self, cache: "PictureCache") -> Surface:
        """Paint the picture afresh, at the scale of `cache`."""
        return self.paint(cache, *self.args, **dict(self.keywords))


def picture(paint: Callable[Concatenate["PictureCache", Args], Surface]) -> Callable[Args, Picture]:
    """Decorate a painting function, so that calling it returns a `Picture` and paints nothing.

    Callers leave out the first argument, the cache. The others must be hashable. A picture is
    cached by the form of the call too, so pass each argument always by position or always by
    keyword.
    """

    def describe(*args: Args.args, **kwargs: Args.kwargs) -> Picture:
        return Picture(paint, args, tuple(kwargs.items()))

    return describe


class PictureCache:
    """A picture cache paints pictures at one scale, and keeps the most recently used.

    Painting functions also use it to make surfaces at that scale.
    """

    def __init__(self, scale: float) -> None:
        #: The number of pixels in a table unit.
        self.scale = scale
        #: The pictures that wait for `paint_ahead`.
        self._upcoming: deque[Picture] = deque()
        #: The picture that `paint_ahead` is painting, and an event that is set when it has ended.
        self._in_hand: dict[Picture, Event] = {}
        #: What `paint_ahead` has painted, until `get` first asks for it.
        self._painted_ahead: dict[Picture, Surface] = {}
        #: The cache itself, with the least recently used picture first.
        self._kept: OrderedDict[Picture, Surface] = OrderedDict()
        self._free_pixels = round(_PIXEL_BUDGET * scale * scale)

    def get(self, wanted: Picture) -> Surface:
        """Return a picture's surface, painting it if need be.

        The surface is shared, so copy it before drawing on it.
        """
        if surface := self._kept.get(wanted):
            self._kept.move_to_end(wanted)
            return surface
        if ended := self._in_hand.get(wanted):
            ended.wait()  # which is quicker than starting again
        surface = self._painted_ahead.pop(wanted, None) or wanted.painted(self)
        self._kept[wanted] = surface
        self._free_pixels -= surface.width * surface.height
        while self._free_pixels < 0 and len(self._kept) > 100:
            _, old = self._kept.popitem(last=False)
            self._free_pixels += old.width * old.height
        return surface

    def prepare(self, pictures: Iterable[Picture], urgent: bool = False) -> None:
        """Queue pictures for `paint_ahead`: at the front if `urgent`, and otherwise at the back."""
        wanted = [each for each in dict.fromkeys(pictures) if each not in self._kept]
        if urgent:
            self._upcoming.extendleft(reversed(wanted))
        else:
            self._upcoming.extend(wanted)

    def paint_ahead(self) -> None:
        """Paint the queued pictures until none is left.

        Call this on another thread: a court card takes several frames to paint, and most of that
        time is spent outside Python.
        """
        scratch = PictureCache(self.scale)  # so that the two threads share no surface
        with suppress(IndexError):
            while wanted := self._upcoming.popleft():
                if wanted not in self._kept and wanted not in self._painted_ahead:
                    self._in_hand[wanted] = Event()
                    try:
                        self._painted_ahead[wanted] = wanted.painted(scratch)
                    finally:
                        self._in_hand.pop(wanted).set()

    def cancel(self) -> None:
        """Empty the queue of pictures that are waiting to be painted ahead."""
        self._upcoming.clear()

    def px(self, units: float) -> int:
        """Convert a length in table units to whole pixels, at least 1."""
        return max(1, round(units * self.scale))

    def sheet(self, width: float, height: float) -> Surface:
        """Return a transparent surface of `width` by `height` table units."""
        return Surface((self.px(width), self.px(height)), pygame.SRCALPHA)

    def svg(self, body: str, width: float, height: float, zoom: float = 1) -> Surface:
        """Paint the SVG elements in `body`, which lie in a box of `width` by `height`.

        One SVG unit becomes `zoom` table units.
        """
        across, down = self.px(width * zoom), self.px(height * zoom)
        text = (
            f'<svg xmlns="http://www.w3.org/2000/svg" width="{across}" height="{down}">'
            f'<g transform="scale({across / width} {down / height})">{body}</g></svg>'
        )
        return with_alpha(pygame.image.load(io.BytesIO(text.encode()), "shapes.svg"))


def with_alpha(surface: Surface) -> Surface:
    """Return a copy of `surface` in the pixel format with alpha that blits fastest."""
    return surface.convert(Surface((1, 1), pygame.SRCALPHA))


def stamp(sheet: Surface, mark: Surface, at: Point = (0.5, 0.5)) -> None:
    """Blit `mark` on `sheet`, centred on a point given as shares of the sheet's size."""
    x, y = sheet.width * at[0] - mark.width / 2, sheet.height * at[1] - mark.height / 2
    sheet.blit(mark, (round(x), round(y)))


@lru_cache
def artwork(name: str) -> str:
    """Return the elements of sprites/art/NAME.svg as text, without the outer <svg> tag."""
    text = (_ART / f"{name}.svg").read_text(encoding="utf-8")
    return text[text.index(">") + 1 : text.rindex("</svg>")]


def photo(name: str) -> Surface:
    """Load sprites/art/NAME.jpg at its own size."""
    return pygame.image.load(str(_ART / f"{name}.jpg"))
