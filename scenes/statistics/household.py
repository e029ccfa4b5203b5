"""This module draws the page of Statistics on which every name's tournaments are compared."""

from collections.abc import Sequence

from pygame import FRect

from game.tournament.cups import Cabinet
from scenes.statistics.pages import PAGE, draw_notice
from sprites.paint import theme
from sprites.paint.canvas import LEFT, RIGHT, Canvas
from sprites.table.badges import draw_persons_badge
from sprites.table.cup import cup_picture

ABOUT = "Everyone’s tournaments on this computer, on the Tour and off it."
#: How many names fit on the page at once.
ROWS = 6

_FIRST_ROW = FRect(PAGE.left, PAGE.top + 36, PAGE.width, 62)
#: Where the two columns of figures end, and where the cups begin.
_PLAYED_X, _WON_X, _CUPS_X = 800, 980, 1120


def draw_household(canvas: Canvas, cabinets: Sequence[Cabinet]) -> None:
    """Draw a row for each of up to `ROWS` names: tournaments played and won, and the cups."""
    if not cabinets:
        draw_notice(canvas, "Nobody has finished a tournament yet.")
        return
    y = _FIRST_ROW.top - 20
    canvas.text("Player", theme.LABEL, (PAGE.left + 72, y), LEFT)
    canvas.text("Played", theme.LABEL, (_PLAYED_X, y), RIGHT)
    canvas.text("Won", theme.LABEL, (_WON_X, y), RIGHT)
    canvas.text("Cups of the Tour", theme.LABEL, (_CUPS_X, y), LEFT)
    for row, cabinet in enumerate(cabinets):
        box, name = _FIRST_ROW.move(0, _FIRST_ROW.height * row), cabinet.placings[-1].player
        y = box.centery
        canvas.fill(theme.DIVIDER, box.move_to(height=1))
        draw_persons_badge(canvas, name, (box.left + 32, y), 46)
        canvas.text(name, theme.HEADING, (box.left + 72, y), LEFT, 480)
        canvas.text(f"{len(cabinet.placings):,}", theme.FIGURE, (_PLAYED_X, y), RIGHT)
        canvas.text(f"{cabinet.won:,}", theme.FIGURE, (_WON_X, y), RIGHT)
        for place, cup in enumerate(cabinet.cups):
            canvas.put(cup_picture(cup, 48), (_CUPS_X + 20 + 60 * place, y))
    canvas.fill(theme.DIVIDER, box.move_to(top=box.bottom, height=1))
