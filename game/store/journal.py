"""Writing the journal. Whatever goes wrong, the game plays on."""

from collections.abc import Callable
from contextlib import suppress
from pathlib import Path
from sqlite3 import Connection
from threading import RLock
from typing import TypeVar

from game.coach.advice import cell_of
from game.moves import Move
from game.review.ledger import Valuation
from game.store import database, rows, waiting
from game.store.database import FAULTS, outside_cause

Result = TypeVar("Result")


class Journal:
    """Any thread may use it. It never raises: what the player should know goes to `tell`."""

    def __init__(self, tell: Callable[[str], None]) -> None:
        self._path, self._tell = database.journal_path(), tell
        self._lock = RLock()
        self._database: Connection | None = None
        self._file: int | None = None
        self._writable = self._closed = False

    def read(self, query: Callable[[Connection], Result]) -> Result | None:
        """What `query` finds, or None if there is no journal that can be read."""
        return self._told("The journal cannot be read: {}.", lambda: self._use(query, write=False))

    def inspect(self) -> None:
        """Look for damage now, before any round is added to a file that has some."""
        self._told("The journal cannot be read: {}.", self._set_aside_if_damaged)

    def take_waiting(self) -> bool:
        """Add the rounds that are waiting. Returns False if some still are."""

        def take() -> bool:
            while waiting.files() and not self._closed:
                for path in self._use(self._add_waiting, write=True) or ():
                    path.unlink(missing_ok=True)
            return True

        kept = "The journal cannot be written: {}. Your rounds are kept until it can."
        return bool(self._told(kept, take))

    def store(self, stored: rows.Stored, valuation: Valuation) -> bool:
        """Keep a round's values, unless another game has done so. Returns False on failure."""
        with suppress(*FAULTS):  # there is nothing to tell: it can be valued again
            return bool(self._use(lambda journal: _store(journal, stored, valuation), write=True))
        return False

    def erase(self) -> str:
        """Returns what became of it, as a sentence."""
        try:
            gone = not self._path.exists() or self._use(_wipe, write=True)
            for set_aside in self._path.parent.glob(f"{self._path.stem}-damaged*"):
                set_aside.unlink()
        except FAULTS as error:
            return f"The journal could not be erased: {outside_cause(error) or error}."
        if gone:
            return "The journal is erased."
        return (
            "The journal is not fully erased: its file keeps the rounds while another program "
            "is reading them. Close that program, and erase again."
        )

    def close(self) -> None:
        with self._lock:
            self._closed = True
            self._disconnect()

    def _add_waiting(self, journal: Connection) -> list[Path]:
        """Returns the files that can go once this is committed."""
        journal.execute("BEGIN IMMEDIATE")  # so that no other game takes the same files
        added = []
        for path in waiting.files()[: rows.RECENT]:
            try:
                row = waiting.load(path)
                if row and not (waiting.was_tried(path) and rows.is_recent(journal, row)):
                    path = waiting.mark_tried(path)
                    rows.insert(journal, row)
                added.append(path)
            except (ValueError, OverflowError):
                kept = path.rename(path.with_suffix(".damaged")).name
                self._tell(f"One round could not be put in the journal. It is kept as {kept}.")
        return added

    def _told(self, notice: str, action: Callable[[], Result]) -> Result | None:
        try:
            return action()
        except FAULTS as error:
            self._tell(notice.format(outside_cause(error) or error))
            return None

    def _use(self, work: Callable[[Connection], Result], write: bool) -> Result | None:
        with self._lock:
            try:
                return self._attempt(work, write)
            except Exception as error:  # damage can show as almost any error
                if outside_cause(error) or not self._set_aside_if_damaged():
                    raise
            return self._attempt(work, write)

    def _set_aside_if_damaged(self) -> bool:
        with self._lock:
            self._disconnect()
            if self._closed or not database.is_damaged(self._path):
                return False
            kept = database.set_journal_aside(self._path).name
        self._tell(f"The journal was damaged. It is kept as {kept}, and a new one begins.")
        return True

    def _attempt(self, work: Callable[[Connection], Result], write: bool) -> Result | None:
        if self._closed:
            return None
        # Another game may have set the file aside, or someone may have deleted it.
        if self._file_now() != self._file:
            self._disconnect()
        if write and not self._writable:
            self._disconnect()
            self._database, self._writable = database.open_to_write(self._path), True
        self._database = self._database or database.open_to_read(self._path)
        self._file = self._file_now()
        if not self._database:
            return None
        with self._database:
            return work(self._database)

    def _disconnect(self) -> None:
        if self._database:
            self._database.close()
        self._database, self._writable = None, False

    def _file_now(self) -> int | None:
        return self._path.stat().st_ino if self._path.exists() else None


def _wipe(journal: Connection) -> bool:
    """Returns False if a reader keeps the old pages from being overwritten."""
    for table in ("habits", "rounds", "tables"):
        journal.execute(f"DELETE FROM {table}")
    journal.commit()
    journal.execute("VACUUM")  # or the rounds would linger in the file's free pages
    busy, *_ = journal.execute("PRAGMA wal_checkpoint(TRUNCATE)").fetchone()
    return not busy


def _store(journal: Connection, stored: rows.Stored, valuation: Valuation) -> bool:
    # The number alone is not enough: the journal may be a new file, where it means another round.
    journal.execute("BEGIN IMMEDIATE")
    number, mistakes = stored[0], valuation.mistakes
    query = f"{rows.ENTRY} WHERE rounds.id = ? AND table_part ISNULL"
    if journal.execute(query, (number,)).fetchone() != stored:
        return True
    figures = valuation.table, valuation.decisions, sum(mistakes), max(mistakes, default=0)
    journal.execute(
        """UPDATE rounds SET table_part = ?, decisions = ?, mistakes = ?, worst = ?, advice = ?
        WHERE id = ?""",
        (*figures, rows.advice_text(valuation), number),
    )
    for (advice, _), cost in zip(valuation.moves, mistakes, strict=True):
        if Move.INSURE not in advice.view.legal_moves:  # insurance is on no chart
            shown, row = cell_of(advice.view)
            journal.execute(
                """INSERT INTO habits
                SELECT player, table_id, ?, ?, ?, ?, 1, ?, ? FROM rounds WHERE id = ? AND NOT staged
                ON CONFLICT (player, table_id, shown, soft, kind, number) DO UPDATE SET
                times = times + 1, bets = bets + excluded.bets, cents = cents + excluded.cents""",
                (*shown, *row, cost / advice.view.live_hands[0].bet, cost, number),
            )
    return True
