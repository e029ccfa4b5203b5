"""Records each round and has it valued. All of it is done by workers, so no frame waits."""

import time
from collections import deque
from collections.abc import Callable
from functools import lru_cache, partial
from math import inf

from game import Rules
from game.counting.choices import Counting
from game.record import Round
from game.review.ledger import Valuation, value_round
from game.review.records import Records
from game.review.story import Story
from game.store import notebook, waiting
from game.store.home import trouble
from game.store.journal import Journal
from game.store.queries import Rounds, unvalued
from game.store.rows import NewRound, playable
from scenes.core.worker import Job, Workers

# How long one job may keep the worker, so that a backlog lets other questions through.
_SHIFT_SECONDS = 0.1
_RETRY_SECONDS = 1


class RoundLog:
    """A round goes from memory to a file of its own, and from there into the journal."""

    def __init__(
        self, workers: Workers, tell: Callable[[str], None], counting: Callable[[], Counting | None]
    ) -> None:
        self.journal = Journal(tell)
        #: Grows as the journal changes, so that open windows know to read it again.
        self.changes = 0
        self._workers, self._tell = workers, tell
        #: How often it has been erased, so that what was read from it can be forgotten.
        self.erasures = 0
        self._to_value: deque[tuple[Story, Round]] = deque()
        self._unsaved: deque[NewRound] = deque()
        # A round is wanted twice: for this game's ledger, and for the journal.
        self._valued = lru_cache(maxsize=32)(lambda played, counting: value_round(played, counting))
        # A round is marked by how the player counted when it was played, while that is known.
        self._counting = lru_cache(maxsize=256)(lambda played: counting())
        self._started = self._stuck = self._backlog = self._working = False
        self._retry_at = inf

    def record(self, player: str, played: Round) -> None:
        """Put a round in the journal."""
        self._start()
        self._counting(played)
        self._unsaved.append(NewRound.of(player, played))
        self._workers.files.ask(self._save)

    def count(self, played: Round, story: Story) -> None:
        """Put a round in a game's story."""
        self._counting(played)
        story.add(played)
        self._to_value.append((story, played))

    def records(self, player: str, rules: Rules) -> Job[Records]:
        """As they stand before the next round."""
        self._start()
        query = partial(Rounds(player).records, rules=rules)
        return self._workers.journal.ask(lambda: self.journal.read(query) or Records())

    def erase(self, answer: Callable[[str], None]) -> None:
        def erase_journal() -> None:
            answer(self.journal.erase())
            self.changes += 1

        def erase_waiting() -> None:
            try:
                waiting.erase()
                notebook.erase()
            except OSError as error:
                answer(f"The journal could not be erased: {trouble(error)}.")
            else:
                self._workers.journal.ask(erase_journal)

        self._unsaved = deque()
        self.erasures += 1
        self._workers.files.ask(erase_waiting)

    @property
    def busy(self) -> bool:
        """Whether any figure is still to change."""
        return bool(self._to_value) or self._backlog or self._working

    def update(self, now: float) -> None:
        """Try again, now and then, to write what could not be written."""
        if self._stuck:
            self._stuck, self._retry_at = False, now + _RETRY_SECONDS
        elif now >= self._retry_at:
            self._retry_at = inf
            self._workers.files.ask(self._save)

    def work(self) -> None:
        """Start a shift of valuing, if there is any to do and none is going on."""
        self._start()
        if self.busy and not self._working:
            self._working = True
            self._workers.slow.ask(self._shift)

    def close(self) -> None:
        """Wait until every round is on the disk."""
        self._workers.files.ask(self._save)
        self._workers.files.wait()
        self._workers.journal.wait()
        self.journal.close()

    def _start(self) -> None:
        if not self._started:
            self._started = True
            self._workers.journal.ask(self.journal.inspect)
            self._workers.journal.ask(self._deliver)

    def _save(self) -> None:
        unsaved = self._unsaved
        try:
            while unsaved:
                waiting.keep(unsaved[0])
                unsaved.popleft()
        except OSError as error:
            self._tell(f"Rounds cannot be recorded: {trouble(error)}. You can play on.")
            self._stuck = True
        self._workers.journal.ask(self._deliver)

    def _deliver(self) -> None:
        if self.journal.take_waiting():
            self._backlog = True
            self.changes += 1
        else:
            self._stuck = True

    def _shift(self) -> None:
        try:
            end = time.monotonic() + _SHIFT_SECONDS
            while (self._to_value or self._backlog) and time.monotonic() < end:
                if self._to_value:
                    self._value_own(*self._to_value.popleft())
                else:
                    self._value_stored()
        finally:
            self._working = False

    def _value(self, played: Round) -> Valuation:
        return self._valued(played, self._counting(played))

    def _value_own(self, story: Story, played: Round) -> None:
        valuation = Valuation(0, [])
        try:
            valuation = self._value(played)
        finally:  # even a failure ends the wait
            story.add_values(played, valuation)

    def _value_stored(self) -> None:
        self._backlog = False
        if stored := self.journal.read(unvalued):
            entry, valuation = playable(stored), Valuation(0, [])
            try:
                valuation = self._value(entry.round) if entry else valuation
            finally:
                if self.journal.store(stored, valuation):
                    self._backlog = True
                    self.changes += 1
                else:
                    self._stuck = True
