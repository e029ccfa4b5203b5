"""The buttons for the player's moves. Each has one place at every table, so habit is safe."""

from collections.abc import Callable, Sequence
from functools import partial

import pygame
from pygame import FRect

from game import Move
from sprites.widgets import Button

HIT = FRect(60, 562, 310, 76)
STAND = FRect(590, 562, 310, 76)

#: Each move's key cap, keys and place. A click that was meant for Hit or Stand never insures.
_BUTTONS: dict[Move, tuple[str, tuple[int, ...], FRect]] = {
    Move.HIT: ("H", (pygame.K_h,), HIT),
    Move.SPLIT: ("P", (pygame.K_p,), FRect(390, 570, 180, 60)),
    Move.STAND: ("S", (pygame.K_s,), STAND),
    Move.DOUBLE: ("D", (pygame.K_d,), FRect(60, 652, 196, 56)),
    Move.SURRENDER: ("R", (pygame.K_r,), FRect(60, 720, 196, 56)),
    Move.INSURE: ("Y", (pygame.K_y, pygame.K_i), FRect(378, 570, 204, 60)),
    Move.DECLINE: ("N", (pygame.K_n, pygame.K_ESCAPE), STAND),
}
KEY_CAPS = {move: cap for move, (cap, _, _) in _BUTTONS.items()}
_LABELS = {Move.DECLINE: "No thanks"}


def move_buttons(moves: Sequence[Move], make: Callable[[Move], None]) -> dict[Move, Button]:
    return {
        move: Button(_LABELS.get(move, move.title()), box, partial(make, move), cap, keys)
        for move, (cap, keys, box) in _BUTTONS.items()
        if move in moves
    }
