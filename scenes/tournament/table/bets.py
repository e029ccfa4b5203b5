"""This module shows on the seats who bets first, what has been bet, and who has yet to bet."""

from pygame import FRect

from game import View
from game.money import dollars
from game.tournament.tournament import Tournament, stake_of
from sprites.paint import plates, theme
from sprites.paint.canvas import Canvas
from sprites.table.chip import draw_stack, in_chips
from sprites.table.felt import betting_circle
from sprites.table.full.stage import FullStage
from sprites.table.layout import TAG_Y

_MARKER = theme.Style(theme.Face.SANS_BOLD, 17, theme.INK)
_MARKER_SIZE = 68
_RING_SIZE = 136
_RING_Y = 368
_CHIP_WIDTH = 76
_TAG = FRect(0, 0, 148, 40)


def draw_marker(canvas: Canvas, seat: FRect) -> None:
    """Draw the "Bets first" marker at the corner of a seat's box."""
    x, y = seat.left + _MARKER_SIZE / 2, seat.top + 22
    canvas.put(plates.disc(_MARKER_SIZE, theme.IVORY, inlaid=False), (x, y))
    canvas.text("BETS", _MARKER, (x, y - 9))
    canvas.text("FIRST", _MARKER, (x, y + 9))


def draw_bets(canvas: Canvas, stage: FullStage, tournament: Tournament) -> None:
    """Draw a ring for each seat, with its bet or the reason that it has none."""
    view = stage.view
    for seat, seat_view in enumerate(view.seats):
        box, stake = stage.seat_box(seat), stake_of(seat_view)
        if seat not in tournament.contenders:
            words = "Sitting out" if seat_view.cash else "Out of cash"
            canvas.text(words, theme.ASIDE.sized(20), box.center)
        elif seat != view.turn or not view.legal_moves:  # a person at the bet has the large ring
            canvas.put(betting_circle(_RING_SIZE), (box.centerx, _RING_Y))
            draw_stack(canvas, in_chips(stake), (box.centerx, _RING_Y), _CHIP_WIDTH)
            _draw_tag(canvas, box, stake, view)


def _draw_tag(canvas: Canvas, box: FRect, stake: int, view: View) -> None:
    tag = _TAG.move_to(center=(box.centerx, TAG_Y))
    plates.draw_plate(canvas, tag, plates.DARK_TAG if stake else plates.QUIET)
    if stake:
        words, style = f"Bets {dollars(stake)}", theme.HEADING.sized(23)
    else:
        words, style = "Bets after you" if view.legal_moves else "Yet to bet", theme.NOTE
    canvas.text(words, style, tag.center, width=tag.width - 16)
