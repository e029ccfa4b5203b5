"""This module has the window that ends a tournament, with the standings, the cup and the prize."""

from collections.abc import Callable
from functools import partial

from pygame import FRect

from game.store.settings import OWN_BACK
from game.tournament import tour_words
from game.tournament.cups import Cup
from game.tournament.entry import Entry, Finish
from game.tournament.tour import STOPS, Stop
from game.tournament.words import ordinal
from scenes.core.context import Context
from scenes.core.dialog import Dialog
from scenes.journal.placing_log import PlacingLog
from scenes.tournament.chips_graph import draw_chips_graph
from scenes.tournament.ending import TourEnding
from scenes.tournament.final_standings import cup_shown, draw_final_standings
from scenes.tournament.stop_tile import prize_picture
from sprites.paint import plates, theme
from sprites.paint.canvas import LEFT, Canvas
from sprites.table.celebration import Sparkle
from sprites.table.cup import cup_picture, rosette
from sprites.table.layout import row
from sprites.widgets import Action, Button, Controls, QuietWindowButton

_BOX = FRect(60, 168, 1480, 712)
_CUP = 800, 545
_GRAPH = FRect(1070, 358, 420, 246)
_PRIZE = FRect(1070, 614, 420, 142)
_WEAR = FRect(1198, 700, 170, 42)
_BUTTON = FRect(0, 796, 290, 52)


class Podium(Dialog):
    """This window shows how a tournament ended, after `Trophies` has recorded it.

    It stays open until one of the three callbacks removes it. Closing it calls `leave`.
    """

    opens_by_itself = True

    def __init__(
        self,
        context: Context,
        finish: Finish,
        play: Callable[[Entry], None],
        leave: Callable[[], None],
        open_tour: Callable[[], None],
    ) -> None:
        super().__init__(context, tour_words.podium_headline(finish), _BOX)
        self._finish, self._play, self._leave, self._open_tour = finish, play, leave, open_tour
        self._best = tour_words.best_person(finish)
        self._cup = cup_shown(finish, self._best)
        stop = finish.entry.stop
        self._cabinet = cabinet = context.service(PlacingLog).cabinet(finish.entry.host)
        #: The stop at which a cup has just been won, if one has.
        self._cup_at = stop if self._cup else None
        self._is_first_gold = bool(stop and self._cup is Cup.GOLD and cabinet.wins_at(stop) <= 1)
        self._has_ending = self._cup_at == STOPS[-1] or (
            self._is_first_gold and cabinet.is_all_gold
        )
        self._sparkle = Sparkle(_CUP, 226, 3.5 if self._cup is Cup.GOLD else 1.8)
        self._wear = QuietWindowButton("", _WEAR, self._switch_back)
        self._lay_out()
        if self._cup:
            context.play_sound("blackjack" if self._cup is Cup.GOLD else "win")

    @property
    def _next_stop(self) -> Stop | None:
        """This is the stop to go on to, if the cup leads to another."""
        onward = self._cabinet.next_stop
        is_going_on = self._cup_at not in (None, onward) and not self._cabinet.is_all_gold
        return onward if is_going_on and not self._has_ending else None

    def _lay_out(self) -> None:
        entry = self._finish.entry
        again = partial(self._play, entry)
        if self._has_ending:
            first = [Button("Finish the Tour", _BUTTON, self._end_the_tour, Action.CONFIRM)]
        elif onward := self._next_stop:
            go_on = partial(self._play, Entry.at_stop(entry.host, onward))
            first = [Button("Next stop", _BUTTON, go_on, Action.CONFIRM)]
        else:
            first = []
        keys = (Action.TRY_AGAIN,) if first else (Action.CONFIRM, Action.TRY_AGAIN)
        buttons = [
            *first,
            Button("Play again", _BUTTON, again, *keys),
            Button("The Tour", _BUTTON, self._open_tour),
            Button("Done", _BUTTON, self.close, Action.BACK),
        ]
        buttons[0].gold = True
        strip = _BUTTON.move_to(width=(_BUTTON.width + 16) * len(buttons) - 16).move_to(centerx=800)
        for button, box in zip(buttons, row(strip, len(buttons), 16), strict=True):
            button.box = box
        has_prize = self._cup_at and self._cup is Cup.GOLD
        self.controls = Controls([*buttons, *([self._wear] if has_prize else [])])
        self.refresh()

    def close(self) -> None:
        self._leave()

    def _end_the_tour(self) -> None:
        self._has_ending = False
        self._lay_out()
        self.context.stack.push(TourEnding(self.context, self._finish.entry.host, self._cabinet))

    @property
    def _is_worn(self) -> bool:
        return bool(self._cup_at and self.context.settings.card_back == self._cup_at.table_key)

    def _switch_back(self) -> None:
        if self._cup_at:
            self.context.change(card_back=OWN_BACK if self._is_worn else self._cup_at.table_key)

    def refresh(self) -> None:
        self._wear.label = "Stop using it" if self._is_worn else "Use it"

    def update(self, seconds: float) -> bool:
        self._sparkle.tween.advance(self.context.paced(seconds))
        return super().update(seconds) or (bool(self._cup) and not self._sparkle.tween.done)

    def draw_title(self, canvas: Canvas) -> None:
        canvas.text(self.title, theme.HEADLINE.sized(54), (800, 234), width=1340)

    def draw_content(self, canvas: Canvas) -> None:
        if self._cup:
            self._sparkle.draw(canvas)
            canvas.put(cup_picture(self._cup, 400), _CUP)
        else:
            canvas.put(rosette(), _CUP)
            place = ordinal(self._best.place)
            canvas.text(place, theme.HEADLINE.sized(72), (_CUP[0], _CUP[1] - 60))
        line = tour_words.podium_line(self._finish)
        if onward := self._next_stop:
            line += f" Next stop: {tour_words.table_name(onward)}."
        canvas.text(line, theme.NOTE.sized(22), (800, 286), width=1340)
        draw_final_standings(canvas, self._finish)
        canvas.text("Chips after each hand", theme.LABEL, (_GRAPH.left + 6, _GRAPH.top - 24), LEFT)
        draw_chips_graph(canvas, _GRAPH, self._finish)
        self._draw_prize(canvas)

    def _draw_prize(self, canvas: Canvas) -> None:
        """Draw the card back that was won or is still to win, or else a few kind words."""
        plates.draw_plate(canvas, _PRIZE, plates.WELL)
        left, stop = _PRIZE.left + 24, self._cup_at
        if not stop:
            heading, words = tour_words.encouragement(self._finish)
        else:
            is_owned = self._cup is Cup.GOLD or stop.table_key in self._cabinet.backs
            at = _PRIZE.left + 62, _PRIZE.centery
            canvas.put(prize_picture(stop, 82), at, opacity=1 if is_owned else 0.6)
            left = _WEAR.left
            heading, words = tour_words.prize_words(
                is_owned=is_owned, is_new=self._is_first_gold, is_worn=self._is_worn
            )
        room = _PRIZE.right - left - 18
        canvas.text(heading, theme.HEADING.sized(25), (left, _PRIZE.top + 32), LEFT, room)
        canvas.paragraph(words, theme.NOTE.sized(20), (left, _PRIZE.top + 63), room)
