"""This module has the window that explains the words that players use."""

from collections.abc import Sequence

from pygame import FRect

from game.glossary import GLOSSARY, Term
from scenes.core.context import Context
from scenes.core.dialog import Dialog, centred
from sprites.paint import theme
from sprites.paint.canvas import LEFT, Canvas
from sprites.table.layout import row
from sprites.widgets import Controls
from sprites.widgets.tabs import Tabs

_TABS = FRect(134, 264, 1332, 48)
_ENTRIES = FRect(134, 334, 1332, 462)
_COLUMNS = 3
_ROWS = 3
_ON_SCREEN = "On this screen"


class Glossary(Dialog):
    """This window has a page for each topic. It opens on the terms `in_sight`, if there are any."""

    defines_terms = False

    def __init__(self, context: Context, in_sight: Sequence[Term]) -> None:
        super().__init__(context, "Glossary", centred(1440, 720))
        first_page = {_ON_SCREEN: in_sight[: _COLUMNS * _ROWS]} if in_sight else {}
        self._pages: dict[str, Sequence[Term]] = {**first_page}
        self._pages.update(GLOSSARY.items())
        self._tabs = Tabs(_TABS, list(self._pages))
        self.controls = Controls([*self._tabs.buttons, self.close_button()])

    def draw_content(self, canvas: Canvas) -> None:
        columns = row(_ENTRIES, _COLUMNS, 44)
        for place, term in enumerate(self._pages[self._tabs.page]):
            down, across = divmod(place, _COLUMNS)
            left, top = columns[across].left, _ENTRIES.top + down * _ENTRIES.height / _ROWS
            canvas.text(term.name, theme.HEADING.tinted(theme.BRASS_LIGHT), (left, top + 20), LEFT)
            canvas.paragraph(term.meaning, theme.BODY.sized(20), (left, top + 53), columns[0].width)
