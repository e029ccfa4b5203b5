"""This module has the window that ends the Tour, with all of a player's cups on a shelf."""

from pygame import FRect

from game.company.characters import CHARACTERS
from game.tournament import tour_words
from game.tournament.cups import Cabinet, Cup
from game.tournament.tour import STOPS
from scenes.core.context import Context
from scenes.core.dialog import Dialog
from scenes.tournament.stop_tile import prize_picture
from sprites.paint import plates, theme
from sprites.paint.canvas import Canvas
from sprites.paint.tween import Tween, ease_out
from sprites.table.badges import animal_badge
from sprites.table.celebration import Sparkle
from sprites.table.cup import cup_picture
from sprites.widgets import Controls

_BOX = FRect(60, 168, 1480, 712)
_SHELF = FRect(130, 566, 1340, 46)
_WALNUT = plates.Tone(("#6B3F20", "#2E190B"), inlay=theme.BRASS_DARK)
_CUP_HEIGHT = 226
_PITCH = 220
#: How long the cups take to arrive, one after another.
_PARADE_SECONDS = 2.4


class TourEnding(Dialog):
    """This window honours `name` for finishing the Tour, and more so for six gold cups."""

    opens_by_itself = True

    def __init__(self, context: Context, name: str, cabinet: Cabinet) -> None:
        title, self._line, self._closing = tour_words.ending_words(name, cabinet)
        super().__init__(context, title, _BOX)
        self._cabinet = cabinet
        self._parade = Tween(_PARADE_SECONDS)
        self._arrived = 0
        self._sparkles = [
            Sparkle((_x_of(place), 460), 140, 3 + place / 2)
            for place, cup in enumerate(cabinet.cups)
            if cup is Cup.GOLD or place == len(STOPS) - 1
        ]
        self.controls = Controls([self.close_button()])

    def update(self, seconds: float) -> bool:
        tweens = [self._parade, *(sparkle.tween for sparkle in self._sparkles)]
        for tween in tweens:
            tween.advance(self.context.paced(seconds))
        if (arrived := int(self._parade.share * len(STOPS))) > self._arrived:
            self._arrived = arrived
            self.context.play_sound("blackjack" if self._parade.done else "chips")
        return super().update(seconds) or not all(tween.done for tween in tweens)

    def draw_title(self, canvas: Canvas) -> None:
        canvas.text(self.title, theme.HEADLINE, (800, 236), width=1340)

    def draw_content(self, canvas: Canvas) -> None:
        for sparkle in self._sparkles:
            sparkle.draw(canvas)
        plates.draw_heading(canvas, self._line, (800, 294), 1240, theme.ASIDE)
        for place, cup in enumerate(self._cabinet.cups):
            share = ease_out(min(1, max(0, self._parade.share * len(STOPS) - place)))
            y = _SHELF.top - _CUP_HEIGHT / 2 + 8 - 30 * (1 - share)
            canvas.put(cup_picture(cup, _CUP_HEIGHT), (_x_of(place), y), opacity=share)
        plates.draw_plate(canvas, _SHELF, _WALNUT)
        for place, stop in enumerate(STOPS):
            canvas.text(tour_words.table_name(stop), theme.LABEL, (_x_of(place), _SHELF.centery))
        self._draw_company(canvas)
        canvas.text(self._closing, theme.BODY, (800, 768))

    def _draw_company(self, canvas: Canvas) -> None:
        """Draw the six rivals, on both sides of a fan of the prize backs if all have been won."""
        is_champion = self._cabinet.is_all_gold
        for place, rival in enumerate(CHARACTERS):
            step = place - (len(CHARACTERS) - 1) / 2
            aside = (230 if step > 0 else -230) if is_champion else 0
            canvas.put(animal_badge(rival, 88), (800 + 120 * step + aside, 682))
        if is_champion:
            for place, stop in enumerate(STOPS):
                step = place - (len(STOPS) - 1) / 2
                at = 800 + 68 * step, 676 + 1.8 * step**2
                canvas.put(prize_picture(stop, 72, -4 * step), at)


def _x_of(place: int) -> float:
    """Return the middle of a cup's place on the shelf, counted from 0."""
    return 800 + _PITCH * (place - (len(STOPS) - 1) / 2)
