"""This module draws the strip on the rail that counts a tournament's hands."""

from pygame import Surface

from game.tournament import words
from game.tournament.tournament import HANDS, Tournament
from scenes.play.result_strip import STRIP, STRIP_TONE
from sprites.paint import plates, shapes, theme
from sprites.paint.canvas import LEFT, RIGHT, Canvas
from sprites.paint.pictures import PictureCache, picture

_CLIMAX_TONE = plates.RED_TAG._replace(inlay=theme.BRASS_DARK)
_PIPS_LEFT = STRIP.left + 290
_PIP_SPACING = 22


@picture
def _pip(cache: PictureCache, height: float, fill: str) -> Surface:
    """Paint the diamond that stands for one hand."""
    width = height * 0.7
    outline = f"M{width / 2} 1L{width - 1} {height / 2}L{width / 2} {height - 1}L1 {height / 2}Z"
    return cache.svg(shapes.path(outline, fill, theme.BRASS, 1.2), width, height)


def draw_hand_strip(canvas: Canvas, tournament: Tournament) -> None:
    """Draw which hand this is, and a diamond for each hand. For the last few, the strip is red."""
    is_climax = tournament.hands_left <= words.LAST_HANDS
    plates.draw_plate(canvas, STRIP, _CLIMAX_TONE if is_climax else STRIP_TONE)
    y = STRIP.centery
    heading = words.hand_heading(tournament)
    canvas.text(heading, theme.TITLE.sized(32), (STRIP.left + 30, y), LEFT, 244)
    for hand in range(1, HANDS + 1):
        if hand == tournament.hand:
            pip = _pip(32, theme.IVORY)
        else:
            pip = _pip(23, theme.BRASS if hand < tournament.hand else "none")
        canvas.put(pip, (_PIPS_LEFT + _PIP_SPACING * (hand - 0.5), y))
    canvas.text(
        words.hand_note(tournament), theme.BODY.sized(21), (STRIP.right - 30, y), RIGHT, 430
    )
