"""The player's decisions: a button for each move that the table has."""

from __future__ import annotations

from functools import partial
from typing import TYPE_CHECKING

import pygame
from pygame.event import Event

from game.legality import table_moves
from game.moves import Move
from game.words.results import insurance_offer, is_even_money
from scenes.phase import PhaseScene
from sprites import layout, theme
from sprites.canvas import Canvas
from sprites.coach_panel import draw_advice, draw_waiting
from sprites.widgets.button import Button
from sprites.widgets.controls import Controls

if TYPE_CHECKING:
    from scenes.sitting import Sitting

MOVE_KEYS = {
    Move.HIT: ("H", pygame.K_h),
    Move.STAND: ("S", pygame.K_s),
    Move.SPLIT: ("P", pygame.K_p),
    Move.DOUBLE: ("D", pygame.K_d),
    Move.SURRENDER: ("R", pygame.K_r),
    Move.INSURE: ("I", pygame.K_i),
    Move.DECLINE: ("Esc", pygame.K_ESCAPE),
}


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
        boxes = layout.row_for(list(moves), layout.ACTIONS, 18 if len(moves) < 4 else 10)
        self._buttons = {}
        for move, box in zip(moves, boxes, strict=True):
            hint, key = MOVE_KEYS[move]
            action = partial(self.sitting.make, move)
            self._buttons[move] = Button(self._label(move), box, action, hint, (key,))
        self.controls = Controls(self._buttons.values())

    def _label(self, move: Move) -> str:
        if move is Move.INSURE:
            return "Even money" if is_even_money(self.sitting.view) else "Insurance"
        return "No thanks" if move is Move.DECLINE else move.title()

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
            draw_waiting(canvas, "" if sitting.director.busy else "Working out the odds...")
        elif not sitting.draw_slip(canvas) and Move.INSURE in view.legal_moves:
            at = layout.ACTIONS.centerx, layout.ACTIONS.bottom + 32
            canvas.text(insurance_offer(view), theme.BODY, at, width=840)
