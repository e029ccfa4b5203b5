"""This module draws a page of index plays, the departures from the chart at certain counts."""

from pygame import FRect

from game.counting.plays import Plays
from game.counting.words import departure, named_move, play_name, star
from game.text import capitalised
from scenes.windows.chart_grid import MOVE_COLOURS
from sprites.paint import theme
from sprites.paint.canvas import LEFT, RIGHT, Canvas
from sprites.paint.plates import icon
from sprites.table.layout import row

_COLUMNS = 3
_ROWS = 12
#: How many plays fit on a page.
PAGE = _COLUMNS * _ROWS
_INSURANCE_COLOUR = "#D9C2EC"
_RULE_STYLE = theme.Style(theme.Face.SANS_SEMIBOLD, 19, theme.INK)


def draw_plays(canvas: Canvas, box: FRect, plays: Plays, first: int, ticked: Plays) -> None:
    """Draw a page of numbered index plays in three columns, starting with `plays[first]`.

    Each shows its hand, and its rule on the colour of its move. Those in `ticked`, which the coach
    expects of the player, have a tick.
    """
    columns, pitch = row(box, _COLUMNS, 18), box.height / _ROWS
    for place, play in enumerate(plays[first : first + PAGE]):
        across, down = divmod(place, _ROWS)
        left, y = columns[across].left, box.top + pitch * (down + 0.5)
        if play in ticked:
            canvas.put(icon("tick", 17, theme.GAIN), (left + 8, y))
        canvas.text(str(first + place + 1), theme.NOTE, (left + 50, y), RIGHT)
        canvas.text(play_name(play), theme.STRONG.sized(21), (left + 60, y), LEFT, 122)
        rule_box = FRect(left + 188, 0, columns[across].width - 188, pitch - 7).move_to(centery=y)
        canvas.fill(MOVE_COLOURS[named_move(play)] if play.row else _INSURANCE_COLOUR, rule_box)
        rule = capitalised(departure(play)) + star(play)
        canvas.text(rule, _RULE_STYLE, rule_box.center, width=rule_box.width - 10)
