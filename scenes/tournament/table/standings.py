"""This module draws a tournament's standings on the felt."""

from collections.abc import Sequence

from pygame import FRect

from game.money import dollars
from game.seats import Seat
from game.tournament.tournament import Standing
from game.tournament.words import lead_words, ordinal
from sprites.paint import plates, theme
from sprites.paint.canvas import LEFT, RIGHT, Canvas
from sprites.table.badges import draw_badge

BOX = FRect(924, 562, 376, 214)
_FIRST_ROW = FRect(932, 612, 360, 39)
_LONGEST_BAR = 66
_OWN_ROW = "#1E4433"


def draw_standings(
    canvas: Canvas, standings: Sequence[Standing], seats: Sequence[Seat], shown_seat: int
) -> None:
    """Draw who leads, and a row for each seat. The row of `shown_seat` is picked out."""
    plates.draw_plate(canvas, BOX, plates.PANEL)
    lead = lead_words(standings, [seat.player for seat in seats])
    canvas.text(lead, theme.TITLE.sized(27), (BOX.left + 20, BOX.top + 28), LEFT, BOX.width - 40)
    most = max(each.chips for each in standings) or 1
    for row, standing in enumerate(standings):
        box, is_own = _FIRST_ROW.move(0, row * _FIRST_ROW.height), standing.seat == shown_seat
        if is_own:
            canvas.fill(_OWN_ROW, box)
        bar = FRect(box.left + 194, box.centery - 3, _LONGEST_BAR * standing.chips / most, 6)
        if standing.chips:
            canvas.fill(theme.GLEAM if is_own else theme.BRASS_DARK, bar)
        _draw_row(canvas, box, standing, seats[standing.seat])


def _draw_row(canvas: Canvas, box: FRect, standing: Standing, seat: Seat) -> None:
    y, style = box.centery, theme.HEADING.sized(22)
    style = style.tinted(theme.MIST) if standing.is_out else style
    chips = "Out" if standing.is_out else dollars(standing.chips)
    place = theme.NOTE.tinted(theme.BRASS_LIGHT)
    canvas.text(ordinal(standing.place), place, (box.left + 12, y), LEFT)
    draw_badge(canvas, seat, (box.left + 70, y), 34)
    canvas.text(seat.player, style, (box.left + 96, y), LEFT, 94)
    canvas.text(chips, style, (box.right - 12, y), RIGHT, 84)
