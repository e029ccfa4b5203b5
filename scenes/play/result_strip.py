"""This module draws the strip on the rail that tells a round's result at a casino table."""

from pygame import FRect

from game.company.words import ResultWords
from sprites.paint import plates, theme
from sprites.paint.canvas import LEFT, Canvas

STRIP = FRect(250, 814, 1100, 68)
SAME_BET = FRect(836, 825, 236, 46)
CHANGE_BET = FRect(1084, 825, 252, 46)
STRIP_TONE = plates.COACH._replace(edge=plates.DARK.edge, inlay="#4A4226")
_RIBBON = FRect(1074, 772, 276, 38)


def draw_result_strip(
    canvas: Canvas, words: ResultWords, streak: str, *, room_until: float
) -> None:
    """Draw the strip with a round's result, whose `words` end left of x = `room_until`."""
    plates.draw_plate(canvas, STRIP, STRIP_TONE)
    left, y = STRIP.left + 30, STRIP.centery
    room, (headline, why, is_win) = room_until - left - 16, words
    large = theme.TITLE if is_win else theme.TITLE.tinted(theme.IVORY)
    beside = room - canvas.measure(headline, large.sized(36), room) - 24
    if canvas.measure(why, theme.BODY.sized(19)) <= beside:
        canvas.text(headline, large.sized(36), (left, y), LEFT, room)
        canvas.text(why, theme.BODY.sized(21), (left + room - beside, y), LEFT, beside)
    elif canvas.measure(why, theme.BODY.sized(17)) <= room:
        canvas.text(headline, large.sized(29), (left, y - 12), LEFT, room)
        canvas.text(why, theme.BODY.sized(19), (left, y + 17), LEFT, room)
    else:
        canvas.text(headline, large.sized(21), (left, y - 20), LEFT, room)
        canvas.paragraph(why, theme.BODY.sized(17), (left, y), room)
    if streak:
        plates.draw_ribbon(canvas, _RIBBON, streak)
