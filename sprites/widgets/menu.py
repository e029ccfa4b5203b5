"""This module has the menu bar and its drop-down menus."""

from collections.abc import Callable, Iterator
from itertools import accumulate
from typing import NamedTuple

import pygame
from pygame import Event, FRect

from sprites.paint import theme
from sprites.paint.canvas import LEFT, RIGHT, Canvas
from sprites.paint.pictures import Point
from sprites.paint.plates import MENU, draw_plate, icon
from sprites.table.layout import MENU_HEIGHT
from sprites.widgets.actions import ACTION_EVENT, Action, means
from sprites.widgets.description import Description, WidgetRole
from sprites.widgets.directions import arrow_of

_STYLE = theme.Style(theme.Face.SANS, 19, "#E4DFD2")
_ROW_HEIGHT = 36
_DIVIDER_HEIGHT = 11
_ROWS_A_PAGE = 19


class MenuItem(NamedTuple):
    """A menu item is a command, with `on_choose`, or the title of a menu, with `items`.

    One with neither is dimmed. `items` is called each time that the menu opens.
    """

    label: str
    on_choose: Callable[[], object] | None = None
    items: Callable[[], list["MenuItem"]] | None = None
    checked: bool = False
    #: The words at the right. A function is called in each frame, for words that may come late.
    note: str | Callable[[], str] = ""
    divider_above: bool = False

    @property
    def note_text(self) -> str:
        return self.note if isinstance(self.note, str) else self.note()

    @property
    def enabled(self) -> bool:
        return bool(self.on_choose or self.items)

    def describe(self) -> Description:
        """Return its role and name for a screen reader."""
        if self.checked:
            return Description(WidgetRole.MENU_ITEM_CHECK_BOX, self.label, is_on=True)
        return Description(WidgetRole.MENU if self.items else WidgetRole.MENU_ITEM, self.label)


class MenuBar:
    """The menu bar lies above every scene. `titles` returns its items as they are just now."""

    def __init__(self, titles: Callable[[], list[MenuItem]]) -> None:
        self._titles = titles
        #: The place of the open menu among the titles.
        self._title: int | None = None
        self._items: list[MenuItem] = []
        #: The place of the highlighted row among its items.
        self._row: int | None = None
        self._release_chooses = False

    @property
    def is_open(self) -> bool:
        return self._title is not None

    def close(self) -> None:
        self._title = None
        self._list([])

    def refresh(self) -> None:
        """List the open menu's items afresh, because they have changed."""
        if self.is_open:
            self._open(self._title)

    def handle(self, event: Event, canvas: Canvas) -> bool:
        """Take an event, and return whether it was for the menus. An open menu takes them all."""
        was_open = self.is_open
        if event.type in (pygame.MOUSEMOTION, pygame.MOUSEBUTTONDOWN, pygame.MOUSEBUTTONUP):
            self._mouse(event, canvas)
        elif means(event, Action.MENUS) and not was_open:
            self._open(0)
            self._step(1)
        elif was_open and event.type == ACTION_EVENT:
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
            self._release_chooses = not event.again
            if not self._release_chooses or row is not None:
                return
            if title is None or (title == self._title and self._items):
                self.close()
            else:
                self._open(title)
        elif self._release_chooses and self._title is not None:
            if row is not None:
                self._choose(self._items[row])
            elif not self._items:
                if title == self._title:
                    self._choose(self._titles()[self._title])
                self.close()

    def _key(self, event: Event) -> None:
        assert self._title is not None
        arrow = arrow_of(event)
        if means(event, Action.BACK, Action.MENUS):
            self.close()
        elif arrow in (Action.LEFT, Action.RIGHT) or means(event, Action.NEXT_CONTROL):
            back = arrow is Action.LEFT or means(event, Action.PREVIOUS_CONTROL)
            self._open((self._title + (-1 if back else 1)) % len(self._titles()))
            self._step(1)
        elif arrow in (Action.UP, Action.DOWN):
            self._step(1 if arrow is Action.DOWN else -1)
        elif means(event, Action.PRESS_FOCUSED):
            if self._row is not None:
                self._choose(self._items[self._row])
            elif not self._items:
                self._choose(self._titles()[self._title])

    def _open(self, title: int | None) -> None:
        assert title is not None
        self._title, menu = title, self._titles()[title].items
        self._list(menu() if menu else [])

    def _list(self, items: list[MenuItem]) -> None:
        if len(items) > _ROWS_A_PAGE + 1:
            rest = items[_ROWS_A_PAGE:]
            items = [
                *items[:_ROWS_A_PAGE],
                MenuItem("More...", items=lambda: rest, divider_above=True),
            ]
        self._items, self._row = items, None

    def _step(self, way: int) -> None:
        """Highlight the next enabled row with 1, or the one before with -1."""
        rows = [row for row, item in enumerate(self._items) if item.enabled]
        if self._row in rows:
            self._row = rows[(rows.index(self._row) + way) % len(rows)]
        elif rows:
            self._row = rows[0 if way > 0 else -1]

    def _choose(self, item: MenuItem) -> None:
        if item.items:
            self._list(item.items())
            self._step(1)
        elif item.on_choose:
            self.close()
            item.on_choose()

    def title_boxes(self, canvas: Canvas) -> list[FRect]:
        """Return the box of each title along the bar, in table units."""
        boxes, left, top = [], canvas.bounds.left + 11, canvas.bounds.top
        for title in self._titles():
            width = canvas.measure(title.label, _STYLE) + 30
            boxes.append(FRect(left, top, width, MENU_HEIGHT - 1))
            left = boxes[-1].right
        return boxes

    def row_boxes(self, canvas: Canvas) -> list[FRect]:
        """Return the box of each row of the open menu, or none if no menu is open."""
        if self._title is None or not self._items:
            return []
        left, top = self.title_boxes(canvas)[self._title].bottomleft
        width = 80 + max(
            canvas.measure(item.label, _STYLE, 380) + canvas.measure(item.note_text, _STYLE)
            for item in self._items
        )
        feet = accumulate(
            _ROW_HEIGHT + _DIVIDER_HEIGHT if item.divider_above else _ROW_HEIGHT
            for item in self._items
        )
        return [FRect(left + 5, top + 7 + foot - _ROW_HEIGHT, width, _ROW_HEIGHT) for foot in feet]

    def shown_titles(self, canvas: Canvas) -> Iterator[tuple[MenuItem, FRect, bool]]:
        """Yield each title along the bar, its box, and whether its menu is open."""
        titles = zip(self._titles(), self.title_boxes(canvas), strict=True)
        return ((title, box, place == self._title) for place, (title, box) in enumerate(titles))

    def shown_rows(self, canvas: Canvas) -> Iterator[tuple[MenuItem, FRect, bool]]:
        """Yield each row of the open menu, its box, and whether it is highlighted."""
        rows = zip(self._items, self.row_boxes(canvas), strict=True)
        return ((item, box, place == self._row) for place, (item, box) in enumerate(rows))

    def draw(self, canvas: Canvas) -> None:
        left, top = canvas.bounds.topleft
        canvas.fill(theme.NIGHT, FRect(left, top, canvas.bounds.width, MENU_HEIGHT))
        canvas.fill("#5E4A22", FRect(left, top + MENU_HEIGHT - 1, canvas.bounds.width, 1.2))
        for title, box, is_open in self.shown_titles(canvas):
            if title.enabled and canvas.hovers(box):
                canvas.fill("#3A3020", box)
            style = _highlight(canvas, box, title, chosen=is_open)
            canvas.text(title.label, style, box.center)
        if boxes := self.row_boxes(canvas):
            self._draw_items(canvas, boxes)

    def _draw_items(self, canvas: Canvas, boxes: list[FRect]) -> None:
        draw_plate(canvas, boxes[0].unionall(boxes).inflate(10, 14), MENU)
        for item, box, is_chosen in self.shown_rows(canvas):
            if item.divider_above:
                canvas.fill(
                    "#4A3C20", FRect(box.left + 7, box.top - _DIVIDER_HEIGHT / 2, box.width - 14, 1)
                )
            style = _highlight(canvas, box, item, chosen=is_chosen)
            if item.checked:
                canvas.put(icon("tick", 17, style.colour), (box.left + 19, box.centery))
            canvas.text(item.label, style, (box.left + 36, box.centery), LEFT, 380)
            note = style if is_chosen else style.tinted("#B5A982")
            canvas.text(item.note_text, note, (box.right - 14, box.centery), RIGHT)


def _highlight(canvas: Canvas, box: FRect, item: MenuItem, *, chosen: bool) -> theme.Style:
    """Light the box of a chosen item, and return the text style that reads well on it."""
    if chosen:
        canvas.fill(theme.BRASS if item.enabled else "#2A241A", box)
    if not item.enabled:
        return _STYLE.tinted(theme.FADED)
    return _STYLE.tinted(theme.NIGHT) if chosen else _STYLE


def _under(point: Point, boxes: list[FRect]) -> int | None:
    """Return the place of the box that holds `point`, or None if none does."""
    return next((place for place, box in enumerate(boxes) if box.collidepoint(point)), None)
