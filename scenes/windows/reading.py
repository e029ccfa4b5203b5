"""What a window reads from the journal. The window opens at once, and the figures follow."""

from __future__ import annotations

from collections.abc import Callable
from sqlite3 import Connection
from typing import TYPE_CHECKING, Generic, TypeVar

from game.text import counted

if TYPE_CHECKING:
    from scenes.app import App

Found = TypeVar("Found")
_REFRESH_SECONDS = 1


def still_valuing(rounds: int) -> str:
    return f"Still valuing {counted(rounds, 'round')}..." if rounds else ""


class Reading(Generic[Found]):
    """`nothing` is the answer where there is no journal."""

    def __init__(self, app: App, query: Callable[[Connection], Found], nothing: Found) -> None:
        self._app, self._query, self._nothing = app, query, nothing
        self._found: Found | None = None
        self._ask()

    def _ask(self) -> None:
        books = self._app.books
        self._job = self._app.answers.ask(self._read)
        self._asked_at, self._outdated = self._app.now, books.busy
        self._erasures = books.erasures

    def _read(self) -> Found:
        found = self._app.books.journal.read(self._query)
        return self._nothing if found is None else found

    @property
    def found(self) -> Found | None:
        """The latest answer. While rounds are being valued, it is asked for again now and then."""
        if self._job.answer is not None:
            self._found = self._job.answer
            due = self._app.now - self._asked_at > _REFRESH_SECONDS or not self._app.books.busy
            if (self._outdated and due) or self._erasures != self._app.books.erasures:
                self._ask()
        return self._found
