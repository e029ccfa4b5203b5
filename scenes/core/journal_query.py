"""What a window reads from the journal. The window opens at once, and the figures follow."""

from collections.abc import Callable
from sqlite3 import Connection
from typing import Generic, TypeVar

from game.text import counted
from scenes.core.context import Context

Found = TypeVar("Found")
_REFRESH_SECONDS = 1


def still_valuing(rounds: int) -> str:
    return f"Still valuing {counted(rounds, 'round')}..." if rounds else ""


class JournalQuery(Generic[Found]):
    """`nothing` is the answer where there is no journal."""

    def __init__(
        self, context: Context, query: Callable[[Connection], Found], nothing: Found
    ) -> None:
        self._context, self._log, self._query, self._nothing = context, context.log, query, nothing
        #: The latest answer.
        self.found: Found | None = None
        self._ask()

    def _ask(self) -> None:
        self._job = self._context.quick_jobs.ask(self._read)
        self._asked_at, self._outdated = self._context.now, self._log.busy
        self._erasures = self._log.erasures

    def _read(self) -> Found:
        found = self._log.journal.read(self._query)
        return self._nothing if found is None else found

    def update(self) -> None:
        """While rounds are being valued, the question is asked again now and then."""
        if self._job.answer is not None:
            self.found = self._job.answer
            due = self._context.now - self._asked_at > _REFRESH_SECONDS or not self._log.busy
            if (self._outdated and due) or self._erasures != self._log.erasures:
                self._ask()
