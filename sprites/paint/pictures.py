"""Pictures are values. The cache paints each once per window size, and keeps it."""

import io
from collections import OrderedDict, deque
from collections.abc import Callable, Iterable
from contextlib import suppress
from functools import lru_cache
from importlib.resources import files
from typing import Any, Concatenate, NamedTuple, ParamSpec

import pygame
from pygame import Surface

Args = ParamSpec("Args")
Point = tuple[float, float]

#: How many pixels of pictures are kept at scale 1: about eight screens' worth.
_BUDGET = 11_500_000


class Picture(NamedTuple):
    paint: Callable[..., Surface]
    args: tuple[Any, ...]


def picture(paint: Callable[Concatenate["PictureCache", Args], Surface]) -> Callable[Args, Picture]:
    """Turn a painting function into one that only names the picture. Arguments go by position."""

    def name(*args: Args.args, **kwargs: Args.kwargs) -> Picture:
        assert not kwargs
        return Picture(paint, args)

    return name


class PictureCache:
    def __init__(self, scale: float) -> None:
        #: Pixels to a table unit.
        self.scale = scale
        self._upcoming: deque[Picture] = deque()
        self._ready: dict[Picture, Surface] = {}
        self._kept: OrderedDict[Picture, Surface] = OrderedDict()
        self._room = round(_BUDGET * scale * scale)

    def get(self, wanted: Picture) -> Surface:
        if surface := self._kept.get(wanted):
            self._kept.move_to_end(wanted)
            return surface
        surface = self._ready.pop(wanted, None) or wanted.paint(self, *wanted.args)
        self._kept[wanted] = surface
        self._room -= surface.width * surface.height
        while self._room < 0 and len(self._kept) > 100:
            _, old = self._kept.popitem(last=False)
            self._room += old.width * old.height
        return surface

    def prepare(self, pictures: Iterable[Picture], urgent: bool = False) -> None:
        """List pictures for `paint_ahead`."""
        wanted = [each for each in dict.fromkeys(pictures) if each not in self._kept]
        if urgent:
            self._upcoming.extendleft(reversed(wanted))
        else:
            self._upcoming.extend(wanted)

    def paint_ahead(self) -> None:
        """For another thread: a picture card takes several frames, most of it outside Python."""
        scratch = PictureCache(self.scale)  # so that the two threads share no surface
        with suppress(IndexError):
            while wanted := self._upcoming.popleft():
                if wanted not in self._kept and wanted not in self._ready:
                    self._ready[wanted] = wanted.paint(scratch, *wanted.args)

    def cancel(self) -> None:
        self._upcoming.clear()

    def px(self, units: float) -> int:
        return max(1, round(units * self.scale))

    def sheet(self, width: float, height: float) -> Surface:
        return Surface((self.px(width), self.px(height)), pygame.SRCALPHA)

    def svg(self, body: str, width: float, height: float, zoom: float = 1) -> Surface:
        """Draw SVG shapes that lie in a box of `width` by `height`, `zoom` times as large."""
        across, down = self.px(width * zoom), self.px(height * zoom)
        text = (
            f'<svg xmlns="http://www.w3.org/2000/svg" width="{across}" height="{down}">'
            f'<g transform="scale({across / width} {down / height})">{body}</g></svg>'
        )
        return with_alpha(pygame.image.load(io.BytesIO(text.encode()), "shapes.svg"))


def with_alpha(surface: Surface) -> Surface:
    """The same picture in the pixel format that blits fastest."""
    return surface.convert(Surface((1, 1), pygame.SRCALPHA))


def stamp(sheet: Surface, mark: Surface, at: Point = (0.5, 0.5)) -> None:
    """Centre `mark` on a point of `sheet`, given as shares of its width and height."""
    x, y = sheet.width * at[0] - mark.width / 2, sheet.height * at[1] - mark.height / 2
    sheet.blit(mark, (round(x), round(y)))


@lru_cache
def artwork(name: str) -> str:
    """The shapes in one of our SVG files."""
    text = (files("sprites") / "art" / f"{name}.svg").read_text(encoding="utf-8")
    return text[text.index(">") + 1 : text.rindex("</svg>")]


def photo(name: str) -> Surface:
    return pygame.image.load(str(files("sprites") / "art" / f"{name}.jpg"))
