"""This module draws a trip's four figures, which keep their places and meanings for every plan."""

from pygame import FRect

from game.planner import words
from game.planner.trip import Trip
from sprites.paint import theme
from sprites.paint.canvas import Canvas

_WIN = FRect(740, 276, 184, 124)
_AHEAD = FRect(924, 276, 180, 124)
_BROKE = FRect(1104, 276, 380, 124)
_FIGURE = theme.HEADLINE.sized(56)


def draw_figures(canvas: Canvas, trip: Trip) -> None:
    """Draw the win an hour, the chance of ending ahead, and both chances of going broke."""
    hourly, ahead, broke = words.hourly(trip), words.ahead(trip), words.broke(trip)
    heading = "You lose" if hourly.is_loss else "You win" if words.wins(trip) else "About even"
    long_run = words.long_run_risk(trip)
    spoken = (
        f"{heading} {hourly.figure} {hourly.rest}. You end ahead {ahead.figure} {ahead.rest}. "
        f"{broke.lead} {broke.figure} on this trip, and {long_run} in the long run."
    )
    with canvas.transcript.read_as(spoken):
        for text, box in ((heading, _WIN), ("You end ahead", _AHEAD), (broke.lead, _BROKE)):
            canvas.text(text, theme.STRONG, (box.centerx, box.top + 14), width=box.width - 12)
        _draw_figures_and_captions(canvas, trip)
    for box in (_AHEAD, _BROKE):
        canvas.fill(theme.DIVIDER, box.move_to(width=1))


def _draw_figures_and_captions(canvas: Canvas, trip: Trip) -> None:
    hourly, ahead, broke = words.hourly(trip), words.ahead(trip), words.broke(trip)
    half, plain = _BROKE.move_to(width=_BROKE.width / 2), _FIGURE.tinted(theme.IVORY)
    for figure, style, caption, box in (
        (
            hourly.figure,
            _FIGURE.tinted(theme.LOSS) if hourly.is_loss else _FIGURE,
            hourly.rest,
            _WIN,
        ),
        (ahead.figure, _FIGURE, ahead.rest, _AHEAD),
        (broke.figure, plain, "on this trip", half),
        (words.long_run_risk(trip), plain, "in the long run", half.move(half.width, 0)),
    ):
        canvas.text(words.compact(figure), style, box.center, width=box.width - 22)
        canvas.text(
            caption, theme.NOTE.sized(20), (box.centerx, box.bottom - 14), width=box.width - 8
        )


def note_under_pointer(canvas: Canvas, trip: Trip) -> str:
    """Return a sentence on the figure under the pointer, or "" if there is none."""
    if canvas.hovers(_WIN):
        return words.hourly(trip).note
    if canvas.hovers(_AHEAD):
        return words.ahead(trip).note
    return words.overcoming_luck(trip) if canvas.hovers(_BROKE) else ""
