"""This module has the window that tells how a round ended, and asks what next."""

from collections.abc import Callable

import pygame
from pygame import Event, FRect

from game import Move
from scenes.core.context import Context
from scenes.core.dialog import Dialog
from scenes.play.coach_mode import cycle_coach
from scenes.play.session import Session
from sprites.paint import theme
from sprites.paint.canvas import Canvas
from sprites.table import layout
from sprites.widgets import Action, Button, means

#: The window's place, in table units.
WINDOW = FRect(520, 572, 560, 280)
_TWO_BUTTONS = FRect(590, 772, 420, 52)
#: N leaves the game, so after it has answered anything else it must rest for this many seconds.
_NO_RESTS_SECONDS = 2


class RoundDialog(Dialog):
    """This window tells how the round ended and asks `question`, while the chips are being paid."""

    dismissable = False
    opens_by_itself = True

    def __init__(self, context: Context, session: Session, question: str) -> None:
        super().__init__(context, "", WINDOW)
        self.session, self.words, self._question = session, session.result_words, question
        #: How wide its words may be, in table units.
        self.room = WINDOW.width - 70
        self._no_counts_from = 0.0
        if session.last_move in (Move.INSURE, Move.DECLINE):
            self._no_counts_from = context.now + _NO_RESTS_SECONDS

    def two_buttons(
        self, yes: str, go_on: Callable[[], object], no: str, leave: Callable[[], object]
    ) -> list[Button]:
        """Return the usual two buttons: one labelled `yes` for `go_on`, and `no` for `leave`."""
        left, right = layout.row(_TWO_BUTTONS, 2, 16)
        first = Button(yes, left, go_on, Action.YES, Action.CONFIRM, gold=True)
        return [first, Button(no, right, leave, Action.NO)]

    def handle(self, event: Event) -> None:
        context = self.context
        if event.type == pygame.MOUSEBUTTONDOWN or means(event, Action.HURRY):
            self.session.director.skip()
        if means(event, Action.CYCLE_COACH) and not self.session.is_unaided:
            cycle_coach(context)
        elif means(event, Action.NO) and self._is_stray_no(event):
            self._no_counts_from = context.now + _NO_RESTS_SECONDS
            context.notices.flash("To leave the game, wait a moment and press N again.")
        else:
            super().handle(event)

    def _is_stray_no(self, event: Event) -> bool:
        """Return whether an N may be meant for insurance, or for a window that has closed."""
        now = self.context.now
        just_closed = self.context.input.seconds_since_it_closed(event, now) < _NO_RESTS_SECONDS
        return just_closed or now < self._no_counts_from

    def update(self, seconds: float) -> bool:
        # Slow speed is for reading cards. It does not draw a celebration out.
        paying = self.session.director.advance(max(seconds, self.session.paced(seconds)))
        return super().update(seconds) or paying

    def draw_backdrop(self, canvas: Canvas) -> None:
        """Draw nothing, so that the cards stay in the light."""

    def draw_content(self, canvas: Canvas) -> None:
        (headline, why, is_win), x, room = self.words, self.box.centerx, self.room
        style = theme.HEADLINE if is_win else theme.HEADLINE.tinted(theme.IVORY)
        if canvas.measure(why, theme.BODY.sized(20)) <= room:
            canvas.text(headline, style, (x, 638), width=room)
            canvas.text(why, theme.BODY, (x, 691), width=room)
        else:
            canvas.text(headline, style.sized(50), (x, 626), width=room)
            long = len(canvas.wrap(why, theme.BODY.sized(19), room)) > 2
            style, y = (theme.BODY.sized(17), 662) if long else (theme.BODY.sized(19), 673)
            canvas.paragraph(why, style, (x, y), room, align=0.5)
        taken = canvas.text(self._question, theme.HEADING, (x, 737), width=room)
        rule = max(0, (room - taken) / 2 - 18)
        for left in (x - room / 2, x + room / 2 - rule) if rule else ():
            canvas.fill(theme.BRASS_DARK, FRect(left, 737, rule, 1.3))
