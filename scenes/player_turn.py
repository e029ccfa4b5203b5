"""The player's decisions: a button for each move that the table has."""

from __future__ import annotations

from typing import TYPE_CHECKING

from pygame.event import Event

from game.legality import table_moves
from game.moves import Move
from game.words.results import insurance_label, insurance_offer
from scenes.move_buttons import move_buttons
from scenes.phase import PhaseScene
from sprites import layout, theme
from sprites.canvas import Canvas
from sprites.coach_panel import draw_advice, draw_note
from sprites.widgets.button import Button
from sprites.widgets.controls import Controls

if TYPE_CHECKING:
    from scenes.sitting import Sitting


class PlayerTurn(PhaseScene):
    def __init__(self, sitting: Sitting) -> None:
        super().__init__(sitting)
        self._buttons: dict[Move, Button] = {}
        self._refresh()

    def _refresh(self) -> None:
        view, busy = self.sitting.view, self.sitting.director.busy
        if view.legal_moves:
            asking = Move.INSURE in view.legal_moves
            row = view.legal_moves if asking else table_moves(view.rules)
            if row != tuple(self._buttons):
                self._lay_out(row)
        for move, button in self._buttons.items():
            button.enabled = not busy and move in view.legal_moves

    def _lay_out(self, moves: tuple[Move, ...]) -> None:
        self._buttons = move_buttons(moves, self.sitting.make)
        if Move.INSURE in moves:
            self._buttons[Move.INSURE].label = insurance_label(self.sitting.view)
        self.controls = Controls([*self._buttons.values(), *self.sitting.exits])

    def take(self, event: Event) -> None:
        self._refresh()
        super().take(event)

    def draw(self, canvas: Canvas) -> None:
        self._refresh()
        sitting, view = self.sitting, self.sitting.view
        advising = sitting.coach_mode == "advise"
        advice = sitting.coaching.advice(view) if advising and not sitting.director.busy else None
        for move, button in self._buttons.items():
            button.gold = advice is not None and move is advice.best
        self.controls.draw(canvas)
        if advice:
            draw_advice(canvas, advice)
        elif advising:
            draw_note(canvas, "Coach", "" if sitting.director.busy else "Working out the odds...")
        elif not sitting.draw_slip(canvas) and Move.INSURE in view.legal_moves:
            at = layout.ACTIONS.centerx, layout.ACTIONS.bottom + 32
            canvas.text(insurance_offer(view), theme.BODY, at, width=840)
