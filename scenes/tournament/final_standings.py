"""This module draws the final standings on the podium, one row for each seat."""

from pygame import FRect

from game.money import dollars
from game.tournament import tour_words
from game.tournament.cups import Cup, cup_for
from game.tournament.entry import Finish
from game.tournament.tournament import Standing
from game.tournament.words import ordinal
from scenes.tournament.stop_tile import LIT_WELL
from sprites.paint import plates, theme
from sprites.paint.canvas import LEFT, RIGHT, Canvas
from sprites.table.badges import draw_badge
from sprites.table.cup import cup_picture

_FIRST_ROW = FRect(110, 358, 420, 92)
_PITCH = 102


def cup_shown(finish: Finish, standing: Standing) -> Cup:
    """Return the cup to draw for a standing. The loser of a game for two gets none."""
    is_last_of_two = standing.place == len(finish.standings)
    return Cup.NONE if is_last_of_two else cup_for(standing.place)


def draw_final_standings(canvas: Canvas, finish: Finish) -> None:
    """Draw a row for each seat, best first. People's rows are lit."""
    canvas.text("Final standings", theme.LABEL, (_FIRST_ROW.left + 6, _FIRST_ROW.top - 24), LEFT)
    for row, standing in enumerate(finish.standings):
        _draw_row(canvas, _FIRST_ROW.move(0, _PITCH * row), finish, standing)


def _draw_row(canvas: Canvas, box: FRect, finish: Finish, standing: Standing) -> None:
    seat, y = finish.entry.seats[standing.seat], box.centery
    plates.draw_plate(canvas, box, plates.WELL if seat.is_computer else LIT_WELL)
    is_shared = sum(each.place == standing.place for each in finish.standings) > 1
    place = "=" * is_shared + ordinal(standing.place)
    canvas.text(place, theme.STRONG.tinted(theme.BRASS_LIGHT), (box.left + 38, y))
    draw_badge(canvas, seat, (box.left + 104, y), 64)
    figure = theme.TITLE.sized(32) if standing.place == 1 else theme.FIGURE.sized(30)
    if standing.is_out:
        hand = tour_words.last_hand_of(finish, standing.seat)
        canvas.text(f"in hand {hand}", theme.NOTE.sized(17), (box.right - 18, y + 18), RIGHT)
        canvas.text("Out", theme.HEADING.tinted(theme.MIST), (box.right - 18, y - 10), RIGHT)
    else:
        canvas.text(dollars(standing.chips), figure, (box.right - 18, y), RIGHT, 104)
    cup = cup_shown(finish, standing)
    left, room = box.left + 148, 108 if cup else 144
    lines = canvas.wrap(seat.player, theme.HEADING.sized(19), room)
    if len(lines) > 1:
        for line, down in ((lines[0], -12), (" ".join(lines[1:]), 12)):
            canvas.text(line, theme.HEADING.sized(19), (left, y + down), LEFT, room)
    else:
        canvas.text(seat.player, theme.HEADING, (left, y), LEFT, room)
    if cup:
        canvas.put(cup_picture(cup, 42), (box.left + 277, y))
