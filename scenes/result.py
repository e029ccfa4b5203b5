"""This module has the window that tells how a round ended."""

from collections.abc import Callable

import pygame
from pygame import Event, FRect

from game import Move
from game.coach.phrases import Remark
from game.counting.words import bet_call
from game.money import dollars
from game.occasions import streak_words
from game.result_words import headline, reason
from scenes.core.context import Context
from scenes.core.dialog import Dialog
from scenes.play.coach_mode import cycle_coach
from scenes.play.session import Session
from sprites.paint import theme
from sprites.paint.canvas import Canvas
from sprites.paint.lettering import specimen
from sprites.paint.pictures import Picture
from sprites.paint.plates import DARK, draw_ribbon, plate, window_frame
from sprites.panels.coach_panel import draw_remark
from sprites.table import layout
from sprites.widgets import Action, Button, Controls, means

_BOX = FRect(520, 572, 560, 280)
_TWO_BUTTONS = FRect(590, 772, 420, 52)
# No leaves the game, so it lies well clear of Same bet.
_YES = FRect(546, 772, 116, 52)
_SAME = FRect(672, 772, 232, 52)
_NO = FRect(950, 772, 104, 52)
_RIBBON = FRect(662, 548, 276, 40)
#: After the insurance question, N means "leave" only once it has been still for this long.
_NO_RESTS_SECONDS = 2


class RoundDialog(Dialog):
    """This window tells how the round ended and asks `question`, while the chips are being paid."""

    dismissable = False
    opens_by_itself = True

    def __init__(self, context: Context, session: Session, question: str) -> None:
        super().__init__(context, "", _BOX)
        self.session, self._view, self._question = session, session.view, question
        #: How wide its words may be, in table units.
        self.room = _BOX.width - 70
        straight_from_insurance = session.last_move in (Move.INSURE, Move.DECLINE)
        self._no_counts_from = context.now + _NO_RESTS_SECONDS if straight_from_insurance else 0

    def ask(self, yes: str, go_on: Callable[[], None], no: str, leave: Callable[[], None]) -> None:
        """Give the window two buttons: one labelled `yes` for `go_on`, and `no` for `leave`."""
        left, right = layout.row(_TWO_BUTTONS, 2, 16)
        first = Button(yes, left, go_on, Action.YES, Action.CONFIRM, gold=True)
        self.controls = Controls([first, Button(no, right, leave, Action.NO)])

    def handle(self, event: Event) -> None:
        context = self.context
        if event.type == pygame.MOUSEBUTTONDOWN or means(event, Action.HURRY):
            self.session.director.skip()
        if means(event, Action.CYCLE_COACH):
            cycle_coach(context)
        elif means(event, Action.NO) and context.now < self._no_counts_from:
            self._no_counts_from = context.now + _NO_RESTS_SECONDS
            context.notices.flash(
                "Insurance is settled. To leave, wait a moment and press N again."
            )
        else:
            super().handle(event)

    def update(self, seconds: float) -> bool:
        # Slow speed is for reading cards. It does not draw a celebration out.
        paying = self.session.director.advance(max(seconds, self.context.paced(seconds)))
        return super().update(seconds) or paying

    def draw_backdrop(self, canvas: Canvas) -> None:
        draw_remark(canvas, self.session.mistake_remark)

    def draw_content(self, canvas: Canvas) -> None:
        view, x, room = self._view, self.box.centerx, self.room
        style = theme.HEADLINE if view.net > 0 else theme.HEADLINE.tinted(theme.IVORY)
        why = reason(view)
        if canvas.measure(why, theme.BODY.sized(20)) <= room:
            canvas.text(headline(view), style, (x, 638), width=room)
            canvas.text(why, theme.BODY, (x, 691), width=room)
        else:
            canvas.text(headline(view), style.sized(50), (x, 626), width=room)
            long = len(canvas.wrap(why, theme.BODY.sized(19), room)) > 2
            style, y = (theme.BODY.sized(17), 662) if long else (theme.BODY.sized(19), 673)
            canvas.paragraph(why, style, (x, y), room, align=0.5)
        taken = canvas.text(self._question, theme.HEADING, (x, 737), width=room)
        rule = max(0, (room - taken) / 2 - 18)
        for left in (x - room / 2, x + room / 2 - rule) if rule else ():
            canvas.fill(theme.BRASS_DARK, FRect(left, 737, rule, 1.3))


class Result(RoundDialog):
    """This window ends an ordinary round, and asks "Play Again?". No quits the game."""

    def __init__(self, context: Context, session: Session) -> None:
        super().__init__(context, session, "Play Again?")
        self.ask("Yes", session.start_round, "No", context.quit)
        self._streak = streak_words(session.streak, session.view)
        if bet := session.same_bet:
            yes, no = self.controls.widgets
            yes.box, no.box = _YES, _NO
            label = f"Same bet {dollars(bet.cents)}" if bet.cents < 10**6 else "Same bet"
            same = Button(label, _SAME, session.bet_again, Action.SAME_BET)
            self.controls = Controls([yes, same, no])

    def draw_backdrop(self, canvas: Canvas) -> None:
        """Draw the coach's remark. A counter hears of the next bet here, before Same bet."""
        session, bet = self.session, self.session.advised_bet
        next_bet = Remark(bet_call(bet), "That is for the next round.") if bet else None
        draw_remark(canvas, session.word_on_count or session.mistake_remark or next_bet)

    def draw_crest(self, canvas: Canvas) -> None:
        if self._streak:
            draw_ribbon(canvas, _RIBBON, self._streak)
        else:
            super().draw_crest(canvas)


def pictures() -> list[Picture]:
    """Return the pictures that the result window needs, to be painted before it first opens."""
    plates = [plate(round(box.width), round(box.height), DARK) for box in (_SAME, _NO)]
    styles = theme.HEADLINE, theme.HEADING, theme.HEADING.sized(25), theme.BODY.sized(20)
    return [window_frame(*_BOX.size), *plates, *map(specimen, styles)]
