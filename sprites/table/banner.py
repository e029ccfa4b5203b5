"""This module draws the walnut banner above the felt: the player, their cash and their bet.

Functions that take `bounds` want the whole window in table units, as `Canvas.bounds` has it.
"""

from pygame import FRect

from game.money import DOLLAR, dollars
from sprites.paint import theme
from sprites.paint.canvas import LEFT, RIGHT, Canvas
from sprites.paint.pictures import Point
from sprites.paint.plates import BAIZE, draw_heading, draw_plate, wordmark
from sprites.paint.tween import Tween, between, ease_out
from sprites.table.badges import draw_persons_badge
from sprites.table.chip import SMALL, Stack, draw_stack
from sprites.table.layout import BANNER_HEIGHT, MENU_HEIGHT
from sprites.table.walnut import beam, overhang

_TITLE = theme.ENGRAVED._replace(size=17, tracking=5)
#: The width that the player's name and cash share, in table units.
_NAME_AND_CASH_WIDTH = 390


def cash_place(bounds: FRect) -> Point:
    """Return the point at the cash figure, which chips fly from and back to."""
    return bounds.left + 320, bounds.top + 88


def betting_box(bounds: FRect) -> FRect:
    """Return the box at the right of the banner that shows the current bet."""
    return FRect(bounds.right - 424, bounds.top + MENU_HEIGHT + 6, 364, 82)


def box_place(bounds: FRect) -> Point:
    """Return the point in the betting box around which the staked chips lie."""
    return bounds.right - 326, bounds.top + 83


def _stack_place(bounds: FRect, place: int, count: int) -> Point:
    """Return the centre of stack number `place`, from 0, of `count` in the betting box."""
    x, y = box_place(bounds)
    return x + min(60, 108 / max(1, count - 1)) * (place - (count - 1) / 2), y


class Banner:
    """The banner shows the player's name and cash, the table's name, and the betting box.

    `table` is the table's name, and `cash` is in cents.
    """

    def __init__(self, name: str, table: str, cash: int) -> None:
        self.name = name
        self.title = table if "table" in table.lower() else f"{table} table"
        #: The amount in the betting box, in cents.
        self.stake = 0
        #: The chips in the betting box: a stack for each stake, from left to right.
        self.stacks: list[Stack] = []
        #: Cents to show in place of the cash, at a table where none is at stake.
        self.frozen_cash: int | None = None
        #: A label and a figure to show in the betting box in place of the stake.
        self.score: tuple[str, str] | None = None
        #: Whether the betting box is drawn.
        self.has_box = True
        #: Whether the cash is drawn. It is not where no game is under way.
        self.has_cash = True
        #: What the cash is called.
        self.cash_label = "Cash"
        self._count_start = cash
        self._count_end = cash
        #: The timer of the cash figure's count up or down to a new amount.
        self.count = Tween()

    @property
    def cash(self) -> int:
        """Return the cash on show, in cents. While it counts, it is in whole dollars."""
        if self.count.done:
            return self._count_end
        cents = between(self._count_start, self._count_end, ease_out(self.count.share))
        return round(cents / DOLLAR) * DOLLAR

    def count_to(self, cash: int, seconds: float) -> None:
        """Start the cash figure counting up or down to `cash` cents, over `seconds`."""
        if cash != self._count_end:
            self._count_start = self.cash
            self._count_end = cash
            self.count = Tween(seconds)

    def next_place(self, bounds: FRect) -> Point:
        """Return the point in the betting box where one more stack of chips will lie."""
        return _stack_place(bounds, len(self.stacks), len(self.stacks) + 1)

    def draw(self, canvas: Canvas) -> None:
        """Draw the banner across the whole window, just below the menu bar."""
        transcript = canvas.transcript
        with transcript.set_aside():
            self._draw(canvas)
        transcript.title = self.title
        if self.has_cash:
            is_at_stake = self.frozen_cash is None
            cash = f"{self.name}, {self.cash_label.lower()} {dollars(self._final_cash)}"
            transcript.add(cash, is_quiet=not is_at_stake)
        if self.has_box and self.score:
            transcript.add(": ".join(self.score), is_quiet=True)
        elif self.has_box and self.stake:
            transcript.add(f"Current bet {dollars(self.stake)}")

    @property
    def _final_cash(self) -> int:
        """Return the cents that the cash figure will show once it has stopped counting."""
        return self._count_end if self.frozen_cash is None else self.frozen_cash

    def _draw(self, canvas: Canvas) -> None:
        bounds = canvas.bounds
        top = bounds.top + MENU_HEIGHT
        canvas.put(overhang(canvas.size[0]), (800, top + BANNER_HEIGHT + 14))
        canvas.put(beam(canvas.size[0]), (800, top + BANNER_HEIGHT / 2))
        canvas.put(wordmark(272), (800, top + 35))
        draw_heading(canvas, self.title, (800, top + 74), 500, _TITLE)
        self._draw_player(canvas, bounds.left + 60, top)
        if self.has_box:
            self._draw_box(canvas, betting_box(bounds))

    def _draw_player(self, canvas: Canvas, left: float, top: float) -> None:
        """Draw the player's initial on a disc, their name and their cash, starting at `left`."""
        draw_persons_badge(canvas, self.name, (left + 30, top + 47), 60)

        cash = self.cash if self.frozen_cash is None else self.frozen_cash
        # The name makes room for the final figure, so that nothing shifts during the count.
        cash_width = canvas.measure(dollars(self._final_cash), theme.FIGURE, 190)
        left += 78
        room = _NAME_AND_CASH_WIDTH - max(cash_width, 130)
        canvas.text("Player", theme.LABEL, (left, top + 26), LEFT)
        left += max(72, self._draw_name(canvas, (left, top + 59), room)) + 20
        if not self.has_cash:
            return
        canvas.fill(theme.BRASS_DARK, FRect(left, top + 20, 1.3, 54))
        canvas.text(self.cash_label, theme.LABEL, (left + 20, top + 26), LEFT)
        canvas.text(dollars(cash), theme.FIGURE, (left + 20, top + 59), LEFT, 190)

    def _draw_name(self, canvas: Canvas, at: Point, room: float) -> float:
        """Draw the name within `room` table units, and return the width that it took.

        A name that is too long for one line is broken in two, at a space near its middle if it has
        one.
        """
        small = theme.FIGURE.sized(19)
        if canvas.measure(self.name, small) <= room:
            return canvas.text(self.name, theme.FIGURE, at, LEFT, room)
        half = len(self.name) // 2
        spaces = [place for place, char in enumerate(self.name) if char == " "]
        near = [n for n in spaces if abs(n - half) < 5]
        cut = min(near, key=lambda n: abs(n - half), default=half)
        lines = (self.name[:cut], -10), (self.name[cut:].strip(), 13)
        return max(canvas.text(line, small, (at[0], at[1] + dy), LEFT, room) for line, dy in lines)

    def _draw_box(self, canvas: Canvas, box: FRect) -> None:
        """Draw the betting box, with its chips and either the stake or the score."""
        draw_plate(canvas, box, BAIZE)
        for place, stack in enumerate(self.stacks):
            draw_stack(canvas, stack, _stack_place(canvas.bounds, place, len(self.stacks)), SMALL)
        label, figure = self.score or ("Current bet", dollars(self.stake))
        canvas.text(label, theme.LABEL, (box.right - 20, box.top + 22), RIGHT)
        canvas.text(figure, theme.TITLE, (box.right - 20, box.top + 53), RIGHT, 162)
