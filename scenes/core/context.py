"""This module has the `Context`, which is all that scenes share, and the base of its services."""

from collections.abc import Callable, Iterable
from dataclasses import replace
from datetime import date
from functools import partial
from math import inf
from random import Random
from typing import Any, TypeVar, cast

from game.store.settings import Settings, SettingsFile
from scenes.core.display import Display
from scenes.core.input import Input
from scenes.core.jobs import Jobs, Lane
from scenes.core.notices import Notices
from scenes.core.outbox import Outbox
from scenes.core.playback import Playback
from scenes.core.stack import SceneStack
from scenes.core.table_list import TableList
from sprites.paint.canvas import Canvas
from sprites.paint.pictures import Picture
from sprites.paint.tween import PACE


class Service:
    """A service is the state that a feature keeps for as long as the window is open.

    `Context.service` makes each one the first time that it is asked for.
    """

    def __init__(self, context: "Context") -> None:
        self.context = context

    def use_spare_time(self) -> None:
        """Start any work that can wait. This is called in each frame that draws nothing."""

    def forget_history(self) -> None:
        """Drop all that is known of players' past play, because the journal is being erased."""

    def close(self) -> None:
        """Finish what must not be lost, because the game is quitting."""


SomeService = TypeVar("SomeService", bound=Service)


class Context:
    """The context gives every scene the settings, window, sound, scene stack and background jobs.

    `seed` makes the drills' cards repeatable.
    """

    def __init__(
        self, settings: Settings, display: Display, notices: Notices, seed: int | None
    ) -> None:
        self.settings, self.display, self.notices = settings, display, notices
        self.canvas = Canvas(display.surface.size)
        self.input = Input(lambda point: self.canvas.locate(display.to_pixels(point)))
        self.stack = SceneStack()
        self.jobs = Jobs(notices.tell)
        self.playback = Playback(self.jobs)
        self.tables = TableList(self.jobs, notices.tell)
        #: Seconds since the first frame.
        self.now = 0.0
        #: The date on the computer's clock. Scenes read it here, and so all notice midnight.
        self.today = date.today()
        self.running = True
        #: The drills' randomness. A game has its own, so that practice cannot change its cards.
        self.practice_rng = Random(None if seed is None else f"practice {seed}")
        self._services: dict[type[Service], Service] = {}
        self._outboxes: list[Outbox] = []
        self._settings_outbox = self.open_outbox("The settings cannot be saved")
        self._input_dropped_at = -inf

    def service(self, kind: type[SomeService]) -> SomeService:
        """Return the one service of this class, making it if this is its first use."""
        if kind not in self._services:
            self._services[kind] = kind(self)
        return cast(SomeService, self._services[kind])

    @property
    def services(self) -> list[Service]:
        """Return the services that have been used so far."""
        return list(self._services.values())

    def open_outbox(
        self, complaint: str, on_written: Callable[[], object] = lambda: None
    ) -> Outbox:
        """Return a new `Outbox`, whose failed writes are tried again until the game quits."""
        self._outboxes.append(Outbox(self.jobs, self.notices.tell, complaint, on_written))
        return self._outboxes[-1]

    def advance(self, seconds: float) -> bool:
        """Start a frame, `seconds` after the last. Return whether a job or the day has ended."""
        self.now += seconds
        last_frames_day, self.today = self.today, date.today()
        for outbox in self._outboxes:
            outbox.update(seconds)
        self.playback.update(mute=self.settings.mute)
        return self.jobs.hand_over() or self.today != last_frames_day

    def change(self, **settings: Any) -> None:
        """Change some settings at once, and save them for the next launch."""
        self.settings = replace(self.settings, **settings)
        self._settings_outbox.send(partial(SettingsFile(self.notices.tell).save, **settings))

    def toggle_fullscreen(self) -> None:
        wanted = not self.display.fullscreen
        self.display.set_fullscreen(wanted=wanted)
        self.change(fullscreen=wanted)

    def paced(self, seconds: float) -> float:
        """Return the seconds of animation that pass in `seconds`, at the player's chosen speed.

        At instant speed that is infinite, even for no time at all.
        """
        pace = PACE[self.settings.speed]
        return pace if pace == inf else seconds * pace

    def play_sound(self, name: str) -> None:
        """Play a sound, such as "chips", at the player's volume, unless the game is muted."""
        if not self.settings.mute:
            self.playback.play(name, self.settings.volume / 100)

    def paint_ahead(self, pictures: Iterable[Picture], *, urgent: bool = False) -> None:
        """Have pictures painted in the background. Urgent ones go ahead of those still waiting."""
        self.canvas.cache.prepare(pictures, urgent=urgent)
        self.jobs.submit(Lane.PAINT, "Painting the table", self.canvas.cache.paint_ahead)

    def drop_input(self) -> None:
        """Ignore the rest of this frame's input, which was given before a change could be seen."""
        self._input_dropped_at = self.now

    @property
    def takes_input(self) -> bool:
        """Return False for the rest of a frame in which `drop_input` was called."""
        return self.now > self._input_dropped_at

    def quit(self) -> None:
        """End the game after this frame."""
        self.running = False

    def finish_writing(self) -> None:
        """Wait until every write has been tried, and those that failed have been tried again."""
        self.jobs.finish(Lane.FILES)
        for outbox in self._outboxes:
            outbox.flush()
        self.jobs.finish(Lane.FILES)

    def close(self) -> None:
        """Save what is unsaved, and stop the sound and the background work."""
        self.display.window.hide()  # the disk may take a moment
        self.playback.stop()
        self.canvas.cache.cancel()
        self.finish_writing()
        for service in self.services:
            service.close()
        self.jobs.finish(Lane.PAINT, Lane.SOUND)  # they must not outlive pygame
        self.jobs.close()
