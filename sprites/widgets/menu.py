"""The menu bar."""

from collections.abc import Callable
from dataclasses import dataclass
from itertools import accumulate

import pygame
from pygame import Event, FRect

from sprites.paint import theme
from sprites.paint.canvas import LEFT, RIGHT, Canvas
from sprites.paint.pictures import Point
from sprites.paint.plates import MENU, draw_plate, icon
from sprites.table.layout import MENU_HEIGHT
from sprites.widgets.controls import ENTER, pressed

_STYLE = theme.Style(theme.Face.SANS, 19, "#E4DFD2")
_ROW = 36
_GAP = 11
_PAGE = 19


@dataclass(frozen=True)
class Item:
    """A command, or with `items` the title of a menu. One with neither is dimmed."""

    label: str
    action: Callable[[], object] | None = None
    items: Callable[[], list["Item"]] | None = None
    checked: bool = False
    #: Shown at the right. A function is asked at each frame, for what may come late.
    note: str | Callable[[], str] = ""
    #: Whether a line is drawn above it.
    apart: bool = False

    @property
    def remark(self) -> str:
        return self.note if isinstance(self.note, str) else self.note()

    @property
    def enabled(self) -> bool:
        return bool(self.action or self.items)


class MenuBar:
    def __init__(self, titles: Callable[[], list[Item]]) -> None:
        self._titles = titles
        self._title: int | None = None
        self._items: list[Item] = []
        self._row: int | None = None
        self._armed = False

    @property
    def is_open(self) -> bool:
        return self._title is not None

    def close(self) -> None:
        self._title = None
        self._list([])

    def refresh(self) -> None:
        """What an open menu lists has changed."""
        if self.is_open:
            self._open(self._title)

    def handle(self, event: Event, canvas: Canvas) -> bool:
        """Returns whether the event was the menu's. An open menu takes them all."""
        was_open = self.is_open
        if event.type in (pygame.MOUSEMOTION, pygame.MOUSEBUTTONDOWN, pygame.MOUSEBUTTONUP):
            self._mouse(event, canvas)
        elif pressed(event, pygame.K_F10) and not was_open:
            self._open(0)
            self._step(1)
        elif was_open and event.type == pygame.KEYDOWN:
            self._key(event)
        return was_open or self.is_open

    def _mouse(self, event: Event, canvas: Canvas) -> None:
        title = _under(event.pos, self.title_boxes(canvas))
        row = _under(event.pos, self.row_boxes(canvas))
        if event.type == pygame.MOUSEMOTION:
            if self.is_open and title not in (None, self._title):
                self._open(title)
            elif row is not None:
                self._row = row if self._items[row].enabled else None
        elif event.type == pygame.MOUSEBUTTONDOWN:
            self._armed = not event.again
            if not self._armed or row is not None:
                return
            if title is None or (title == self._title and self._items):
                self.close()
            else:
                self._open(title)
        elif self._armed and self._title is not None:
            if row is not None:
                self._choose(self._items[row])
            elif not self._items:
                if title == self._title:
                    self._choose(self._titles()[self._title])
                self.close()

    def _key(self, event: Event) -> None:
        assert self._title is not None
        if pressed(event, pygame.K_ESCAPE, pygame.K_F10):
            self.close()
        elif pressed(event, pygame.K_LEFT, pygame.K_RIGHT, pygame.K_TAB):
            back = event.key == pygame.K_LEFT or event.mod & pygame.KMOD_SHIFT
            self._open((self._title + (-1 if back else 1)) % len(self._titles()))
            self._step(1)
        elif pressed(event, pygame.K_UP, pygame.K_DOWN):
            self._step(1 if event.key == pygame.K_DOWN else -1)
        elif pressed(event, pygame.K_SPACE, *ENTER):
            if self._row is not None:
                self._choose(self._items[self._row])
            elif not self._items:
                self._choose(self._titles()[self._title])

    def _open(self, title: int | None) -> None:
        assert title is not None
        self._title, menu = title, self._titles()[title].items
        self._list(menu() if menu else [])

    def _list(self, items: list[Item]) -> None:
        if len(items) > _PAGE + 1:
            rest = items[_PAGE:]
            items = [*items[:_PAGE], Item("More...", items=lambda: rest, apart=True)]
        self._items, self._row = items, None

    def _step(self, way: int) -> None:
        rows = [row for row, item in enumerate(self._items) if item.enabled]
        if self._row in rows:
            self._row = rows[(rows.index(self._row) + way) % len(rows)]
        elif rows:
            self._row = rows[0 if way > 0 else -1]

    def _choose(self, item: Item) -> None:
        if item.items:
            self._list(item.items())
            self._step(1)
        elif item.action:
            self.close()
            item.action()

    def title_boxes(self, canvas: Canvas) -> list[FRect]:
        boxes, left, top = [], canvas.bounds.left + 11, canvas.bounds.top
        for title in self._titles():
            width = canvas.measure(title.label, _STYLE) + 30
            boxes.append(FRect(left, top, width, MENU_HEIGHT - 1))
            left = boxes[-1].right
        return boxes

    def row_boxes(self, canvas: Canvas) -> list[FRect]:
        if self._title is None or not self._items:
            return []
        left, top = self.title_boxes(canvas)[self._title].bottomleft
        width = 80 + max(
            canvas.measure(item.label, _STYLE, 380) + canvas.measure(item.remark, _STYLE)
            for item in self._items
        )
        feet = accumulate(_ROW + _GAP if item.apart else _ROW for item in self._items)
        return [FRect(left + 5, top + 7 + foot - _ROW, width, _ROW) for foot in feet]

    def draw(self, canvas: Canvas) -> None:
        left, top = canvas.bounds.topleft
        canvas.fill(theme.NIGHT, FRect(left, top, canvas.bounds.width, MENU_HEIGHT))
        canvas.fill("#5E4A22", FRect(left, top + MENU_HEIGHT - 1, canvas.bounds.width, 1.2))
        titles = zip(self._titles(), self.title_boxes(canvas), strict=True)
        for place, (title, box) in enumerate(titles):
            if title.enabled and canvas.hovers(box):
                canvas.fill("#3A3020", box)
            style = _highlight(canvas, box, title, place == self._title)
            canvas.text(title.label, style, box.center)
        if boxes := self.row_boxes(canvas):
            self._draw_items(canvas, boxes)

    def _draw_items(self, canvas: Canvas, boxes: list[FRect]) -> None:
        draw_plate(canvas, boxes[0].unionall(boxes).inflate(10, 14), MENU)
        for row, (item, box) in enumerate(zip(self._items, boxes, strict=True)):
            if item.apart:
                canvas.fill("#4A3C20", FRect(box.left + 7, box.top - _GAP / 2, box.width - 14, 1))
            style = _highlight(canvas, box, item, row == self._row)
            if item.checked:
                canvas.put(icon("tick", 17, style.colour), (box.left + 19, box.centery))
            canvas.text(item.label, style, (box.left + 36, box.centery), LEFT, 380)
            note = style if row == self._row else style.tinted("#B5A982")
            canvas.text(item.remark, note, (box.right - 14, box.centery), RIGHT)


def _highlight(canvas: Canvas, box: FRect, item: Item, chosen: bool) -> theme.Style:
    """Light the box of a chosen item, and give the style that reads well on it."""
    if chosen:
        canvas.fill(theme.BRASS if item.enabled else "#2A241A", box)
    if not item.enabled:
        return _STYLE.tinted(theme.FADED)
    return _STYLE.tinted(theme.NIGHT) if chosen else _STYLE


def _under(point: Point, boxes: list[FRect]) -> int | None:
    return next((place for place, box in enumerate(boxes) if box.collidepoint(point)), None)
