"""This module has the window that asks before something that cannot be undone."""

from collections.abc import Callable

from pygame import FRect

from scenes.core.context import Context
from scenes.core.dialog import Dialog, centred
from sprites.paint import theme
from sprites.paint.canvas import CENTRE, Canvas
from sprites.table import layout
from sprites.widgets import Action, Button, Controls

_BOX = centred(660, 300)
_BUTTONS = FRect(570, _BOX.bottom - 92, 460, 56)


class Confirm(Dialog):
    """This window shows a warning, and calls `action` if the player presses the `verb` button.

    Enter agrees, unless the action `loses_data` that is stored. Then Enter cancels.
    """

    def __init__(
        self,
        context: Context,
        title: str,
        warning: str,
        verb: str,
        action: Callable[[], None],
        *,
        loses_data: bool = False,
    ) -> None:
        super().__init__(context, title, _BOX)
        self._warning, self._action = warning, action
        left, right = layout.row(_BUTTONS, 2, 16)
        agree = Button(verb, left, self._agree, Action.YES, gold=not loses_data)
        cancel = Button("Cancel", right, self.close, Action.NO, gold=loses_data)
        (cancel if loses_data else agree).shortcuts += (Action.CONFIRM,)
        self.controls = Controls([agree, cancel])

    def _agree(self) -> None:
        self.close()
        self._action()

    def draw_content(self, canvas: Canvas) -> None:
        canvas.paragraph(self._warning, theme.BODY, (800, self.box.top + 120), 560, CENTRE)
