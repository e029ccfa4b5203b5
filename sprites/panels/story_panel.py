"""How a game was played: a bar for each decision, and a word on the luck."""

from collections.abc import Sequence

from pygame import FRect

from game.review.story import Story
from game.review.words import decisions_words, luck_words
from sprites.paint import theme
from sprites.paint.canvas import LEFT, Canvas

_MOST_BARS = 100
_WIDEST_BAR = 14


def draw_how_played(canvas: Canvas, story: Story, box: FRect) -> None:
    left, top = box.topleft
    canvas.text("How you played", theme.LABEL, (left, top), LEFT)
    canvas.text(decisions_words(story), theme.HEADING, (left, top + 35), LEFT, box.width)
    _draw_bars(canvas, story.decisions[-_MOST_BARS:], FRect(left, top + 67, box.width, 18))
    canvas.paragraph(luck_words(story), theme.BODY.sized(20), (left, top + 118), box.width)


def _draw_bars(canvas: Canvas, decisions: Sequence[bool], box: FRect) -> None:
    """A wrong one is short as well as red."""
    pitch = min(_WIDEST_BAR, box.width / max(1, len(decisions)))
    for place, right in enumerate(decisions):
        height = box.height if right else box.height * 0.45
        bar = FRect(box.left + pitch * place, box.bottom - height, pitch * 0.7, height)
        canvas.fill(theme.BRASS if right else theme.LOSS, bar)
