"""A set of the strategy drill: its marks while it is played, and its hands afterwards."""

from collections.abc import Sequence

from pygame import FRect

from game import View
from game.coach.words import situation
from game.drills.drill_set import SET_LENGTH, Attempt, DrillSet
from game.drills.strategy_words import correction
from game.text import capitalised
from sprites.paint import plates, theme
from sprites.paint.canvas import LEFT, RIGHT, Canvas
from sprites.paint.pictures import Point
from sprites.table.layout import row
from sprites.table.marks import draw_present_mark, mark
from sprites.table.small_card import small_card

_MARKS_ACROSS = 10
_TILES_ACROSS = 5
_GAP = 8
_MISSED = plates.Tone(("#3B1420", "#22101A"), (theme.LOSS, theme.LOSS), raised=False)
_CARD_PITCH = 36
_VERSUS = 18
# Any narrower and its rank would be too small to read.
_NARROWEST_CARD = 29


def draw_set_so_far(canvas: Canvas, box: FRect, played: DrillSet, asking: bool) -> None:
    """It leaves the lower half of `box` free."""
    plates.draw_plate(canvas, box, plates.PANEL)
    marks, inner = played.marks, box.inflate(-40, -44)
    canvas.text(f"Hand {len(marks) + asking} of {SET_LENGTH}", theme.LABEL, inner.topleft, LEFT)
    if shaky := len(played.learning.shaky):
        canvas.text(f"{shaky} to come back", theme.NOTE, inner.topright, RIGHT)
    pitch = (inner.width - 26) / (_MARKS_ACROSS - 1)
    for number in range(SET_LENGTH):
        down, across = divmod(number, _MARKS_ACROSS)
        at = inner.left + 13 + pitch * across, inner.top + 34 + 35 * down
        if asking and number == len(marks):
            draw_present_mark(canvas, number + 1, at)
        else:
            canvas.put(mark(marks[number] if number < len(marks) else None), at)


def draw_attempts(
    canvas: Canvas, box: FRect, attempts: Sequence[Attempt], four_colour: bool
) -> None:
    """A tile for each, with the misses first."""
    pitch = (box.height + _GAP) / (SET_LENGTH // _TILES_ACROSS)
    tiles = row(box.move_to(height=pitch - _GAP), _TILES_ACROSS, _GAP)
    for number, attempt in enumerate(sorted(attempts, key=lambda each: each.right)):
        down, across = divmod(number, _TILES_ACROSS)
        _draw_tile(canvas, tiles[across].move(0, pitch * down), attempt, four_colour)


def _draw_tile(canvas: Canvas, box: FRect, attempt: Attempt, four_colour: bool) -> None:
    view, x, room = attempt.advice.view, box.centerx, box.width - 14
    plates.draw_plate(canvas, box, plates.WELL if attempt.right else _MISSED)
    _draw_cards(canvas, (x, box.top + 35), room, view, four_colour)
    canvas.text(capitalised(situation(view)), theme.STRONG.sized(18), (x, box.top + 76), width=room)
    style = theme.HEADING.sized(20).tinted(theme.GAIN if attempt.right else theme.LOSS)
    canvas.text(correction(attempt), style, (x, box.top + 101), width=room)


def _draw_cards(canvas: Canvas, at: Point, room: float, view: View, four_colour: bool) -> None:
    held = view.hands[0].cards
    cards = (*held, *view.dealer.face_up)
    pitch = min(_CARD_PITCH, int((room - _VERSUS) / len(cards)))
    left, y = at[0] - (pitch * len(cards) + _VERSUS) / 2, at[1]
    for place, card in enumerate(cards):
        x = left + pitch * (place + 0.5) + (_VERSUS if place >= len(held) else 0)
        canvas.put(small_card(card, max(_NARROWEST_CARD, pitch - 2), four_colour), (x, y))
    versus = theme.ASIDE.sized(19).tinted(theme.MIST)
    canvas.text("v", versus, (left + pitch * len(held) + _VERSUS / 2, y))
