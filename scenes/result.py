"""The end of a round, and the end of the game."""

from collections.abc import Callable

import pygame
from pygame import Event, FRect

from game.words.results import headline, reason
from scenes.core.context import Context
from scenes.core.dialog import Dialog
from scenes.play.session import Session
from sprites.paint import theme
from sprites.paint.canvas import Canvas
from sprites.paint.plates import RED_TAG, draw_plate
from sprites.panels.coach_panel import draw_slip
from sprites.table import layout
from sprites.table.felt import draw_dusk
from sprites.widgets import ENTER, Button, Controls, pressed

_BOX, _BUTTONS = FRect(520, 572, 560, 280), FRect(590, 770, 420, 56)


class RoundDialog(Dialog):
    """Tells how the round ended and asks what next. It lies below both hands."""

    dismissable = False
    opens_by_itself = True

    def __init__(self, context: Context, session: Session, question: str) -> None:
        super().__init__(context, "", _BOX)
        self.session, self._view, self._question = session, session.view, question

    def ask(self, yes: str, go_on: Callable[[], None], no: str, leave: Callable[[], None]) -> None:
        left, right = layout.row(_BUTTONS, 2, 16)
        first = Button(yes, left, go_on, "Y", (pygame.K_y, *ENTER), gold=True)
        self.controls = Controls([first, Button(no, right, leave, "N", (pygame.K_n,))])

    def handle(self, event: Event) -> None:
        if pressed(event, pygame.K_c):
            self.context.cycle_coach()
        else:
            super().handle(event)

    def draw_backdrop(self, canvas: Canvas) -> None:
        draw_dusk(canvas)
        draw_slip(canvas, self.session.slip)

    def draw_content(self, canvas: Canvas) -> None:
        view, x, room = self._view, self.box.centerx, self.box.width - 70
        style = theme.HEADLINE if view.net > 0 else theme.HEADLINE.tinted(theme.IVORY)
        why = reason(view)
        if canvas.measure(why, theme.BODY.sized(20)) <= room:
            canvas.text(headline(view), style, (x, 636), width=room)
            canvas.text(why, theme.BODY, (x, 690), width=room)
        else:
            canvas.text(headline(view), style.sized(50), (x, 624), width=room)
            canvas.paragraph(why, theme.BODY.sized(19), (x, 673), room, align=0.5)
        taken = canvas.text(self._question, theme.HEADING, (x, 736), width=room)
        rule = max(0, (420 - taken) / 2 - 18)
        for left in (x - 210, x + 210 - rule) if rule else ():
            canvas.fill(theme.BRASS_DARK, FRect(left, 736, rule, 1.3))


class Result(RoundDialog):
    def __init__(self, context: Context, session: Session) -> None:
        super().__init__(context, session, "Play Again?")
        self.ask("Yes", session.start_round, "No", context.quit)


class GameOver(RoundDialog):
    def __init__(self, context: Context, session: Session, restart: Callable[[], None]) -> None:
        super().__init__(context, session, "You are out of cash")
        self.ask("Restart", restart, "Exit", context.quit)

    def draw_content(self, canvas: Canvas) -> None:
        super().draw_content(canvas)
        ribbon = FRect(0, 0, 250, 42).move_to(center=(self.box.centerx, self.box.top - 9))
        draw_plate(canvas, ribbon, RED_TAG)
        canvas.text("Game over", theme.ENGRAVED.tinted(theme.IVORY).sized(23), ribbon.center)
