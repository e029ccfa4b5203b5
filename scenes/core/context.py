"""The services that every scene shares."""

from collections.abc import Iterable
from dataclasses import replace
from math import inf
from random import Random
from typing import Any

from game.store.settings import COACH_MODES, Settings, SettingsFile
from scenes.core.display import Display
from scenes.core.input import Input
from scenes.core.notices import Notices
from scenes.core.stack import Stack
from scenes.core.table_list import TableList
from scenes.core.worker import Worker, Workers
from scenes.daily.log import DailyLog
from scenes.journal.round_log import RoundLog
from sprites.audio.sound import Speaker
from sprites.paint.canvas import Canvas
from sprites.paint.pictures import Picture
from sprites.paint.tween import PACE

_COACH_NEWS = {
    "off": "The coach is off.",
    "advise": "The coach advises on every move.",
    "check": "The coach checks your moves, and speaks only of mistakes.",
}


class Context:
    def __init__(
        self, settings: Settings, display: Display, notices: Notices, seed: int | None
    ) -> None:
        self.settings, self.display, self.notices = settings, display, notices
        self.canvas = Canvas(display.surface.size)
        self.speaker = Speaker()
        self.input = Input(lambda point: self.canvas.locate(display.to_pixels(point)))
        self.stack = Stack()
        self.workers = Workers(*(Worker(self._announce) for _ in Workers._fields))
        self.log = RoundLog(self.workers, notices.tell, lambda: self.settings.counting)
        self.daily = DailyLog(self.workers.files, self.log, notices.tell)
        self.tables = TableList(self.workers, notices.tell)
        #: Whether a worker has finished something since the last frame began.
        self.has_news = False
        #: Seconds since the start.
        self.now = 0.0
        self.running = True
        #: For the drills. The game has its own, so that practice cannot change its cards.
        self.practice_rng = Random(None if seed is None else f"practice {seed}")
        self._dropping_at = -inf

    def change(self, **settings: Any) -> None:
        """Change settings, and keep them for next time."""
        self.settings = replace(self.settings, **settings)
        self.workers.files.ask(lambda: SettingsFile(self.notices.tell).save(**settings))

    def cycle_coach(self) -> None:
        mode = COACH_MODES[(COACH_MODES.index(self.settings.coach) + 1) % len(COACH_MODES)]
        self.change(coach=mode)
        self.notices.flash(_COACH_NEWS[mode])

    def toggle_fullscreen(self) -> None:
        wanted = not self.display.fullscreen
        self.display.set_fullscreen(wanted)
        self.change(fullscreen=wanted)

    def paced(self, seconds: float) -> float:
        """Real seconds as seconds of animation."""
        pace = PACE[self.settings.speed]
        return pace if pace == inf else seconds * pace

    def play_sound(self, name: str) -> None:
        if not self.settings.mute:
            self.speaker.play(name, self.settings.volume / 100)

    def paint_ahead(self, pictures: Iterable[Picture], urgent: bool = False) -> None:
        self.canvas.cache.prepare(pictures, urgent)
        self.workers.paint.ask(self.canvas.cache.paint_ahead)

    def drop_input(self) -> None:
        """Ignore the rest of this frame's input: it was given before the change could be seen."""
        self._dropping_at = self.now

    @property
    def takes_input(self) -> bool:
        return self.now > self._dropping_at

    def quit(self) -> None:
        self.running = False

    def _announce(self) -> None:
        self.has_news = True

    def close(self) -> None:
        self.display.window.hide()  # the disk may take a moment
        self.speaker.close()
        self.canvas.cache.cancel()
        self.log.close()
        self.workers.paint.wait()  # it must not outlive pygame
        for worker in self.workers:
            worker.close()
