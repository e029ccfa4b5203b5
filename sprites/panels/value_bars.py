"""This module draws the numbers behind the coach's advice: a bar for the value of each move."""

from pygame import FRect

from game import Move
from game.coach.advice import Advice
from game.coach.words import exact_aside, per_dollar
from sprites.paint import theme
from sprites.paint.canvas import LEFT, RIGHT, Canvas

_MOVE_ORDER = (
    Move.HIT,
    Move.DOUBLE,
    Move.SPLIT,
    Move.STAND,
    Move.SURRENDER,
    Move.INSURE,
    Move.DECLINE,
)


def draw_value_bars(canvas: Canvas, advice: Advice, box: FRect) -> None:
    """Draw each move's average result per $1 bet, as a figure and as a bar from a zero line.

    The caption says what they show, or that the exact cards favour another move.
    """
    values = advice.odds.values
    moves = [move for move in _MOVE_ORDER if move in values]
    step = min(26, box.height / (len(moves) + 1))
    top = box.centery - step * len(moves) / 2
    aside = exact_aside(advice)
    caption = theme.NOTE.sized(17).tinted(theme.BRASS_LIGHT if aside else theme.MIST)
    canvas.text(
        aside or "Average result for each $1 bet", caption, (box.left, top), LEFT, box.width
    )
    track = FRect(box.left + 86, 0, box.width - 166, 9)
    # This many table units stand for a whole bet. The longest bar fills its half of the track.
    reach = track.width / 2 / max(0.5, *map(abs, values.values()))
    first, second = sorted(values.values(), reverse=True)[:2]
    places = 3 if round(first, 2) == round(second, 2) else 2  # enough to tell the best apart
    for row, move in enumerate(moves, start=1):
        y, value = top + row * step, values[move]
        track.centery = y
        style = (theme.TAG._replace(tracking=0) if move is advice.advised else theme.BODY).sized(17)
        ink = theme.gain_or_loss(round(value, places))
        canvas.text(move.title(), style.tinted(theme.IVORY), (box.left, y), LEFT, 84)
        canvas.fill("#25384F", track)
        bar = FRect(track.centerx + min(0, value) * reach, track.top, abs(value) * reach, 9)
        canvas.fill(ink, bar)
        figure = per_dollar(value, estimated=move in advice.odds.estimated, places=places)
        canvas.text(figure, theme.STRONG.sized(17).tinted(ink), (box.right, y), RIGHT)
    canvas.fill(theme.BRASS, FRect(track.centerx, top + step / 2, 1.2, step * len(moves)))
