"""This module has the window that says what to do with any hand, at any table."""

from functools import partial

from pygame import FRect

from game import Rules
from game.counting.at_table import can_count
from game.counting.choices import Counting
from game.counting.words import count_text
from game.lookup.answer import (
    LookedUp,
    SupposedCount,
    Worth,
    counts_on_offer,
    look_up,
    what_is_missing,
)
from game.tables.built_ins import is_house_game
from scenes.core.context import Context
from scenes.core.dialog import Dialog
from scenes.core.jobs import Job, Lane
from scenes.journal.plans import Plans
from scenes.lookup.hand_builder import HandBuilder
from sprites.paint import theme
from sprites.paint.canvas import LEFT, RIGHT, Canvas
from sprites.table.marks import mark
from sprites.widgets import Action, Chooser, Controls, Switch

_BOX = FRect(52, 164, 1496, 716)
_TABLE = FRect(1164, 198, 320, 48)
_SWITCH = FRect(116, 803, 240, 32)
_COUNT = FRect(368, 796, 140, 46)
_ANSWER = FRect(930, 270, 554, 240)
_WORTHS = FRect(930, 588, 554, 180)
#: A bar starts here, and the longest is this wide.
_BAR = FRect(1090, 0, 250, 16)
_TALLEST_ROW = 45
_LOSING_BAR = "#BC8072"
_HOUSE_GAME = "No casino has these rules. For a casino hand, pick another table."
_ASIDE = theme.ASIDE.tinted(theme.BRASS_LIGHT).sized(23)


class LookUp(Dialog):
    """This window looks up a hand at the table `rules`, or another. It leaves the game alone."""

    def __init__(self, context: Context, player: str, rules: Rules) -> None:
        super().__init__(context, "Look up a hand", _BOX)
        self._system = (context.service(Plans).counting(player, rules) or Counting()).system
        tables = {each: each.name for each in context.tables.including(rules)}
        self._builder = HandBuilder(rules, self._ask)
        self._table: Chooser[Rules] = Chooser(
            _TABLE, tables, rules, lambda: self._builder.move_to(self._table.value), name="Table"
        )
        self._wants_count = False
        self._switch = Switch(
            f"Use a {self._system.count_name}", _SWITCH, self._uses_count, self._want_count
        )
        self._count = Chooser(
            _COUNT, {0: ""}, 0, self._ask, name=self._system.count_name.capitalize()
        )
        close = self.close_button(x=_ANSWER.right - 100)
        close.shortcuts = (Action.BACK,)
        self.controls = Controls(
            [*self._builder.widgets, self._switch, self._count, self._table, close]
        )
        self._answer: Job[LookedUp] | None = None
        self._ask()

    def _uses_count(self) -> bool:
        return self._wants_count and can_count(self._table.value)

    def _want_count(self, wanted: bool) -> None:
        self._wants_count = wanted
        self._ask()

    def _ask(self) -> None:
        """Have the answer worked out for the hand as it is now."""
        self._switch.enabled = self._switch.shown = can_count(self._table.value)
        self._count.enabled = self._count.shown = self._uses_count()
        counts = counts_on_offer(self._table.value, self._system)
        nearest = max(counts[0], min(self._count.value, counts[-1]))
        self._count.offer({count: count_text(count) for count in counts}, nearest)
        if self._answer:
            self._answer.cancel()
        self._answer, hand = None, self._builder.hand
        if not what_is_missing(hand):
            at = SupposedCount(self._system, self._count.value)
            work = partial(look_up, hand, at if self._uses_count() else None)
            self._answer = self.context.jobs.submit(Lane.QUICK, "Looking up the hand", work)

    def draw_title(self, canvas: Canvas) -> None:
        canvas.text(self.title, theme.TITLE, (116, _TABLE.centery), LEFT)

    def draw_content(self, canvas: Canvas) -> None:
        self._builder.draw(canvas, four_colour=self.context.settings.four_colour)
        canvas.text("Table", theme.BODY.sized(20), (_TABLE.left - 16, _TABLE.centery), RIGHT)
        if is_house_game(self._table.value):
            canvas.text(_HOUSE_GAME, theme.WARNING, (1040, _TABLE.centery + 2), RIGHT, 600)
        canvas.text("The right move", theme.LABEL, (_ANSWER.left, _ANSWER.top + 14), LEFT)
        if self._answer and self._answer.result:
            _draw_answer(canvas, self._answer.result)
        else:
            status = self._answer.status if self._answer else what_is_missing(self._builder.hand)
            canvas.paragraph(status, theme.ASIDE, (_ANSWER.left, _ANSWER.top + 74), _ANSWER.width)


def _draw_answer(canvas: Canvas, answer: LookedUp) -> None:
    left, width = _ANSWER.left, _ANSWER.width
    canvas.text(answer.headline, theme.HEADLINE.sized(78), (left, _ANSWER.top + 72), LEFT, width)
    y = _ANSWER.top + 138
    y += canvas.paragraph(answer.reason, theme.BODY, (left, y), width) + 10
    canvas.paragraph(f"{answer.insurance} {answer.aside}".strip(), _ASIDE, (left, y), width)
    if answer.worths:
        canvas.text(answer.caption, theme.NOTE, (left, _WORTHS.top - 22), LEFT, width)
        height = min(_TALLEST_ROW, _WORTHS.height / len(answer.worths))
        largest = max(1, *(abs(worth.cents) for worth in answer.worths))
        for place, worth in enumerate(answer.worths):
            row = FRect(left, _WORTHS.top + place * height, width, height)
            _draw_worth(canvas, row, worth, largest)
        canvas.fill(theme.DIVIDER, row.move_to(top=row.bottom, height=1))


def _draw_worth(canvas: Canvas, row: FRect, worth: Worth, largest: int) -> None:
    """Draw one move's row. A gain or loss of `largest` cents has the longest bar."""
    canvas.fill(theme.DIVIDER, row.move_to(height=1))
    style = theme.STRONG.tinted(theme.GLEAM) if worth.is_right else theme.BODY
    if worth.is_right:
        canvas.put(mark(right=True), (row.left + 14, row.centery))
    canvas.text(worth.move.title(), style, (row.left + 38, row.centery), LEFT)
    losing = theme.BRASS_LIGHT if worth.is_right else _LOSING_BAR
    bar = _BAR.move_to(centery=row.centery, width=_BAR.width * abs(worth.cents) / largest)
    canvas.fill(theme.GAIN if worth.cents > 0 else losing, bar)
    canvas.text(str(worth), style, (row.right, row.centery), RIGHT)
