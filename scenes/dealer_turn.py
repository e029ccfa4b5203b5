"""This module has the scene in which the dealer turns the hole card, draws and pays."""

from scenes.play.phase import PhaseScene
from sprites.paint.canvas import Canvas
from sprites.panels.coach_panel import draw_remark


class DealerTurn(PhaseScene):
    """This scene takes no moves, because the dealer has no choices. The player only watches."""

    def draw(self, canvas: Canvas) -> None:
        draw_remark(canvas, self.session.mistake_remark)
