"""Asking before something that cannot be undone."""

from collections.abc import Callable

import pygame
from pygame import FRect

from scenes.core.context import Context
from scenes.core.dialog import Dialog, centred
from sprites.paint import theme
from sprites.paint.canvas import CENTRE, Canvas
from sprites.table import layout
from sprites.widgets import ENTER, Button, Controls

_BOX = centred(660, 300)
_BUTTONS = FRect(570, _BOX.bottom - 92, 460, 56)


class Confirm(Dialog):
    def __init__(
        self,
        context: Context,
        title: str,
        warning: str,
        verb: str,
        action: Callable[[], None],
        lossy: bool = False,
    ) -> None:
        """Where agreeing would lose something that is stored, Enter cancels."""
        super().__init__(context, title, _BOX)
        self._warning, self._action = warning, action
        left, right = layout.row(_BUTTONS, 2, 16)
        agree = Button(verb, left, self._agree, "Y", (pygame.K_y,), gold=not lossy)
        cancel = Button("Cancel", right, self.close, "N", (pygame.K_n,), gold=lossy)
        (cancel if lossy else agree).keys += ENTER
        self.controls = Controls([agree, cancel])

    def _agree(self) -> None:
        self.close()
        self._action()

    def draw_content(self, canvas: Canvas) -> None:
        canvas.paragraph(self._warning, theme.BODY, (800, self.box.top + 120), 560, CENTRE)
