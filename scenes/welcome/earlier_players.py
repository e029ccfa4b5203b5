"""This module offers the names of earlier players, so that nobody has to type a name twice."""

from collections.abc import Callable
from functools import partial
from math import ceil

from pygame import FRect

from game.store import notebook
from game.text import distinct_names
from scenes.core.context import Context, Service
from scenes.core.dialog import Dialog, centred
from scenes.core.jobs import Lane
from sprites.paint import theme
from sprites.paint.canvas import Canvas
from sprites.table import layout
from sprites.widgets import Action, ArrowButton, Button, Controls, QuietButton, QuietWindowButton

_TITLE = "Earlier players"
#: The room for names beside the name field.
_BESIDE_FIELD = FRect(1014, 233, 172, 40)
_NARROWEST = 76
_GAP = 8
_COLUMNS = 2
_ROWS_A_PAGE = 6
_ROW_HEIGHT = 62


class EarlierPlayers(Service):
    """This knows earlier players' names. It reads them in the background, after the first frame."""

    def __init__(self, context: Context) -> None:
        super().__init__(context)
        self._stored: Callable[[], list[str]] | None = None
        self._noted: list[str] = []

    def use_spare_time(self) -> None:
        self._stored = self._stored or _follow_stored_names(self.context)

    def note(self, name: str) -> None:
        """Add a name that has been used since the stored names were read."""
        self._noted.append(name)

    def forget_history(self) -> None:
        self._noted.clear()

    def names(self) -> list[str]:
        """Return the names that are known so far, starting with whoever played a round last."""
        stored = self._stored() if self._stored else []
        return distinct_names([*stored, *self._noted])


def _follow_stored_names(context: Context) -> Callable[[], list[str]]:
    """Start reading the names in the journal and the practice files.

    Return a function that gives them as they are now.
    """
    # The journal's code is slow to load, and the first frame does not wait for it.
    from game.store.queries import player_names
    from scenes.journal.query import JournalQuery, StoredQuery

    queries = (
        JournalQuery[list[str]](context, player_names, []),
        StoredQuery[list[str]](context, Lane.FILES, notebook.players, []),
    )

    def latest() -> list[str]:
        for query in queries:
            query.update()
        return [name for query in queries for name in query.found or ()]

    return latest


def name_buttons(context: Context, names: list[str], pick: Callable[[str], None]) -> list[Button]:
    """Return a button for each name if all fit beside the field, or else one that lists them.

    `pick` is called with the name that the player chooses.
    """
    buttons: list[Button] = []
    left = _BESIDE_FIELD.left
    for name in names:
        width = max(_NARROWEST, context.canvas.measure(name, theme.HEADING.sized(21)) + 26)
        box = _BESIDE_FIELD.move_to(left=left, width=width)
        if box.right > _BESIDE_FIELD.right:
            return [QuietButton(_TITLE, _BESIDE_FIELD, partial(_open_list, context, names, pick))]
        buttons.append(QuietButton(name, box, partial(pick, name)))
        left = box.right + _GAP
    return buttons


def _open_list(context: Context, names: list[str], pick: Callable[[str], None]) -> None:
    context.stack.push(PlayerList(context, names, pick))


class PlayerList(Dialog):
    """This window lists `names` a page at a time, and passes the one that is chosen to `pick`."""

    def __init__(self, context: Context, names: list[str], pick: Callable[[str], None]) -> None:
        rows = min(_ROWS_A_PAGE, ceil(len(names) / _COLUMNS))
        super().__init__(context, _TITLE, centred(960, 240 + rows * _ROW_HEIGHT))
        size = _COLUMNS * _ROWS_A_PAGE
        self._pages = [names[start : start + size] for start in range(0, len(names), size)]
        self._pick = pick
        self._open(0)

    def _open(self, page: int) -> None:
        buttons: list[Button] = []
        for place, name in enumerate(self._pages[page]):
            row, column = divmod(place, _COLUMNS)
            top = self.box.top + 136 + row * _ROW_HEIGHT
            boxes = layout.row(
                FRect(self.box.left + 44, top, self.box.width - 88, 50), _COLUMNS, 12
            )
            buttons.append(QuietWindowButton(name, boxes[column], partial(self._choose, name)))
        close = self.close_button()
        for way, side, key in ((-1, "left", Action.PREVIOUS_PAGE), (1, "right", Action.NEXT_PAGE)):
            if 0 <= page + way < len(self._pages):
                box = close.box.inflate(52 - close.box.width, 0).move(150 * way, 0)
                buttons.append(ArrowButton(side, box, partial(self._open, page + way), key))
        self.controls = Controls([*buttons, close])
        self.controls.focus(buttons[0])

    def _choose(self, name: str) -> None:
        self.close()
        self._pick(name)

    def draw_content(self, canvas: Canvas) -> None:
        canvas.text("Who is playing?", theme.ASIDE, (self.box.centerx, self.box.top + 104))
