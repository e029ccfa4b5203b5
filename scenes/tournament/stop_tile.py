"""This module shows one stop of the Tour, with its table, its cup and its prize."""

from collections.abc import Callable

from pygame import FRect, Surface

from game.tables.built_ins import built_in
from game.tournament import tour_words
from game.tournament.cups import Cup
from game.tournament.tour import Stop
from sprites.paint import plates, theme
from sprites.paint.canvas import LEFT, Canvas
from sprites.paint.pictures import Picture, PictureCache, picture
from sprites.paint.shapes import path
from sprites.table.card import card_picture, deck_for
from sprites.table.cup import cup_picture
from sprites.table.emblems import emblem_picture
from sprites.table.layout import CARD_WIDTH
from sprites.widgets import Button

#: The plate of the chosen stop, and of a person's row on the podium.
LIT_WELL = plates.Tone(("#2B466B", "#1B2F4A"), raised=False)
_SHUT = theme.NOTE.tinted("#A3ADB8")


def prize_picture(stop: Stop, width: float, angle: float = 0) -> Picture:
    """Return the picture of the card back that a stop gives, `width` table units wide."""
    deck = deck_for(built_in(stop.table_key), four_colour=False, prize=stop.table_key)
    return card_picture(None, deck, width / CARD_WIDTH, angle)


@picture
def _padlock(cache: PictureCache) -> Surface:
    """Paint a small padlock."""
    shackle = path("M4,9 V6 a4,4.5 0 0 1 8,0 V9", stroke=_SHUT.colour, pen=2)
    return cache.svg(shackle + path("M1,9 H15 V19 H1 Z", _SHUT.colour), 16, 20)


class StopTile(Button):
    """This button chooses a stop to look at. One that is not open can be looked at too."""

    def __init__(self, stop: Stop, box: FRect, choose: Callable[[], None]) -> None:
        super().__init__(f"{stop.number}. {tour_words.table_name(stop)}", box, choose)
        self.stop, self.cup = stop, Cup.NONE
        self.chosen = self.is_open = False

    def draw(self, canvas: Canvas) -> None:
        box, x = self.box, self.box.centerx
        resting = plates.QUIET_IN_WINDOW if canvas.hovers(box) else plates.WELL
        plates.draw_plate(canvas, box, LIT_WELL if self.chosen else resting)
        if self.chosen:
            ring = plates.focus_ring(round(box.width) - 10, round(box.height) - 10, 0, theme.BRASS)
            canvas.put(ring, box.center)
        with canvas.faded(1 if self.is_open else 0.5):
            canvas.put(emblem_picture(self.stop.table_key, box.width - 24, 100), (x, box.top + 63))
            canvas.put(cup_picture(self.cup, 92), (x - 42, box.top + 205))
        name = theme.HEADING.sized(25).tinted(theme.IVORY if self.is_open else theme.MIST)
        canvas.text(self.label, name, (x, box.top + 138), width=box.width - 16)
        is_won = self.cup is Cup.GOLD
        canvas.put(prize_picture(self.stop, 62), (x + 45, box.top + 205), opacity=is_won or 0.6)
        if is_won:
            corner = x + 76, box.top + 172
            canvas.put(plates.disc(28, theme.BRASS_LIGHT, inlaid=False), corner)
            canvas.put(plates.icon("tick", 15, theme.INK), corner)
        self._draw_state(canvas, box.bottom - 22)

    def _draw_state(self, canvas: Canvas, y: float) -> None:
        x = self.box.centerx
        if self.is_open:
            style = theme.LABEL.tinted("#DDE2E7") if self.cup is Cup.SILVER else theme.LABEL
            canvas.text(tour_words.CUP_NAMES.get(self.cup, "You are here"), style, (x, y))
        else:
            canvas.put(_padlock(), (x - 56, y - 1))
            canvas.text("Not open yet", _SHUT, (x - 40, y), LEFT)
