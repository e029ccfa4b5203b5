"""This module has the window that shows the six stops of the Tour, and starts a tournament."""

from collections.abc import Callable
from functools import partial

from pygame import FRect

from game import Rules
from game.tournament import tour_words
from game.tournament.cups import Cabinet
from game.tournament.entry import Entry
from game.tournament.tour import STOPS, Stop
from scenes.core.context import Context
from scenes.core.dialog import Dialog
from scenes.journal.placing_log import PlacingLog
from scenes.tournament.ending import TourEnding
from scenes.tournament.friends import FriendsWindow
from scenes.tournament.stop_tile import StopTile
from sprites.paint import plates, theme
from sprites.paint.canvas import LEFT, RIGHT, Canvas
from sprites.table.badges import animal_badge
from sprites.widgets import Action, Button, Controls

_BOX = FRect(60, 168, 1480, 712)
_FIRST_STOP = FRect(110, 304, 215, 290)
_DETAILS = FRect(110, 616, 1380, 152)
_FRIENDS = FRect(110, 796, 390, 52)
_CUPS = FRect(516, 796, 200, 52)
_CLOSE = FRect(934, 796, 180, 52)
_PLAY = FRect(1130, 796, 360, 52)


class TourWindow(Dialog):
    """This window shows how far `name` has come on the Tour. It closes, then tells `play`.

    `rules` is the table that a tournament with friends is offered at first.
    """

    def __init__(
        self, context: Context, name: str, rules: Rules, play: Callable[[Entry], None]
    ) -> None:
        super().__init__(context, "The Tour", _BOX)
        self._name, self._rules, self._play = name, rules, play
        self._log = context.service(PlacingLog)
        #: The stop that the player has picked. Until then the next stop is shown.
        self._picked: Stop | None = None
        self._tiles = [
            StopTile(stop, _FIRST_STOP.move(233 * place, 0), partial(self._pick, stop))
            for place, stop in enumerate(STOPS)
        ]
        self._cups = Button("Your cups", _CUPS, self._show_cups)
        self._start = Button("", _PLAY, self._play_stop, Action.CONFIRM, gold=True)
        friends = Button("Tournament with friends...", _FRIENDS, self._seat_friends)
        close = Button("Close", _CLOSE, self.close, Action.BACK)
        self.controls = Controls([*self._tiles, friends, self._cups, close, self._start])
        self.refresh()

    @property
    def _cabinet(self) -> Cabinet:
        return self._log.cabinet(self._name)

    @property
    def _stop(self) -> Stop:
        return self._picked or self._cabinet.next_stop

    def refresh(self) -> None:
        cabinet, stop = self._cabinet, self._stop
        for tile in self._tiles:
            tile.cup, tile.is_open = cabinet.cup_at(tile.stop), cabinet.is_open(tile.stop)
            tile.chosen = tile.stop == stop
        self._start.label = f"Play {tour_words.table_name(stop)}"
        self._start.enabled = self._log.has_read and cabinet.is_open(stop)
        self._cups.shown = self._cups.enabled = cabinet.has_finished

    def _pick(self, stop: Stop) -> None:
        self._picked = stop
        self.refresh()
        if self.controls.focused and self._start.enabled:  # so that the same key now plays it
            self.controls.focus(self._start)

    def _play_stop(self) -> None:
        self._begin(Entry.at_stop(self._name, self._stop))

    def _begin(self, entry: Entry) -> None:
        self.close()
        self._play(entry)

    def _seat_friends(self) -> None:
        self.context.stack.push(FriendsWindow(self.context, self._name, self._rules, self._begin))

    def _show_cups(self) -> None:
        self.context.stack.push(TourEnding(self.context, self._name, self._cabinet))

    def draw_content(self, canvas: Canvas) -> None:
        canvas.text(tour_words.ABOUT_THE_TOUR, theme.NOTE.sized(22), (800, 270))
        cabinet, stop, top = self._cabinet, self._stop, _DETAILS.top
        plates.draw_plate(canvas, _DETAILS, plates.WELL)
        label = "Next stop" if stop == cabinet.next_stop else f"Stop {stop.number}"
        canvas.text(label, theme.LABEL, (140, top + 30), LEFT)
        canvas.text(tour_words.table_name(stop), theme.FIGURE.sized(33), (140, top + 64), LEFT)
        for row, line in enumerate(tour_words.FORMAT):
            canvas.text(line, theme.NOTE, (140, top + 99 + 25 * row), LEFT, 376)
        canvas.fill(theme.DIVIDER, FRect(526, top + 20, 1.2, _DETAILS.height - 40))
        canvas.text("Your rivals", theme.LABEL, (556, top + 30), LEFT)
        for place, rival in enumerate(stop.rivals):
            left = 556 + 308 * place
            canvas.put(animal_badge(rival, 82), (left + 41, top + 92))
            canvas.text(rival, theme.HEADING, (left + 98, top + 79), LEFT)
            habit = tour_words.habit_of(rival)
            canvas.text(habit, theme.NOTE.sized(20), (left + 98, top + 111), LEFT, 204)
        canvas.text(self._remark, theme.NOTE.tinted(theme.GLEAM), (1462, top + 30), RIGHT)

    @property
    def _remark(self) -> str:
        if not self._cabinet.is_open(self._stop):
            return tour_words.how_to_open(self._stop)
        return "" if self.context.settings.journal else tour_words.NOT_KEPT
