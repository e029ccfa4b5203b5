"""This module has the scene in which the player chooses a bet, with chips or by typing."""

from functools import partial

from pygame import Event, FRect

from game import BadInput, Bet, Move
from game.coach.words import worth_words
from game.counting.bet_words import bet_call, why_not_as_planned
from game.legality import bet_limits, least_bet, most_bet, nearest_bet, too_much
from game.money import DOLLAR, bare, dollars, parse_money
from game.result_words import lost_before_the_bet
from scenes.core.context import Context
from scenes.play.chip_widgets import BettingCircle, ChipButton
from scenes.play.phase import PhaseScene
from scenes.play.session import Session
from sprites.paint import plates, theme
from sprites.paint.canvas import LEFT, Canvas
from sprites.table import layout
from sprites.table.chip import CHIPS, Stack, in_chips
from sprites.table.layout import BET_FIELD
from sprites.table.walnut import chip_rack
from sprites.widgets import Action, Button, Controls, TextField
from sprites.widgets.pad import worded

_MESSAGE = layout.PLAYER.centerx, 555
_SHORTCUTS = FRect(430, 583, 470, 54)
_REBET = FRect(910, 583, 174, 54)
_SIT_OUT = FRect(910, 652, 174, 56)
_RACK = FRect(60, 652, 660, 124)
_PLACE = FRect(736, 652, 164, 124)
_ONLY_BET = FRect(600, 652, 300, 124)


class Betting(PhaseScene):
    """This scene keeps the typed amount and the stack of chips in step, and places the bet.

    At No Dice the cards are dealt first. If they show that the hand is lost, it offers only the
    least bet.
    """

    #: Whether a button brings back the last bet, once the amount has been changed.
    has_rebet = True

    def __init__(self, context: Context, session: Session) -> None:
        super().__init__(context, session)
        view = session.view
        self._rules_and_cash = view.rules, view.cash
        least, most = least_bet(*self._rules_and_cash), most_bet(*self._rules_and_cash)
        self._last_bet = nearest_bet(*self._rules_and_cash, session.last_bets.cents(view.seat) or 0)
        self._is_lost = lost_before_the_bet(view)
        self._worth: tuple[float, bool] | None = None
        self._error = ""

        self._field = TextField(BET_FIELD, limit=22, on_edit=self._edited, name="Bet")
        self._field.prefix = "$"
        self._limits = " to ".join(dict.fromkeys((dollars(least), dollars(most))))
        self._circle = BettingCircle(session.stage.betting_circle, self._take_back)
        boxes = layout.row(_SHORTCUTS, 4, 10)
        self._twice = Button("×2", boxes[1], lambda: self._choose_amount(2 * (self.amount or 0)))
        self._twice.repeats, self._twice.name = True, "Twice the bet"
        self._rebet = Button(
            f"Rebet {dollars(self._last_bet)}", _REBET, partial(self._choose_amount, self._last_bet)
        )
        shortcuts = [
            Button("Min", boxes[0], partial(self._choose_amount, least)),
            self._twice,
            Button(
                "All in" if most == view.cash else "Max",
                boxes[2],
                partial(self._choose_amount, most),
            ),
            Button("Clear", boxes[3], partial(self._choose_amount, 0)),
            self._rebet,
        ]
        chips = [
            ChipButton(value, FRect(0, 0, 104, 104).move_to(center=box.center), self._add_chip)
            for value, box in zip(CHIPS, layout.row(_RACK.inflate(-24, 0), 5, 0), strict=True)
        ]
        for chip in chips:
            chip.enabled = not too_much(*self._rules_and_cash, chip.value * DOLLAR)
        advised = session.advised_bet
        if self._is_lost:
            only = Button(
                f"Bet {dollars(least)}", _ONLY_BET, self.place, Action.PLACE_BET, gold=True
            )
            self.controls = Controls([only])
        else:
            label = "Deal" if self.is_last_to_bet else "Bet"
            place = Button(label, _PLACE, self.place, Action.PLACE_BET)
            sit_out = self._sit_out()
            (sit_out[0] if sit_out and advised and not advised.cents else place).gold = True
            widgets = [self._field, *shortcuts, *chips, place, *sit_out, self._circle]
            self.controls = Controls([*widgets, *session.exits], self._field)
        self._set_amount(least if self._is_lost else (advised and advised.cents) or self._last_bet)
        #: Whether the amount is still the suggested one, which the first chip or digit replaces.
        self._suggested = self._circle.is_faint = not self._is_lost
        self._field.hint = f"Suggested · limit {dollars(most)}" if self._suggested else self._limits

    @property
    def is_last_to_bet(self) -> bool:
        """Return whether the cards follow this bet, with no other to wait for."""
        view = self.session.view
        return not view.hands and view.seat == self.session.party.people[-1]

    @property
    def _is_second_hand(self) -> bool:
        return self.session.view.seat != self.session.person.seats[0]

    def _sit_out(self) -> list[Button]:
        """Return the button that leaves this seat out of the round, if that is allowed."""
        if Move.SIT_OUT not in self.session.view.legal_moves:
            return []
        label = "Leave out" if len(self.session.person.seats) > 1 else "Sit out"
        return [Button(label, _SIT_OUT, partial(self.session.make, Move.SIT_OUT), Action.SIT_OUT)]

    @property
    def amount(self) -> int | None:
        """Return the cents in the field, or None if its text is not an amount."""
        try:
            return parse_money(self._field.text or "0")
        except BadInput:
            return None

    @property
    def typing(self) -> bool:
        return self.amount is None

    def _set_amount(self, cents: int, stack: Stack | None = None) -> None:
        self._field.offer(bare(cents) if cents else "")
        self._edited(stack)

    def _edited(self, stack: Stack | None = None) -> None:
        """Bring the chips and buttons in step with the field. `stack` is used if it is given."""
        amount = self.amount or 0
        self._error, self._field.hint = "", self._limits
        self._suggested = self._circle.is_faint = False
        self._circle.stack = stack or in_chips(min(amount, most_bet(*self._rules_and_cash)))
        self._twice.enabled = amount > 0 and not too_much(*self._rules_and_cash, 2 * amount)
        changes = (
            self.session.last_bets.cents(self.session.view.seat) is not None
            and amount != self._last_bet
        )
        self._rebet.shown = self._rebet.enabled = changes and self.has_rebet

    def _choose_amount(self, cents: int) -> None:
        self._set_amount(cents)
        self.controls.focus(self._field)  # so that Enter now places it

    def _add_chip(self, value: int) -> None:
        cents, stack = (0, ()) if self._suggested else (self.amount or 0, self._circle.stack)
        total = cents // DOLLAR * DOLLAR + value * DOLLAR
        if excess := too_much(*self._rules_and_cash, total):
            self.refuse(f"{excess} {bet_limits(*self._rules_and_cash)}")
        else:
            self._restack(total, (*stack, value))

    def _take_back(self) -> None:
        """Take the top chip off the stack. Odd cents count as a whole dollar's chip."""
        if stack := self._circle.stack:
            shown = min(self.amount or 0, most_bet(*self._rules_and_cash))
            whole_dollars = (shown + DOLLAR - 1) // DOLLAR
            self._restack((whole_dollars - stack[-1]) * DOLLAR, stack[:-1])

    def _restack(self, cents: int, stack: Stack) -> None:
        """Change the bet by way of the chips. A stack that does not add up to it is made afresh."""
        self._set_amount(cents, stack if sum(stack) * DOLLAR == cents else None)
        self.context.play_sound("chips")

    def place(self) -> None:
        if not self._field.text:
            self.refuse(f"There is no bet yet. {bet_limits(*self._rules_and_cash)}")
            return
        try:
            self.session.make(Bet(parse_money(self._field.text)), self._circle.stack)
        except BadInput as error:
            self.refuse(str(error))

    def refuse(self, fault: str) -> None:
        self._error = fault
        self._field.offer(self._field.text)

    def handle(self, event: Event) -> None:
        self.refresh()
        if self.context.stack.top is self:
            super().handle(event)

    def refresh(self) -> None:
        session = self.session
        advising = session.coach_mode == "advise" and session.view.hands
        self._worth = session.coaching.worth(session.view).result if advising else None
        typed, session.typed_ahead = session.typed_ahead, []
        for event in typed:
            # What follows the Enter is not for the next round.
            if self.context.stack.top is self and not self.director.busy:
                self.take(event)

    def draw(self, canvas: Canvas) -> None:
        if not (self.session.view.hands or self.session.view.other_seats):
            self.draw_welcome(canvas)
        self._draw_message(canvas)
        if self._is_lost:
            self._circle.draw(canvas)
        else:
            canvas.put(chip_rack(*_RACK.size), _RACK.center)
        self.controls.draw(canvas)

    def draw_welcome(self, canvas: Canvas) -> None:
        name, style, room = self.session.person.name, theme.FIGURE.sized(44), 330
        canvas.text("Place your bet,", style, (400, 268), LEFT)
        canvas.text(name, style, (400, 320), LEFT, room)
        canvas.put(plates.flourish(290, -1), (400, 364), LEFT)
        lines = (
            worded("Click chips, or type an amount.", "Move to a chip, and press A."),
            worded("Click the stack to take one back.", "A on the stack takes one back."),
        )
        if self._suggested:
            replace = worded("Click chips or type to replace it.", "Choose chips to replace it.")
            lines = "This bet is only a suggestion.", replace
        for row, line in enumerate(lines):
            canvas.text(line, theme.BODY, (400, 398 + 30 * row), LEFT)

    def _draw_message(self, canvas: Canvas) -> None:
        warning = "The dealer has 21, so this hand is lost. You must still bet."
        if warning := warning if self._is_lost else self._error:
            width = canvas.measure(warning, theme.STRONG.sized(20), 900) + 30
            box = FRect(0, 0, width, 34).move_to(center=_MESSAGE)
            plates.draw_plate(canvas, box, plates.RED_TAG)
            canvas.text(warning, theme.STRONG.sized(20), _MESSAGE, width=900)
        else:
            canvas.text(self.prompt(), theme.HEADING.sized(24), _MESSAGE, width=840)

    def prompt(self) -> str:
        """Return the line above the bet's field."""
        if not self.session.view.hands:
            bet = self.session.advised_bet
            return (
                f"{bet_call(bet)} {why_not_as_planned(bet)}".strip() if bet else self._whose_bet()
            )
        if self._worth:
            return worth_words(self._worth[0])
        return f"Place your bet on these cards, {self.session.person.name}"

    def _whose_bet(self) -> str:
        """Return the line that says who is to bet, or "" for a player who is alone."""
        if not self.session.view.other_seats:
            return ""
        which = "Bet on your second hand" if self._is_second_hand else "Place your bet"
        return f"{which}, {self.session.person.name}"
