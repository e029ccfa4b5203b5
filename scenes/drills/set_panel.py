"""This module draws a set of hands in the strategy drill: its progress, and then its summary."""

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
#: The space between tiles, in table units.
_GAP = 8
_MISSED_TONE = plates.Tone(("#3B1420", "#22101A"), (theme.LOSS, theme.LOSS), raised=False)
#: The greatest distance from one card of a tile to the next.
_CARD_PITCH = 36
#: The room for the "v" between the player's cards and the dealer's.
_VERSUS_WIDTH = 18
#: On a card any narrower than this, the rank would be too small to read.
_NARROWEST_CARD = 29


def draw_set_so_far(canvas: Canvas, box: FRect, played: DrillSet, asking: bool) -> None:
    """Draw a panel with the hand's number, and a tick, cross or ring for each hand of the set.

    `asking` is whether a hand is waiting for its answer. The lower half of `box` is left free.
    """
    plates.draw_plate(canvas, box, plates.PANEL)
    marks, inner = played.marks, box.inflate(-40, -44)
    canvas.text(f"Hand {len(marks) + asking} of {SET_LENGTH}", theme.LABEL, inner.topleft, LEFT)
    if to_repeat := len(played.learning.shaky):
        canvas.text(f"{to_repeat} to try again", theme.NOTE, inner.topright, RIGHT)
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
    """Fill `box` with a grid of tiles, one for each answered hand, with the misses first."""
    pitch = (box.height + _GAP) / (SET_LENGTH // _TILES_ACROSS)
    tiles = row(box.move_to(height=pitch - _GAP), _TILES_ACROSS, _GAP)
    for number, attempt in enumerate(sorted(attempts, key=lambda each: each.right)):
        down, across = divmod(number, _TILES_ACROSS)
        _draw_tile(canvas, tiles[across].move(0, pitch * down), attempt, four_colour)


def _draw_tile(canvas: Canvas, box: FRect, attempt: Attempt, four_colour: bool) -> None:
    """Draw one answered hand: its cards, its total against the dealer's, and the right move."""
    view, x, room = attempt.advice.view, box.centerx, box.width - 14
    plates.draw_plate(canvas, box, plates.WELL if attempt.right else _MISSED_TONE)
    _draw_cards(canvas, (x, box.top + 35), room, view, four_colour)
    canvas.text(capitalised(situation(view)), theme.STRONG.sized(18), (x, box.top + 76), width=room)
    style = theme.HEADING.sized(20).tinted(theme.GAIN if attempt.right else theme.IVORY)
    canvas.text(correction(attempt), style, (x, box.top + 101), width=room)


def _draw_cards(canvas: Canvas, at: Point, room: float, view: View, four_colour: bool) -> None:
    """Draw the player's cards, a "v" and the dealer's, centred on `at` in a width of `room`."""
    held = view.hands[0].cards
    cards = (*held, *view.dealer.face_up)
    pitch = min(_CARD_PITCH, int((room - _VERSUS_WIDTH) / len(cards)))
    left, y = at[0] - (pitch * len(cards) + _VERSUS_WIDTH) / 2, at[1]
    for place, card in enumerate(cards):
        x = left + pitch * (place + 0.5) + (_VERSUS_WIDTH if place >= len(held) else 0)
        canvas.put(small_card(card, max(_NARROWEST_CARD, pitch - 2), four_colour), (x, y))
    versus = theme.ASIDE.sized(19).tinted(theme.MIST)
    canvas.text("v", versus, (left + pitch * len(held) + _VERSUS_WIDTH / 2, y))
