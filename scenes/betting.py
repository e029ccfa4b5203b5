"""Choosing the stake, by chips or by typing."""

from functools import partial
from math import cos, sin, tau

from pygame import FRect

from game import BadInput, Bet, IllegalMove
from game.legality import bet_limits, least_bet, most_bet, nearest_bet, too_much
from game.money import DOLLAR, dollars, parse_money
from game.words.advice import per_dollar
from game.words.results import lost_before_the_bet
from scenes.core.context import Context
from scenes.play.phase import PhaseScene
from scenes.play.session import Session
from sprites.paint import plates, theme
from sprites.paint.canvas import LEFT, Canvas
from sprites.table import layout
from sprites.table.chip import CHIPS, chip_stack, in_chips
from sprites.table.felt import betting_circle
from sprites.table.walnut import chip_rack
from sprites.widgets import ENTER, Button, ChipButton, Controls, TextField

_CIRCLE = (215, 352)
_RINGS = {1: (0, 116), 2: (57, 106), 3: (64, 104), 4: (70, 92)}  # how far out, and how large
_MESSAGE_Y = 555
_FIELD = FRect(60, 580, 356, 60)
_SHORTCUTS = FRect(430, 583, 470, 54)
_RACK = FRect(60, 652, 660, 124)
_PLACE = FRect(736, 652, 164, 124)


class Betting(PhaseScene):
    def __init__(self, context: Context, session: Session) -> None:
        super().__init__(context, session)
        view = session.view
        self._purse = view.rules, view.cash
        least, self._most = least_bet(*self._purse), most_bet(*self._purse)
        self._worth: tuple[float, bool] | None = None
        self._error = ""
        self._field = TextField(_FIELD, limit=22, on_edit=self._edited)
        self._field.prefix = "$"
        span = dict.fromkeys((dollars(least), dollars(self._most)))
        self._field.hint = " to ".join(span)

        rebet = nearest_bet(*self._purse, session.last_bet or 0)
        amounts = {"Min": least, "Rebet": rebet, "All in": self._most, "Clear": 0}
        shortcuts = []
        for (label, cents), box in zip(amounts.items(), layout.row(_SHORTCUTS, 4, 10), strict=True):
            shortcuts.append(Button(label, box, partial(self._choose, cents)))
        shortcuts[1].enabled = session.last_bet is not None
        chips = [
            ChipButton(value, FRect(0, 0, 104, 104).move_to(center=box.center), self._add)
            for value, box in zip(CHIPS, layout.row(_RACK.inflate(-24, 0), 5, 0), strict=True)
        ]
        for chip in chips:
            chip.enabled = not too_much(*self._purse, chip.value * DOLLAR)
        place = Button("Bet" if view.hands else "Deal", _PLACE, self._place, "Enter", ENTER, True)
        self.controls = Controls([self._field, *shortcuts, *chips, place], self._field)
        self._set(least if lost_before_the_bet(view) else rebet)

    @property
    def _amount(self) -> int | None:
        try:
            return parse_money(self._field.text or "0")
        except BadInput:
            return None

    @property
    def typing(self) -> bool:
        return self._amount is None

    def _set(self, cents: int) -> None:
        self._field.offer(dollars(cents).removeprefix("$") if cents else "")
        self._edited()

    def _choose(self, cents: int) -> None:
        self._set(cents)
        self.controls.focus(self._field)  # so that Enter now places it

    def _edited(self) -> None:
        self._error = ""

    def _add(self, value: int) -> None:
        total = (self._amount or 0) // DOLLAR * DOLLAR + value * DOLLAR
        if excess := too_much(*self._purse, total):
            self._refuse(excess)
        else:
            self._set(total)
            self.context.play_sound("chips")

    def _place(self) -> None:
        cents = self._amount
        if cents is None or not self._field.text:
            self._refuse("That is not a number." if self._field.text else "There is no bet yet.")
            return
        try:
            self.session.make(Bet(cents))
        except IllegalMove as error:
            self._error = str(error)
            self._field.offer(self._field.text)

    def _refuse(self, fault: str) -> None:
        self._error = f"{fault} {bet_limits(*self._purse)}"
        self._field.offer(self._field.text)

    def refresh(self) -> None:
        session = self.session
        advising = session.coach_mode == "advise" and session.view.hands
        self._worth = session.coaching.worth(session.view) if advising else None

    def draw(self, canvas: Canvas) -> None:
        canvas.put(betting_circle(), _CIRCLE)
        self._draw_stacks(canvas)
        if not self.session.view.hands:
            self._draw_welcome(canvas)
        self._draw_message(canvas)
        canvas.put(chip_rack(*_RACK.size), _RACK.center)
        self.controls.draw(canvas)

    def _draw_stacks(self, canvas: Canvas) -> None:
        stacks = in_chips(min(self._amount or 0, self._most))
        reach, width = _RINGS.get(len(stacks), (78, 86))
        start = -tau / 4 if len(stacks) == 2 else 0
        turns = [start + tau * place / len(stacks) for place in range(len(stacks))]
        far_first = sorted(zip(turns, stacks, strict=True), key=lambda stack: -cos(stack[0]))
        for turn, (value, count) in far_first:
            at = _CIRCLE[0] + reach * sin(turn), _CIRCLE[1] - reach * cos(turn)
            canvas.put(chip_stack(value, count, width, 0.92), at)

    def _draw_welcome(self, canvas: Canvas) -> None:
        name, style = self.session.name, theme.FIGURE.sized(46)
        if canvas.measure(f"Place your bet, {name}", style) <= 480:
            canvas.text(f"Place your bet, {name}", style, (420, 318), LEFT)
        else:
            canvas.text("Place your bet,", style, (420, 264), LEFT)
            canvas.text(name, style, (420, 318), LEFT, 480)
        canvas.put(plates.flourish(300, -1), (420, 362), LEFT)
        canvas.text("Click the chips or type an amount.", theme.BODY.sized(24), (420, 398), LEFT)

    def _draw_message(self, canvas: Canvas) -> None:
        view, at = self.session.view, (layout.PLAYER.centerx, _MESSAGE_Y)
        warning = self._error
        if not warning and lost_before_the_bet(view):
            warning = "The dealer has 21, so this hand is lost. You must still bet."
        if warning:
            width = canvas.measure(warning, theme.STRONG.sized(20), 810) + 30
            plates.draw_plate(canvas, FRect(0, 0, width, 34).move_to(center=at), plates.RED_TAG)
            canvas.text(warning, theme.STRONG.sized(20), at, width=810)
        elif view.hands:
            canvas.text(self._prompt(), theme.HEADING.sized(24), at, width=840)

    def _prompt(self) -> str:
        if self._worth:
            return f"Coach: this hand is worth {per_dollar(*self._worth)} for each $1 that you bet"
        return f"Place your bet on these cards, {self.session.name}"
