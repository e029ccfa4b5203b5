"""This module shows notices: a line at the foot of the window, which goes away by itself."""

from collections import deque

from pygame import FRect

from sprites.paint import plates, theme
from sprites.paint.canvas import CENTRE, Canvas

_NEWS_SECONDS = 7
_LEAST_REPLY_SECONDS = 2.5
_LETTERS_READ_A_SECOND = 20
_STYLE = theme.BODY.sized(20)
_MOST_WIDTH = 1400


class Notices:
    """This queues notices and shows one at a time. None of them stops the game.

    `tell` and `flash` only add to a queue that the main thread reads, so a job may call them.
    """

    def __init__(self) -> None:
        self._news: deque[str] = deque()
        self._replies: deque[str] = deque(maxlen=1)
        self._already_told: set[str] = set()
        self._text = ""
        self._shown_until = 0.0

    def tell(self, text: str) -> None:
        """Show some news when its turn comes, unless the same words have been shown before."""
        self._news.append(text)

    def flash(self, text: str) -> None:
        """Reply to something that the player did. It is shown at once, and every time."""
        self._replies.append(text)

    def update(self, now: float) -> bool:
        """Go on to the notice that is due at `now` seconds. Return whether the text changed."""
        if self._replies:
            self._text = self._replies.pop()
            seconds = max(_LEAST_REPLY_SECONDS, len(self._text) / _LETTERS_READ_A_SECOND)
            self._shown_until = now + seconds
            return True
        if now < self._shown_until:
            return False
        before, self._text = self._text, self._next_news()
        self._shown_until = now + _NEWS_SECONDS if self._text else 0
        return bool(before or self._text)

    def _next_news(self) -> str:
        while self._news:
            if (text := self._news.popleft()) not in self._already_told:
                self._already_told.add(text)
                return text
        return ""

    def draw(self, canvas: Canvas, above: float) -> None:
        """Draw any notice at the foot of the window, or higher, to end at the level `above`."""
        if lines := canvas.wrap(self._text, _STYLE, _MOST_WIDTH):
            width = max(canvas.measure(line, _STYLE, _MOST_WIDTH) for line in lines) + 44
            box = FRect(0, 0, width, 15 + 25 * len(lines))
            box.midbottom = 800, min(above, canvas.bounds.bottom) - 4
            plates.draw_plate(canvas, box, plates.MENU)
            canvas.paragraph(self._text, _STYLE, (800, box.top + 20), _MOST_WIDTH, CENTRE)
