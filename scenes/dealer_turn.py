"""This module has the scene in which the dealer turns the hole card, draws and pays."""

from scenes.core.context import Context
from scenes.play.phase import PhaseScene
from scenes.play.remarks import Remarks, box_after_the_moves
from scenes.play.session import Session
from sprites.paint.canvas import Canvas
from sprites.widgets import Controls


class DealerTurn(PhaseScene):
    """This scene takes no moves, because the dealer has no choices. The player only watches."""

    def __init__(self, context: Context, session: Session) -> None:
        super().__init__(context, session)
        self._remarks = Remarks(context, session, box_after_the_moves(session.view.rules))
        self.controls = Controls([self._remarks.switch])

    def refresh(self) -> None:
        self._remarks.refresh()

    def draw(self, canvas: Canvas) -> None:
        self._remarks.draw(canvas)
        self.controls.draw(canvas)
