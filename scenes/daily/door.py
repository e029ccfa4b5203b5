"""This module has the button on the welcome screen that leads to Today's Ten."""

from collections.abc import Callable

from pygame import FRect, Surface

from game.daily import TITLE
from game.text import counted
from scenes.core.context import Context
from scenes.daily.log import DailyLog
from scenes.welcome.door import Door
from sprites.paint import plates, theme
from sprites.paint.canvas import LEFT, Canvas
from sprites.paint.pictures import PictureCache, picture
from sprites.paint.shapes import lozenge, moved, path

_BOX = FRect(1136, 756, 294, 64)
_LIT = plates.QUIET._replace(edge=(theme.BRASS_LIGHT, theme.BRASS))
_MOST_GEMS = 5


@picture
def _gem(cache: PictureCache, fill: str) -> Surface:
    """Paint the small lozenge that stands for one day of a streak."""
    return cache.svg(moved(6, 8, path(lozenge(4.5, 6.5), fill, theme.BRASS, 1)), 12, 16)


class DailyDoor(Door):
    """This button opens Today's Ten, and shows the player's streak and today's score."""

    def __init__(self, context: Context, on_press: Callable[[], None]) -> None:
        super().__init__(TITLE, _BOX, on_press)
        self._context, self._log = context, context.service(DailyLog)
        self.streak = 0
        #: Today's score, or None until all ten hands are answered.
        self.score: int | None = None

    def show_for(self, player: str) -> None:
        scores, today = self._log.scores(player), self._context.today
        self.streak, self.score = scores.streak(today), scores.score(today)

    def draw(self, canvas: Canvas) -> None:
        box = self.box.move(0, 2 if self.held else 0)
        plates.draw_plate(canvas, box, _LIT if canvas.hovers(self.box) else plates.QUIET)
        note = "Ten new hands daily" if self.score is None else f"{self.score} right today"
        title = theme.HEADING.sized(23).tinted(theme.GLEAM)
        canvas.text(self.label, title, (box.left + 20, box.top + 21), LEFT)
        canvas.text(note, theme.NOTE.sized(17), (box.left + 20, box.top + 45), LEFT)
        canvas.fill("#4A4F30", FRect(box.left + 190, box.top + 12, 1.2, 40))
        x, gems = box.right - 52, max(1, min(_MOST_GEMS, self.streak))
        gem = _gem(theme.BRASS if self.streak else "none")
        for place in range(gems):
            canvas.put(gem, (x + 15 * (place - (gems - 1) / 2), box.top + 21))
        days = counted(self.streak, "day") if self.streak else "Play"
        canvas.text(days, theme.STRONG.sized(19).tinted(theme.GLEAM), (x, box.top + 43), width=88)
