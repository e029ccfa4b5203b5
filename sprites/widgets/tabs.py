"""This module has the row of buttons that chooses a page of a window."""

from collections.abc import Callable, Sequence
from functools import partial
from typing import Generic, TypeVar

from pygame import FRect

from sprites.table.layout import row
from sprites.widgets.button import ChoiceButton

Page = TypeVar("Page", bound=str)


class Tabs(Generic[Page]):
    """Tabs fill `box` with a button for each of the `pages`. The first is chosen to begin with."""

    def __init__(
        self, box: FRect, pages: Sequence[Page], on_change: Callable[[], object] = lambda: None
    ) -> None:
        self._on_change = on_change
        self.page = pages[0]
        self.buttons = [
            ChoiceButton(page, place, partial(self._turn_to, page))
            for page, place in zip(pages, row(box, len(pages), 8), strict=True)
        ]
        for button in self.buttons:
            button.in_window = True
        self.buttons[0].chosen = True

    def _turn_to(self, page: Page) -> None:
        self.page = page
        for button in self.buttons:
            button.chosen = button.label == page
        self._on_change()
