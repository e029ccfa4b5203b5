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
        self._asked_at, self._changes = self._context.now, self._log.changes
        self._job = self._context.workers.journal.ask(self._read)

    def _read(self) -> Found:
        found = self._log.journal.read(self._query)
        return self._nothing if found is None else found

    def update(self) -> None:
        """As the journal changes, the question is asked again now and then."""
        if self._job.answer is not None:
            self.found = self._job.answer
            due = self._context.now - self._asked_at > _REFRESH_SECONDS or not self._log.busy
            if due and self._changes != self._log.changes:
                self._ask()
