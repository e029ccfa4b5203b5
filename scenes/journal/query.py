"""This module reads stored figures for a window, which opens at once and gets them later."""

from collections.abc import Callable
from functools import partial
from sqlite3 import Connection
from typing import Generic, TypeVar

from game.text import counted
from scenes.core.context import Context
from scenes.core.jobs import Job, Lane
from scenes.journal.round_log import RoundLog

Found = TypeVar("Found")

#: While the journal keeps changing, a query is run again no oftener than this.
_REFRESH_SECONDS = 1


def still_going_over(rounds: int) -> str:
    """Return a line on how many rounds have yet to be valued, or "" if there are none."""
    return f"Still going over {counted(rounds, 'round')}..." if rounds else ""


class StoredQuery(Generic[Found]):
    """This calls `read` in the background, and again when the journal changes or is erased.

    `nothing` is the answer to give where `read` returns None.
    """

    def __init__(
        self, context: Context, lane: Lane, read: Callable[[], Found | None], nothing: Found
    ) -> None:
        self._context, self._lane, self._read, self._nothing = context, lane, read, nothing
        self._log = context.service(RoundLog)
        #: The latest answer, or None until the first has come.
        self.found: Found | None = None
        self._ask()

    @property
    def status(self) -> str:
        """Return the words to show while `found` is None."""
        return self._job.status

    def update(self) -> None:
        """Ask again if the journal has changed since the last answer."""
        is_due = self._context.now - self._asked_at > _REFRESH_SECONDS or not self._log.busy
        if self._job.done and is_due and self._changes != self._log.changes:
            self._ask()

    def _ask(self) -> None:
        self._asked_at, self._changes = self._context.now, self._log.changes
        self._job = self._context.jobs.submit(
            self._lane, "Reading the journal", self._read, self._take_answer
        )

    def _take_answer(self, job: Job[Found | None]) -> None:
        if not job.failed:
            self.found = self._nothing if job.result is None else job.result


class JournalQuery(StoredQuery[Found]):
    """This runs a query on the journal. `nothing` is the answer where there is no journal."""

    def __init__(
        self, context: Context, query: Callable[[Connection], Found], nothing: Found
    ) -> None:
        read = partial(context.service(RoundLog).journal.read, query)
        super().__init__(context, Lane.JOURNAL_READS, read, nothing)
