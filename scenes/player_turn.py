"""The player's decisions: a button for each move that the table has."""

from collections.abc import Sequence

from pygame import Event

from game import Move
from game.coach.advice import Advice
from game.legality import table_moves
from game.words.results import insurance_label, insurance_offer
from scenes.core.context import Context
from scenes.play.move_buttons import move_buttons
from scenes.play.phase import PhaseScene
from scenes.play.session import Session
from sprites.paint import theme
from sprites.paint.canvas import Canvas
from sprites.panels.coach_panel import draw_advice, draw_note, draw_slip
from sprites.table import layout
from sprites.widgets import Button, Controls


class PlayerTurn(PhaseScene):
    def __init__(self, context: Context, session: Session, exits: Sequence[Button] = ()) -> None:
        """`exits` are buttons that leave the table."""
        super().__init__(context, session)
        self._exits = exits
        self._advice: Advice | None = None
        self._buttons: dict[Move, Button] = {}
        self.refresh()

    def refresh(self) -> None:
        session, view, busy = self.session, self.session.view, self.director.busy
        if view.legal_moves:
            asking = Move.INSURE in view.legal_moves
            row = view.legal_moves if asking else table_moves(view.rules)
            if row != tuple(self._buttons):
                self._lay_out(row)
        advising = session.coach_mode == "advise" and not busy
        self._advice = session.coaching.advice(view) if advising else None
        for move, button in self._buttons.items():
            button.enabled = not busy and move in view.legal_moves
            button.gold = self._advice is not None and move is self._advice.best

    def _lay_out(self, moves: tuple[Move, ...]) -> None:
        self._buttons = move_buttons(moves, self.session.make)
        if Move.INSURE in moves:
            self._buttons[Move.INSURE].label = insurance_label(self.session.view)
        self.controls = Controls([*self._buttons.values(), *self._exits])

    def take(self, event: Event) -> None:
        self.refresh()
        super().take(event)

    def draw(self, canvas: Canvas) -> None:
        session, view = self.session, self.session.view
        self.controls.draw(canvas)
        if self._advice:
            draw_advice(canvas, self._advice)
        elif session.coach_mode == "advise":
            draw_note(canvas, "Coach", "" if self.director.busy else "Working out the odds...")
        elif session.slip:
            draw_slip(canvas, session.slip)
        elif Move.INSURE in view.legal_moves:
            at = layout.ACTIONS.centerx, layout.ACTIONS.bottom + 32
            canvas.text(insurance_offer(view), theme.BODY, at, width=840)
