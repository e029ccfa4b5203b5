"""The row of buttons for the player's moves."""

from collections.abc import Callable, Sequence
from functools import partial

import pygame

from game import Move
from sprites.table import layout
from sprites.widgets import Button

MOVE_KEYS = {
    Move.HIT: ("H", pygame.K_h),
    Move.STAND: ("S", pygame.K_s),
    Move.SPLIT: ("P", pygame.K_p),
    Move.DOUBLE: ("D", pygame.K_d),
    Move.SURRENDER: ("R", pygame.K_r),
    Move.INSURE: ("I", pygame.K_i),
    Move.DECLINE: ("Esc", pygame.K_ESCAPE),
}
_LABELS = {Move.DECLINE: "No thanks"}


def move_buttons(moves: Sequence[Move], make: Callable[[Move], None]) -> dict[Move, Button]:
    boxes = layout.row_for(list(moves), layout.ACTIONS, 18 if len(moves) < 4 else 10)
    buttons = {}
    for move, box in zip(moves, boxes, strict=True):
        hint, key = MOVE_KEYS[move]
        label = _LABELS.get(move, move.title())
        buttons[move] = Button(label, box, partial(make, move), hint, (key,))
    return buttons
