"""Choosing the stake, by chips or by typing."""

from functools import partial

from pygame import Event, FRect

from game import BadInput, Bet
from game.coach.words import per_dollar
from game.counting.words import bet_call, bet_reason
from game.legality import bet_limits, least_bet, most_bet, nearest_bet, too_much
from game.money import DOLLAR, bare, dollars, parse_money
from game.result_words import lost_before_the_bet
from scenes.core.context import Context
from scenes.play.phase import PhaseScene
from scenes.play.session import Session
from sprites.paint import plates, theme
from sprites.paint.canvas import LEFT, Canvas
from sprites.table import layout
from sprites.table.chip import CHIPS, Stack, in_chips
from sprites.table.layout import BET_FIELD
from sprites.table.walnut import chip_rack
from sprites.widgets import ENTER, BettingCircle, Button, ChipButton, Controls, TextField

_MESSAGE = layout.PLAYER.centerx, 555
_SHORTCUTS = FRect(430, 583, 470, 54)
_REBET = FRect(910, 583, 174, 54)
_RACK = FRect(60, 652, 660, 124)
_PLACE = FRect(736, 652, 164, 124)
_ONLY_BET = FRect(600, 652, 300, 124)


class Betting(PhaseScene):
    def __init__(self, context: Context, session: Session) -> None:
        super().__init__(context, session)
        view = session.view
        self._purse = view.rules, view.cash
        least, most = least_bet(*self._purse), most_bet(*self._purse)
        self._last = nearest_bet(*self._purse, session.last_bet or 0)
        self._lost = lost_before_the_bet(view)
        self._worth: tuple[float, bool] | None = None
        self._error = ""

        self._field = TextField(BET_FIELD, limit=22, on_edit=self._edited)
        self._field.prefix = "$"
        self._field.hint = " to ".join(dict.fromkeys((dollars(least), dollars(most))))
        self._circle = BettingCircle(self._take_back)
        boxes = layout.row(_SHORTCUTS, 4, 10)
        self._double = Button("×2", boxes[1], lambda: self._choose(2 * (self._amount or 0)))
        self._double.repeats = True
        self._rebet = Button(
            f"Rebet {dollars(self._last)}", _REBET, partial(self._choose, self._last)
        )
        shortcuts = [
            Button("Min", boxes[0], partial(self._choose, least)),
            self._double,
            Button("All in" if most == view.cash else "Max", boxes[2], partial(self._choose, most)),
            Button("Clear", boxes[3], partial(self._choose, 0)),
            self._rebet,
        ]
        chips = [
            ChipButton(value, FRect(0, 0, 104, 104).move_to(center=box.center), self._add)
            for value, box in zip(CHIPS, layout.row(_RACK.inflate(-24, 0), 5, 0), strict=True)
        ]
        for chip in chips:
            chip.enabled = not too_much(*self._purse, chip.value * DOLLAR)
        if self._lost:
            only = Button(f"Bet {dollars(least)}", _ONLY_BET, self._place, "Enter", ENTER, True)
            self.controls = Controls([only])
        else:
            place = Button(
                "Bet" if view.hands else "Deal", _PLACE, self._place, "Enter", ENTER, True
            )
            widgets = [self._field, *shortcuts, *chips, place, self._circle]
            self.controls = Controls(widgets, self._field)
        advised = session.advised_bet
        self._set(least if self._lost else advised.cents if advised else self._last)
        #: Whether the amount is still ours, which the first chip or digit replaces.
        self._suggested = True

    @property
    def _amount(self) -> int | None:
        try:
            return parse_money(self._field.text or "0")
        except BadInput:
            return None

    @property
    def typing(self) -> bool:
        return self._amount is None

    def _set(self, cents: int, stack: Stack | None = None) -> None:
        self._field.offer(bare(cents) if cents else "")
        self._edited(stack)

    def _edited(self, stack: Stack | None = None) -> None:
        amount = self._amount or 0
        self._error, self._suggested = "", False
        self._circle.stack = stack or in_chips(min(amount, most_bet(*self._purse)))
        self._double.enabled = amount > 0 and not too_much(*self._purse, 2 * amount)
        changes = self.session.last_bet is not None and amount != self._last
        self._rebet.shown = self._rebet.enabled = changes

    def _choose(self, cents: int) -> None:
        self._set(cents)
        self.controls.focus(self._field)  # so that Enter now places it

    def _add(self, value: int) -> None:
        cents, stack = (0, ()) if self._suggested else (self._amount or 0, self._circle.stack)
        total = cents // DOLLAR * DOLLAR + value * DOLLAR
        if excess := too_much(*self._purse, total):
            self._refuse(f"{excess} {bet_limits(*self._purse)}")
        else:
            self._restack(total, (*stack, value))

    def _take_back(self) -> None:
        if stack := self._circle.stack:
            shown = min(self._amount or 0, most_bet(*self._purse))
            self._restack((-(-shown // DOLLAR) - stack[-1]) * DOLLAR, stack[:-1])

    def _restack(self, cents: int, stack: Stack) -> None:
        """A stack that only stood for a huge sum is made afresh."""
        self._set(cents, stack if sum(stack) * DOLLAR == cents else None)
        self.context.play_sound("chips")

    def _place(self) -> None:
        if not self._field.text:
            self._refuse(f"There is no bet yet. {bet_limits(*self._purse)}")
            return
        try:
            self.session.make(Bet(parse_money(self._field.text)), self._circle.stack)
        except BadInput as error:
            self._refuse(str(error))

    def _refuse(self, fault: str) -> None:
        self._error = fault
        self._field.offer(self._field.text)

    def handle(self, event: Event) -> None:
        self.refresh()
        if self.context.stack.top is self:
            super().handle(event)

    def refresh(self) -> None:
        session = self.session
        advising = session.coach_mode == "advise" and session.view.hands
        self._worth = session.coaching.worth(session.view) if advising else None
        typed, session.typed_ahead = session.typed_ahead, []
        for event in typed:
            if self.context.stack.top is self:  # what follows the Enter is not for the next round
                self.take(event)

    def draw(self, canvas: Canvas) -> None:
        if not self.session.view.hands:
            self._draw_welcome(canvas)
        self._draw_message(canvas)
        if self._lost:
            self._circle.draw(canvas)
        else:
            canvas.put(chip_rack(*_RACK.size), _RACK.center)
        self.controls.draw(canvas)

    def _draw_welcome(self, canvas: Canvas) -> None:
        name, style, room = self.session.name, theme.FIGURE.sized(44), 330
        canvas.text("Place your bet,", style, (400, 268), LEFT)
        canvas.text(name, style, (400, 320), LEFT, room)
        canvas.put(plates.flourish(290, -1), (400, 364), LEFT)
        lines = "Click chips, or type an amount.", "Click the stack to take one back."
        for row, line in enumerate(lines):
            canvas.text(line, theme.BODY, (400, 398 + 30 * row), LEFT)

    def _draw_message(self, canvas: Canvas) -> None:
        warning = "The dealer has 21, so this hand is lost. You must still bet."
        if warning := warning if self._lost else self._error:
            width = canvas.measure(warning, theme.STRONG.sized(20), 900) + 30
            box = FRect(0, 0, width, 34).move_to(center=_MESSAGE)
            plates.draw_plate(canvas, box, plates.RED_TAG)
            canvas.text(warning, theme.STRONG.sized(20), _MESSAGE, width=900)
        else:
            canvas.text(self._prompt(), theme.HEADING.sized(24), _MESSAGE, width=840)

    def _prompt(self) -> str:
        if not self.session.view.hands:
            bet = self.session.advised_bet
            return f"{bet_call(bet)} {bet_reason(bet)}" if bet else ""
        if self._worth:
            return f"Coach: this hand is worth {per_dollar(*self._worth)} for each $1 that you bet"
        return f"Place your bet on these cards, {self.session.name}"
