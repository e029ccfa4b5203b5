"""This module makes the buttons for moves. Each has one place at every table, so habit is safe."""

from collections.abc import Callable, Sequence
from functools import partial

from pygame import FRect

from game import Move
from sprites.widgets import Action, Button

HIT = FRect(60, 562, 310, 76)
STAND = FRect(590, 562, 310, 76)
#: Each move's place. Insure lies clear of Hit and Stand, so a click meant for them never insures.
_BOXES = {
    Move.HIT: HIT,
    Move.SPLIT: FRect(390, 570, 180, 60),
    Move.STAND: STAND,
    Move.DOUBLE: FRect(60, 652, 136, 50),
    Move.SURRENDER: FRect(204, 652, 166, 50),
    Move.INSURE: FRect(378, 570, 204, 60),
    Move.DECLINE: STAND,
}
MOVES_WITH_BUTTONS = tuple(_BOXES)
_LABELS = {Move.DECLINE: "No thanks"}


def action_of(move: Move) -> Action:
    """Return the action whose keys make a move."""
    return Action[move.name]


def move_buttons(moves: Sequence[Move], make: Callable[[Move], None]) -> dict[Move, Button]:
    """Return a button for each of `moves`, in Tab order. Each calls `make` with its move."""
    return {
        move: Button(_LABELS.get(move, move.title()), box, partial(make, move), action_of(move))
        for move, box in _BOXES.items()
        if move in moves
    }
