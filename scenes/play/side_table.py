"""What the practice tables share."""

from collections.abc import Callable
from typing import NamedTuple

import pygame
from pygame import FRect

from game import Rules, View
from scenes.core.context import Context
from scenes.play.table_scene import TableScene
from sprites.table.stage import Stage
from sprites.widgets import Button, QuietButton

_BACK = FRect(60, 149, 140, 42)


class CurrentGame(NamedTuple):
    """The real game, as much of it as practice needs to know."""

    name: str
    rules: Rules
    cash: int


def back_button(leave: Callable[[], None]) -> Button:
    return QuietButton("Back", _BACK, leave, "Esc", (pygame.K_ESCAPE,))


def set_apart(stage: Stage, seat: CurrentGame, purpose: str) -> None:
    """Say in the banner what the table is for. The cash there stays that of the real game."""
    stage.banner.title = f"{purpose} · {stage.view.rules.name}"
    stage.banner.frozen_cash = seat.cash


class SideTable(TableScene):
    def __init__(self, context: Context, seat: CurrentGame, purpose: str, view: View) -> None:
        super().__init__(context, Stage(seat.name, view))
        set_apart(self.stage, seat, purpose)
        self.seat, self.back = seat, back_button(self.leave)

    def update(self, seconds: float) -> bool:
        self.stage.advance(self.context.paced(seconds))
        return self.stage.moving
