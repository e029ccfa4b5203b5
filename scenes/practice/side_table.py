"""What the practice tables share."""

from __future__ import annotations

from collections.abc import Callable
from typing import TYPE_CHECKING

import pygame
from pygame import FRect

from game.money import DOLLAR
from game.view import View
from scenes.table_scene import TableScene
from sprites.widgets.button import Button

if TYPE_CHECKING:
    from scenes.app import App


def back_button(leave: Callable[[], None]) -> Button:
    return Button("Back", FRect(1380, 822, 160, 50), leave, "Esc", (pygame.K_ESCAPE,))


def set_apart(table: TableScene, purpose: str) -> None:
    """Say in the banner what the table is for. The cash there stays that of the real game."""
    host, banner = table.app.host, table.stage.banner
    banner.title = f"{purpose} · {table.view.rules.name}"
    banner.frozen_cash = (
        host.sitting.view.cash if host.sitting else host.rules.starting_cash * DOLLAR
    )


class SideTable(TableScene):
    def __init__(self, app: App, purpose: str, view: View) -> None:
        super().__init__(app, app.host.name, view)
        set_apart(self, purpose)
        self.back = back_button(self.leave)

    def leave(self) -> None:
        self.app.stack.remove(self)

    def update(self, seconds: float) -> bool:
        self.stage.advance(self.app.paced(seconds))
        return self.stage.moving
