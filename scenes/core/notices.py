"""A line of news that stops nothing and goes away by itself."""

from collections import deque

from pygame import FRect

from sprites.paint import plates, theme
from sprites.paint.canvas import CENTRE, Canvas

_SECONDS = 7
_STYLE = theme.BODY.sized(20)


class Notices:
    """Each is shown once, in turn. Any thread may add one."""

    def __init__(self) -> None:
        self._told: set[str] = set()
        self._waiting: deque[str] = deque()
        self._answers: deque[str] = deque(maxlen=1)
        self._text, self._until = "", 0.0

    def tell(self, text: str) -> None:
        if text not in self._told:
            self._told.add(text)
            self._waiting.append(text)

    def flash(self, text: str) -> None:
        """Answer something that the player did, at once and every time."""
        self._answers.append(text)

    def update(self, now: float) -> bool:
        """Returns whether what is shown has changed."""
        if self._answers:
            self._text = self._answers.pop()
            self._until = now + max(2.5, len(self._text) / 20)
            return True
        if now < self._until or not (self._text or self._waiting):
            return False
        self._text = self._waiting.popleft() if self._waiting else ""
        self._until = now + _SECONDS if self._text else 0
        return True

    def draw(self, canvas: Canvas) -> None:
        if lines := canvas.wrap(self._text, _STYLE, 1400):
            width = max(canvas.measure(line, _STYLE, 1400) for line in lines) + 44
            box = FRect(0, 0, width, 15 + 25 * len(lines))
            box.midbottom = 800, canvas.bounds.bottom - 4
            plates.draw_plate(canvas, box, plates.MENU)
            canvas.paragraph(self._text, _STYLE, (800, box.top + 20), 1400, CENTRE)
