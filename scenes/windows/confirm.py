"""Asking before something that cannot be undone."""

from __future__ import annotations

from collections.abc import Callable
from typing import TYPE_CHECKING

import pygame
from pygame import FRect

from scenes.windows.window import Window, centred
from sprites import layout, theme
from sprites.canvas import CENTRE, Canvas
from sprites.widgets.button import Button
from sprites.widgets.controls import ENTER, Controls

if TYPE_CHECKING:
    from scenes.app import App


class Confirm(Window):
    def __init__(
        self,
        app: App,
        title: str,
        warning: str,
        verb: str,
        action: Callable[[], None],
        lossy: bool = False,
    ) -> None:
        """Where agreeing would lose something that is stored, Enter cancels."""
        super().__init__(app, title, centred(660, 300))
        self._warning, self._action = warning, action
        left, right = layout.row(FRect(570, self.box.bottom - 92, 460, 56), 2, 16)
        self.controls = Controls(
            [
                Button(verb, left, self._agree, "Y", (pygame.K_y,), gold=not lossy),
                Button("Cancel", right, self.close, "N", (pygame.K_n,), gold=lossy),
            ]
        )
        self.controls.widgets[lossy].keys += ENTER

    def _agree(self) -> None:
        self.close()
        self._action()

    def draw_content(self, canvas: Canvas) -> None:
        canvas.paragraph(self._warning, theme.BODY, (800, self.box.top + 120), 560, CENTRE)
