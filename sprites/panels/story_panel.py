"""This module draws the "How you played" summary of a game."""

from collections.abc import Sequence

from pygame import FRect

from game.review.story import Story
from game.review.words import decisions_words, luck_words
from sprites.paint import theme
from sprites.paint.canvas import LEFT, Canvas

#: Only this many of the latest decisions get a bar.
_MAX_BARS = 100
#: The greatest distance from one bar to the next, in table units.
_MAX_BAR_PITCH = 14


def draw_how_played(canvas: Canvas, story: Story, box: FRect) -> None:
    """Draw in `box` how many decisions were right, a bar for each, and a note on the luck."""
    left, top = box.topleft
    canvas.text("How you played", theme.LABEL, (left, top), LEFT)
    canvas.text(decisions_words(story), theme.HEADING, (left, top + 35), LEFT, box.width)
    _draw_bars(
        canvas,
        [verdict.is_right for verdict in story.verdicts[-_MAX_BARS:]],
        FRect(left, top + 67, box.width, 18),
    )
    canvas.paragraph(luck_words(story), theme.BODY.sized(20), (left, top + 118), box.width)


def _draw_bars(canvas: Canvas, decisions: Sequence[bool], box: FRect) -> None:
    """Draw a row of bars: tall and brass for a right decision, short and red for a wrong one."""
    pitch = min(_MAX_BAR_PITCH, box.width / max(1, len(decisions)))
    for place, right in enumerate(decisions):
        height = box.height if right else box.height * 0.45
        bar = FRect(box.left + pitch * place, box.bottom - height, pitch * 0.7, height)
        canvas.fill(theme.BRASS if right else theme.LOSS, bar)
