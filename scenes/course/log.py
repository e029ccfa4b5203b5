"""This module keeps each student's tries. They count at once, and reach the disk later."""

from functools import partial

from game import Rules
from game.course.progress import StepRecord, Try, records_of
from game.course.steps import Step
from game.store import course
from game.text import caseless
from scenes.core.context import Context, Service
from scenes.core.jobs import Job, Lane
from scenes.journal.plans import Plans


class CourseLog(Service):
    """This holds each player's tries: those made here, and those on the disk."""

    def __init__(self, context: Context) -> None:
        super().__init__(context)
        #: Each player's tries by their ids, under the caseless form of the name.
        self._tries: dict[str, dict[str, Try]] = {}
        self._reads: dict[str, Job[dict[str, Try]]] = {}
        #: The records that were last worked out, and what for. The screens ask in every frame.
        self._latest: tuple[object, dict[Step, StepRecord]] = None, {}
        self._outbox = context.open_outbox("Your progress cannot be kept")

    def has_read(self, player: str) -> bool:
        """Return whether a player's tries on the disk are known yet."""
        self._tries_of(player)
        return self._reads[caseless(player)].done

    def records(self, player: str, rules: Rules) -> dict[Step, StepRecord]:
        """Return a player's record of each step at a table, as far as it is known."""
        system = self.context.service(Plans).plan(player, rules).counting.system
        tries = self._tries_of(player)
        if (question := (tries, rules, system)) != self._latest[0]:
            self._latest = question, records_of(tries.values(), rules, system)
        return self._latest[1]

    def note(self, player: str, so_far: Try) -> None:
        """Take in a try that has begun or gone on, and keep it if the journal is on."""
        tries = self._tries_of(player)
        self._tries[caseless(player)] = tries | {so_far.id: so_far}
        if self.context.settings.journal:
            if so_far.id not in tries:
                self._outbox.send(partial(course.keep_start, player, so_far))
            if so_far.right or so_far.is_finished:
                self._outbox.send(partial(course.keep_score, player, so_far))

    def forget_history(self) -> None:
        for read in self._reads.values():
            read.cancel()
        self._tries = {name: {} for name in self._tries}
        self._reads = {name: Job.finished({}) for name in self._tries}
        self._outbox.discard()

    def _tries_of(self, player: str) -> dict[str, Try]:
        """Return a player's tries as far as they are known. The first call starts reading them."""
        if (name := caseless(player)) not in self._tries:
            self._tries[name] = {}
            work, then = partial(course.kept, player), partial(self._take_stored, name)
            self._reads[name] = self.context.jobs.submit(
                Lane.FILES, "Reading your progress", work, then
            )
        return self._tries[name]

    def _take_stored(self, name: str, job: Job[dict[str, Try]]) -> None:
        self._tries[name] = (job.result or {}) | self._tries[name]
