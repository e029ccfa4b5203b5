"""The dealer turns the hole card, draws and pays."""

from scenes.play.phase import PhaseScene
from sprites.paint.canvas import Canvas
from sprites.panels.coach_panel import draw_remark


class DealerTurn(PhaseScene):
    """The dealer has no choices, so the player only watches."""

    def draw(self, canvas: Canvas) -> None:
        draw_remark(canvas, self.session.mistake_remark)
