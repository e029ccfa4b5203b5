"""A page of index plays, in columns."""

from pygame import FRect

from game.counting.plays import Plays
from game.counting.words import departure, named_move, play_name, star
from game.odds.chart import LETTERS
from game.text import capitalised
from scenes.windows.chart_grid import MOVE_COLOURS
from sprites.paint import theme
from sprites.paint.canvas import LEFT, RIGHT, Canvas
from sprites.paint.plates import icon
from sprites.table.layout import row

_COLUMNS = 3
_ROWS = 12
PAGE = _COLUMNS * _ROWS
_INSURANCE = "#D9C2EC"
_RULE = theme.Style(theme.Face.SANS_SEMIBOLD, 19, theme.INK)


def draw_plays(canvas: Canvas, box: FRect, plays: Plays, first: int, held: int) -> None:
    """From the one in place `first`. Those that the player is `held` to have a tick."""
    columns, pitch = row(box, _COLUMNS, 18), box.height / _ROWS
    for place, play in enumerate(plays[first : first + PAGE]):
        across, down = divmod(place, _ROWS)
        left, y = columns[across].left, box.top + pitch * (down + 0.5)
        if first + place < held:
            canvas.put(icon("tick", 17, theme.GAIN), (left + 8, y))
        canvas.text(str(first + place + 1), theme.NOTE, (left + 50, y), RIGHT)
        canvas.text(play_name(play), theme.STRONG.sized(21), (left + 60, y), LEFT, 122)
        chip = FRect(left + 188, 0, columns[across].width - 188, pitch - 7).move_to(centery=y)
        canvas.fill(MOVE_COLOURS[LETTERS[named_move(play)]] if play.row else _INSURANCE, chip)
        canvas.text(
            capitalised(departure(play)) + star(play), _RULE, chip.center, width=chip.width - 10
        )
