"""The dealer turns the hole card, draws and pays."""

from scenes.phase import PhaseScene
from sprites.canvas import Canvas


class DealerTurn(PhaseScene):
    """The dealer has no choices, so the player only watches."""

    def draw(self, canvas: Canvas) -> None:
        self.sitting.draw_slip(canvas)
