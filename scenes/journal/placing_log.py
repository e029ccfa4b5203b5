"""This module keeps everyone's places in tournaments. They count at once, and are saved later."""

from collections.abc import Callable, Iterable
from functools import partial

from game.store import placings
from game.store.settings import OWN_BACK
from game.text import caseless
from game.tournament.cups import Cabinet, Placing, cabinets_of
from scenes.core.context import Context, Service
from scenes.core.jobs import Job, Lane


class PlacingLog(Service):
    """This holds every name's placings: those on the disk, and those made since it was read."""

    def __init__(self, context: Context) -> None:
        super().__init__(context)
        #: Each name's cabinet under the caseless form of the name, with the most wins first.
        self.cabinets: dict[str, Cabinet] = {}
        #: Whether the placings on the disk are known yet.
        self.has_read = False
        self._placings: list[Placing] = []
        self._waiting: list[Callable[[], object]] = []
        self._outbox = context.open_outbox("Your tournaments cannot be kept")
        # The read is in its lane before any write, so no placing is counted twice.
        self._read = context.jobs.submit(Lane.FILES, "Reading your cups", placings.kept, self._take)

    def cabinet(self, name: str) -> Cabinet:
        """Return a name's cabinet, as far as it is known."""
        return self.cabinets.get(caseless(name), Cabinet())

    def when_read(self, then: Callable[[], object]) -> None:
        """Call `then` once the placings on the disk are known, which may be at once."""
        if self.has_read:
            then()
        else:
            self._waiting.append(then)

    def note(self, placing: Placing) -> None:
        """Take in a placing, and keep it if the journal is on."""
        self._placings.append(placing)
        self.cabinets = cabinets_of(self._placings)
        if self.context.settings.journal:
            self._outbox.send(partial(placings.keep, placing))

    def forget_history(self) -> None:
        self._read.cancel()
        self._outbox.discard()
        self._start_from([])

    def _take(self, job: Job[list[Placing]]) -> None:
        self._start_from([*(job.result or []), *self._placings])

    def _start_from(self, known: list[Placing]) -> None:
        self._placings, self.cabinets, self.has_read = known, cabinets_of(known), True
        while self._waiting:
            self._waiting.pop(0)()


def back_in_use(context: Context, names: Iterable[str]) -> str:
    """Return the key of the chosen prize back if one of these people has earned it, or else ""."""
    chosen = context.settings.card_back
    if chosen == OWN_BACK:
        return ""
    log = context.service(PlacingLog)
    return chosen if any(chosen in log.cabinet(name).backs for name in names) else ""
