"""This module has the window that lists a player's past rounds."""

from collections.abc import Callable, Sequence
from datetime import datetime
from functools import partial

import pygame
from pygame import Event, FRect

from game.coach.phrases import roughly
from game.money import signed
from game.store.queries import Page, Rounds
from game.store.rows import JournalEntry
from scenes.core.context import Context
from scenes.core.current_game import CurrentGame
from scenes.core.dialog import Dialog, centred
from scenes.journal.query import JournalQuery, still_going_over
from scenes.review.round_review import RoundReview
from sprites.paint import theme
from sprites.paint.canvas import LEFT, RIGHT, Canvas
from sprites.widgets import Action, ArrowButton, Chooser, Controls, Widget
from sprites.widgets.description import Description, WidgetRole

_ROWS = 10
_ROW_HEIGHT = 42
#: Each column's title, place, alignment and width.
_COLUMNS = (
    ("When", 14, LEFT, 190),
    ("Table", 220, LEFT, 200),
    ("Cards", 436, LEFT, 420),
    ("Result", 990, RIGHT, 124),
    ("Worst mistake", 1186, RIGHT, 180),
)


def _cells(entry: JournalEntry) -> list[str]:
    end = entry.round.steps()[-1][0]
    hands = ",  ".join("-".join(card.rank for card in hand.cards) for hand in end.hands)
    return [
        f"{datetime.fromtimestamp(entry.time):%d %b %Y, %H:%M}",
        f"{end.rules.name} (set cards)" if entry.round.staged else end.rules.name,
        f"{hands}  against  {'-'.join(card.rank for card in end.dealer.face_up)}",
        signed(entry.round.net),
        "..." if entry.worst is None else roughly(entry.worst) if entry.worst else "none",
    ]


def _draw_cells(canvas: Canvas, cells: list[str], box: FRect, style: theme.Style) -> None:
    for text, (_, x, align, width) in zip(cells, _COLUMNS, strict=True):
        canvas.text(text, style, (box.left + x, box.centery), align, width)


class _Line(Widget):
    """A line of the list shows one round, and opens it when it is pressed."""

    radius = 2

    def __init__(self, box: FRect, open_round: Callable[[JournalEntry], None]) -> None:
        super().__init__(box)
        self._open = open_round
        self.show(None)

    def show(self, entry: JournalEntry | None) -> None:
        self._entry = entry
        self.enabled = self.shown = entry is not None
        self._cells = _cells(entry) if entry else []

    def describe(self) -> Description:
        cells = zip(_COLUMNS, self._cells, strict=True)
        return Description(
            WidgetRole.BUTTON, ". ".join(f"{title}: {cell}" for (title, *_), cell in cells)
        )

    def activate(self) -> None:
        if self._entry:
            self._open(self._entry)

    def draw(self, canvas: Canvas) -> None:
        canvas.fill("#2E4664" if canvas.hovers(self.box) else "#0E1A29", self.box)
        _draw_cells(canvas, self._cells, self.box, theme.BODY.sized(21))


class Review(Dialog):
    """This window lists rounds a page at a time, the newest or the costliest first.

    They are the rounds of the `current` game's player, or of one of the `others` at its table.
    """

    def __init__(
        self, context: Context, current: CurrentGame, others: Sequence[CurrentGame] = ()
    ) -> None:
        super().__init__(context, "Pick a round to review", centred(1320, 720))
        left, top, foot = self.box.left + 60, self.box.top + 140, self.box.bottom - 78
        self._lines = [
            _Line(FRect(left, top + row * (_ROW_HEIGHT + 4), 1200, _ROW_HEIGHT), self._open)
            for row in range(_ROWS)
        ]
        orders = {False: "Newest first", True: "Costliest mistake first"}
        self._costliest = Chooser(
            FRect(left, foot, 340, 48),
            orders,
            value=False,
            on_change=partial(self._go, 0),
            name="Order",
        )
        self._back = ArrowButton("left", FRect(left + 440, foot, 56, 48), partial(self._turn, -1))
        self._on = ArrowButton("right", FRect(left + 800, foot, 56, 48), partial(self._turn, 1))
        self._back.shortcuts, self._on.shortcuts = (Action.PREVIOUS_PAGE,), (Action.NEXT_PAGE,)
        close = self.close_button(x=left + 1100)
        names = {each: each.name for each in (current, *others)}
        self._whose = Chooser(
            FRect(left + 920, self.box.top + 36, 280, 48),
            names,
            current,
            partial(self._go, 0),
            name="Player",
        )
        self._whose.shown = self._whose.enabled = len(names) > 1
        choosers = self._whose, self._costliest
        self.controls = Controls([*self._lines, *choosers, self._back, self._on, close])
        self._page: Page | None = None
        self._go(0)

    def _go(self, start: int) -> None:
        self._start = start
        rounds = Rounds(self._whose.value.name)
        query = partial(rounds.page, costliest=self._costliest.value, start=start, size=_ROWS)
        self._query = JournalQuery(self.context, query, Page([], 0, 0))

    def _turn(self, way: int) -> None:
        if self._page and 0 <= self._start + way * _ROWS < self._page.rounds:
            self._go(self._start + way * _ROWS)

    def _open(self, entry: JournalEntry) -> None:
        standard, known = entry.judged_by(self.context.settings.counting), entry.advice_by_view()
        review = RoundReview(self.context, self._whose.value, entry.round, standard, known)
        self.context.stack.push(review)

    def handle(self, event: Event) -> None:
        if event.type == pygame.MOUSEWHEEL and event.y:
            self._turn(-1 if event.y > 0 else 1)
        else:
            super().handle(event)

    def refresh(self) -> None:
        self._query.update()
        page = self._query.found
        if page is not None and page is not self._page:
            first, self._page = self._page is None, page
            for row, line in enumerate(self._lines):
                line.show(page.entries[row] if row < len(page.entries) else None)
            if first and page.entries and not self.controls.focused:
                self.controls.focus(self._lines[0])
        self._back.enabled = self._start > 0
        self._on.enabled = self._page is not None and self._start + _ROWS < self._page.rounds

    def draw_content(self, canvas: Canvas) -> None:
        page, heads = self._page, self._lines[0].box.move(0, -38)
        with canvas.transcript.set_aside():  # each line says them
            _draw_cells(canvas, [title for title, *_ in _COLUMNS], heads, theme.LABEL)
        if page is None or not page.rounds:
            empty = "Rounds that you finish are listed here, while the journal is on."
            canvas.text(empty if page else self._query.status, theme.ASIDE, self.box.center)
            return
        x, y = (self._back.box.right + self._on.box.left) / 2, self._back.box.centery
        last = min(self._start + _ROWS, page.rounds)
        span = f"{self._start + 1:,} to {last:,} of {page.rounds:,}"
        canvas.text(span, theme.BODY, (x, y - 11 if page.waiting else y), width=290)
        canvas.text(still_going_over(page.waiting), theme.NOTE, (x, y + 14), width=290)
