"""This module records each round in the journal and has it valued, all in the background."""

import time
from collections import deque
from collections.abc import Callable, Sequence
from functools import lru_cache, partial
from math import inf

from game import Rules
from game.coach.standard import Standard, Verdict
from game.counting.choices import Counting
from game.drills.recall import Recall
from game.record import Round
from game.review.ledger import Valuation, value_round
from game.review.records import Records
from game.review.story import Story
from game.store import notebook, side_verdicts, waiting
from game.store.home import trouble
from game.store.journal import Journal
from game.store.queries import Rounds, unvalued
from game.store.rows import NewRound, playable
from scenes.core.context import Context, Service
from scenes.core.jobs import Job, Lane
from scenes.journal.recall_log import RecallLog

#: How long one job may spend on valuing stored rounds, so that a backlog lets other jobs through.
_BATCH_SECONDS = 0.1
_RETRY_SECONDS = 1
_VALUING = "Going over your decisions"


class RoundLog(Service):
    """This takes each round from memory to a small file of its own, and then into the journal."""

    def __init__(self, context: Context) -> None:
        super().__init__(context)
        self._jobs = context.jobs
        self.journal = Journal(context.notices.tell)
        #: It grows whenever the journal changes, so that open windows know to read it again.
        self.changes = 0
        #: How often the journal has been erased, so that what was read from it can be dropped.
        self.erasures = 0
        self._outbox = context.open_outbox("Rounds cannot be recorded", self._take_waiting)
        # A round is valued twice: for this game's story, and for the journal.
        self._value = lru_cache(maxsize=32)(lambda played, standard: value_round(played, standard))
        #: These start the valuing of paid rounds, which would make the payment stutter.
        self._for_spare_time: deque[Callable[[], object]] = deque()
        self._may_have_unvalued = False
        self._is_valuing = False
        self._retry_at = inf
        self._jobs.submit(Lane.JOURNAL_WRITES, "Checking the journal", self.journal.inspect)
        self._take_waiting()

    @property
    def busy(self) -> bool:
        """Return whether stored rounds are still being valued, so that figures may change."""
        return self._may_have_unvalued or self._is_valuing

    def record(self, player: str, played: Round, standard: Standard) -> None:
        """Put a round in the journal, with the standard that it is to be judged by."""
        self._outbox.send(partial(waiting.keep, NewRound.of(player, played, standard)))

    def record_verdict(self, player: str, game: str, verdict: Verdict) -> None:
        """Keep a verdict that belongs to no round, from the game with this id."""
        self._outbox.send(partial(side_verdicts.keep, player, game, verdict))

    def add_to_story(
        self, player: str, seats: Sequence[Round], standard: Standard, story: Story
    ) -> None:
        """Put a player's `seats` in one round in their story, and the values once worked out.

        Each move that was wrong is then noted for the course's review.
        """

        def value() -> list[Valuation]:
            return [self._value(played, standard) for played in seats]

        def add_values(job: Job[list[Valuation]]) -> None:
            story.add_values(seats, standard, job.result or [Valuation(0, [])] * len(seats))
            for advice, move in (
                each for valuation in job.result or () for each in valuation.moves
            ):
                if move not in advice.right_moves and erasures == self.erasures:
                    self.context.service(RecallLog).note(
                        player, advice.view.rules, Recall.of(advice, move)
                    )

        erasures = self.erasures
        story.add(seats)
        self._for_spare_time.append(
            partial(self._jobs.submit, Lane.SLOW, _VALUING, value, add_values)
        )

    def records(self, player: str, rules: Rules, except_game: str) -> Job[Records | None]:
        """Return a job that reads a player's records at a table, from every other game."""
        query = partial(Rounds(player).records, rules=rules, except_game=except_game)
        read = partial(self.journal.read, query)
        return self._jobs.submit(Lane.JOURNAL_READS, "Reading your records", read)

    def erase(self, reply: Callable[[str], None]) -> None:
        """Erase every player's rounds and practice. `reply` is told how it went, in a sentence."""

        def after_files(job: Job[str]) -> None:
            if job.result:
                reply(job.result)
            elif not job.failed:
                self._jobs.submit(Lane.JOURNAL_WRITES, job.doing, self.journal.erase, after_journal)

        def after_journal(job: Job[str]) -> None:
            self.changes += 1
            reply(job.result or job.status)

        for service in self.context.services:
            service.forget_history()
        self._jobs.submit(Lane.FILES, "Erasing the journal", _erase_files, after_files)

    def forget_history(self) -> None:
        self._outbox.discard()
        self.erasures += 1

    def use_spare_time(self) -> None:
        while self._for_spare_time:
            self._for_spare_time.popleft()()
        if self.context.now >= self._retry_at:
            self._retry_at = inf
            self._take_waiting()
        if self._may_have_unvalued and not self._is_valuing:
            self._may_have_unvalued, self._is_valuing = False, True
            work = partial(self._value_stored, self.context.settings.counting)
            self._jobs.submit(Lane.SLOW, _VALUING, work, self._after_valuing)

    def close(self) -> None:
        self.journal.close()  # this interrupts any read, check or migration
        self._jobs.finish(Lane.JOURNAL_WRITES)

    def _take_waiting(self) -> None:
        work = self.journal.take_waiting
        self._jobs.submit(Lane.JOURNAL_WRITES, "Writing the journal", work, self._after_writing)

    def _after_writing(self, job: Job[bool]) -> None:
        if job.result:
            self._may_have_unvalued = True
            self.changes += 1
        else:
            self._retry_at = self.context.now + _RETRY_SECONDS

    def _value_stored(self, counting: Counting | None) -> tuple[int, bool]:
        """Value stored rounds for a moment, in the background.

        `counting` stands in where an old round has not recorded how its player counted. Return
        how many were valued, and whether the journal then refused to be written.
        """
        valued, end = 0, time.monotonic() + _BATCH_SECONDS
        while (not valued or time.monotonic() < end) and (stored := self.journal.read(unvalued)):
            entry, valuation = playable(stored), Valuation(0, [])
            try:
                if entry:
                    valuation = self._value(entry.round, entry.judged_by(counting))
            finally:  # a round that cannot be valued must not hold up the rest
                is_stored = self.journal.store(stored, valuation)
            if not is_stored:
                return valued, True
            valued += 1
        return valued, False

    def _after_valuing(self, job: Job[tuple[int, bool]]) -> None:
        self._is_valuing = False
        valued, is_refused = job.result or (0, True)
        self.changes += valued
        if is_refused:
            self._retry_at = self.context.now + _RETRY_SECONDS
        elif valued:
            self._may_have_unvalued = True


def _erase_files() -> str:
    """Delete the waiting rounds and the practice files. Return what went wrong, or ""."""
    try:
        waiting.erase()
        notebook.erase()
    except OSError as error:
        return f"The journal could not be erased: {trouble(error)}."
    return ""
