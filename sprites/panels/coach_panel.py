"""This module draws what the coach shows on the table: advice, notes and the card count."""

from pygame import FRect

from game import Move
from game.coach import words
from game.coach.advice import Advice
from game.coach.phrases import Remark
from game.counting.count import Count
from game.counting.systems import System
from game.counting.words import count_text
from sprites.paint import plates, theme
from sprites.paint.canvas import LEFT, RIGHT, Canvas
from sprites.table import layout

_REASON_STYLE = theme.NOTE.sized(18)
#: The width of the text to the left of the bars, in table units.
_WORDS_WIDTH = 424
_BARS_BOX = FRect(layout.COACH.left + _WORDS_WIDTH + 46, layout.COACH.top + 8, 326, 108)
#: A remark's panel is narrow, so that it stays in sight beside the result window.
_REMARK_BOX = layout.COACH.move_to(left=60, width=446)
_COUNT_BOX = FRect(1100, 746, 440, 32)
_MOVE_ORDER = (
    Move.HIT,
    Move.DOUBLE,
    Move.SPLIT,
    Move.STAND,
    Move.SURRENDER,
    Move.INSURE,
    Move.DECLINE,
)


def draw_advice(
    canvas: Canvas, advice: Advice, verdict: str = "", made: Move | None = None
) -> None:
    """Draw the coach's panel: the advised move and why, and a bar for each move's expected value.

    After a decision, pass the move as `made` and the panel's label as `verdict`. The label is then
    green if the move was right, and salmon if it was wrong.
    """
    box = layout.COACH
    # Five bars leave no room for a title of their own.
    titled = len(advice.odds.values) < 5
    verdict = verdict or ("Coach" if titled else "Coach · expected value per $1 bet")
    if made is None:
        ink = theme.BRASS_LIGHT
    elif advice.is_mistake(made) or advice.misses_a_play(made):
        ink = theme.LOSS
    else:
        ink = theme.GAIN
    _draw_words(canvas, box, verdict, words.call(advice), words.why(advice), _WORDS_WIDTH, ink)
    canvas.fill("#2C4433", FRect(box.left + _WORDS_WIDTH + 30, box.top + 14, 1.2, box.height - 28))
    _draw_bars(canvas, advice, titled, _BARS_BOX)


def draw_note(
    canvas: Canvas,
    label: str,
    call: str,
    words: str = "",
    box: FRect = layout.COACH,
    ink: str = theme.BRASS_LIGHT,
) -> None:
    """Draw a panel of text in `box`: a small `label` in `ink`, the headline `call`, and `words`."""
    _draw_words(canvas, box, label, call, words, box.width - 44, ink)


def draw_remark(canvas: Canvas, remark: Remark | None, box: FRect = _REMARK_BOX) -> None:
    """Draw the coach's comment on a move or a bet as a panel, or nothing if there is none."""
    if remark:
        draw_note(canvas, "Coach", *remark, box)


def _draw_words(
    canvas: Canvas,
    box: FRect,
    label: str,
    call: str,
    why: str,
    width: float,
    ink: str,
) -> None:
    """Draw a panel with a label, the headline `call` and the paragraph `why`, within `width`."""
    plates.draw_plate(canvas, box, plates.PANEL)
    left = box.left + 22
    style, rows = _REASON_STYLE, (22, 51, 81)
    if len(canvas.wrap(why, style, width)) > 2:  # close up, to take three lines
        style, rows = _REASON_STYLE.sized(17), (16, 41, 66)
    canvas.text(label, theme.LABEL.tinted(ink), (left, box.top + rows[0]), LEFT, width)
    canvas.text(call, theme.HEADING, (left, box.top + rows[1]), LEFT, width)
    canvas.paragraph(why, style, (left, box.top + rows[2]), width)


def _draw_bars(canvas: Canvas, advice: Advice, titled: bool, box: FRect) -> None:
    """Draw each move's expected value per $1 bet, as a figure and as a bar from a zero line.

    If `titled`, a caption above the bars says what they show.
    """
    values = advice.odds.values
    moves = [move for move in _MOVE_ORDER if move in values]
    step = min(28, box.height / (len(moves) + titled))
    top = box.centery - step * (len(moves) + 1 - titled) / 2
    if titled:
        title = (
            "Side bet’s value, per $1 of your bet"
            if Move.INSURE in values
            else "Expected value per $1 bet"
        )
        canvas.text(title, theme.NOTE.sized(17), (box.left, top), LEFT)
    track = FRect(box.left + 92, 0, 150, 10)
    # This many table units stand for a whole bet. The longest bar fills its half of the track.
    reach = track.width / 2 / max(0.5, *map(abs, values.values()))
    first, second = sorted(values.values(), reverse=True)[:2]
    places = 3 if round(first, 2) == round(second, 2) else 2  # enough to tell the best apart
    for row, move in enumerate(moves, start=1):
        y, value = top + row * step, values[move]
        track.centery = y
        style = (theme.TAG._replace(tracking=0) if move is advice.advised else theme.BODY).sized(18)
        ink = theme.gain_or_loss(round(value, places))
        canvas.text(move.title(), style.tinted(theme.IVORY), (box.left, y), LEFT, 88)
        canvas.fill("#16342A", track)
        bar = FRect(track.centerx + min(0, value) * reach, track.top, abs(value) * reach, 10)
        canvas.fill(ink, bar)
        figure = words.per_dollar(value, move in advice.odds.estimated, places)
        canvas.text(figure, theme.STRONG.sized(18).tinted(ink), (box.right, y), RIGHT)
    canvas.fill(theme.BRASS, FRect(track.centerx, top + step / 2, 1.2, step * len(moves)))


def draw_count(canvas: Canvas, system: System, count: Count) -> None:
    """Draw a strip below the piles with the system's name, the running count and the true count."""
    plates.draw_plate(canvas, _COUNT_BOX, plates.PANEL)
    y = _COUNT_BOX.centery
    canvas.text(system.name, theme.NOTE, (_COUNT_BOX.left + 16, y), LEFT, 112)
    for label, value, x in (("Running", count.running, 138), ("True", count.true, 318)):
        left = _COUNT_BOX.left + x
        left += canvas.text(label, theme.LABEL, (left, y), LEFT)
        canvas.text(count_text(value), theme.HEADING.sized(24), (left + 12, y), LEFT, 64)
