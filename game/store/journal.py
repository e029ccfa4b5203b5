"""This module gives the game its journal. Whatever goes wrong with the file, the game plays on."""

from collections.abc import Callable
from contextlib import ExitStack, closing
from functools import partial
from pathlib import Path
from sqlite3 import Connection
from threading import RLock
from typing import TypeVar

from game.review.ledger import Valuation
from game.store import schema, waiting, writes
from game.store.database import FAULTS, JournalFile, outside_cause
from game.store.rows import StoredRound

Result = TypeVar("Result")

_UNREADABLE = "The journal cannot be read: {}."
_UNWRITABLE = "The journal cannot be written: {}. Your rounds are kept until it can."
#: An interrupt misses a statement that has not begun, so `close` repeats it this often.
_INTERRUPT_SECONDS = 0.005


class Journal:
    """The journal is the file of every round played, which any thread may read and write.

    Trouble with the file is never raised: a sentence for the player is passed to `tell`, on the
    thread that met it. Reads have a connection of their own, so they do not wait for writes or
    for the check for damage. They wait only for an old journal to be migrated.
    """

    def __init__(self, tell: Callable[[str], None]) -> None:
        self._file = JournalFile()
        self._tell = tell
        # A thread that needs both locks takes the write lock first.
        self._write_lock = RLock()
        self._read_lock = RLock()
        self._writer: Connection | None = None
        self._reader: Connection | None = None
        # Each connection is to the file that had this identity when it was opened.
        self._writer_identity: int | None = None
        self._reader_identity: int | None = None
        self._checked = False

    def read(self, query: Callable[[Connection], Result]) -> Result | None:
        """Return what `query` finds, or None if there is no journal that can be read."""
        return self._telling(_UNREADABLE, partial(self._recovering, partial(self._read, query)))

    def inspect(self) -> None:
        """Check the whole file for damage, and migrate it if it is old. This can take a while.

        Call it before the first write, so that no round is added to a damaged file.
        """
        self._telling(_UNREADABLE, self._inspect)

    def take_waiting(self) -> bool:
        """Move the waiting rounds into the journal, and return whether all of them went."""

        def take() -> bool:
            while waiting.files():
                for path in self._recovering(partial(self._write, self._add_waiting)):
                    path.unlink(missing_ok=True)
            return True

        return bool(self._telling(_UNWRITABLE, take))

    def store(self, stored: StoredRound, valuation: Valuation) -> bool:
        """Store a round's valuation unless another game has, and return False if that fails."""
        add = partial(writes.add_valuation, stored=stored, valuation=valuation)
        try:
            self._recovering(partial(self._write, add))
        except FAULTS:  # there is nothing to tell: it can be valued again
            return False
        return True

    def erase(self) -> str:
        """Delete every round and any damaged copies, and return a sentence on how that went.

        Closing does not stop it, because a player who asks for it and quits expects it done.
        """
        path = self._file.path
        try:
            gone = self._recovering(self._wipe)
            for set_aside in path.parent.glob(f"{path.stem}-damaged*"):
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
        """Abandon any read, write, check or migration that is going on, and let go of the file.

        Nothing is lost: a write rolls back, and its rounds stay in their waiting files.
        """
        self._file.interrupt()
        with ExitStack() as held:
            for lock in (self._write_lock, self._read_lock):
                while not lock.acquire(timeout=_INTERRUPT_SECONDS):
                    self._file.interrupt()
                held.callback(lock.release)
            self._disconnect()

    def _telling(self, notice: str, action: Callable[[], Result]) -> Result | None:
        """Return what `action` does, or else None after telling `notice` with the cause in it."""
        try:
            return action()
        except FAULTS as error:
            if not self._file.interrupted:
                self._tell(notice.format(outside_cause(error) or error))
            return None

    def _recovering(self, action: Callable[[], Result]) -> Result:
        """Return what `action` does. If it fails on a damaged file, set that aside and retry."""
        identity = self._file.identity()
        try:
            return action()
        except Exception as error:  # damage can show as almost any error
            if outside_cause(error):
                raise
            # Another thread may have found the damage first, and set the file aside already.
            if not self._set_aside_if_damaged() and self._file.identity() == identity:
                raise
        return action()

    def _read(self, query: Callable[[Connection], Result]) -> Result | None:
        if not self._reader:
            self._migrate_if_old()
        with self._read_lock:
            # Another game may have set the file aside, or someone may have deleted it.
            identity = self._file.identity()
            if identity != self._reader_identity:
                self._close_reader()
            if not self._reader:
                self._reader, self._reader_identity = self._file.open_to_read(), identity
            if not self._reader:
                return None
            with self._reader:
                self._reader.execute("BEGIN")  # so that all its statements see the same rounds
                return query(self._reader)

    def _write(self, change: Callable[[Connection], Result]) -> Result:
        """Make a change in one transaction, and return what `change` does."""
        with self._write_lock:
            writer = self._connected_writer()
            with writer:
                return change(writer)

    def _connected_writer(self) -> Connection:
        """Return the writing connection, after making or migrating the journal if need be."""
        if not self._writer or self._file.identity() != self._writer_identity:
            self._disconnect_and_check_header()
            if not self._checked and schema.is_old(self._file.version()):
                self._set_aside_if_damaged()  # a damaged file is kept exactly as it is
            self._writer = self._file.open_to_write()
            self._writer_identity = self._file.identity()
            with self._read_lock:
                self._close_reader()  # it may be reading a copy from before the migration
        return self._writer

    def _inspect(self) -> None:
        with self._write_lock:
            if not self._checked:
                self._set_aside_if_damaged()
            self._recovering(self._migrate_if_old)

    def _migrate_if_old(self) -> None:
        """Migrate an old journal. If it is locked or read-only, leave reads to use a copy."""
        with self._read_lock:
            version = self._file.version()
        if schema.is_old(version):
            try:
                with self._write_lock:
                    self._connected_writer()
            except FAULTS as error:
                if not outside_cause(error):
                    raise

    def _wipe(self) -> bool:
        """Empty the journal through a connection that `close` does not interrupt."""
        with self._write_lock, self._read_lock:
            self._disconnect_and_check_header()
            file = JournalFile()
            if not file.path.exists():
                return True
            with closing(file.open_to_write(any_version=True)) as journal:
                return writes.wipe(journal)

    def _add_waiting(self, journal: Connection) -> list[Path]:
        """Add a batch of waiting rounds, and return the files to delete once it is committed."""
        journal.execute("BEGIN IMMEDIATE")  # so that no other game takes the same files
        added = []
        for path in waiting.files()[: waiting.BATCH]:
            try:
                new = waiting.load(path)
                if new and not (
                    waiting.was_tried(path) and waiting.is_in_journal(journal, new.row)
                ):
                    path = waiting.mark_tried(path)
                    writes.add_round(journal, new)
                added.append(path)
            except ValueError:
                kept = path.rename(path.with_suffix(".damaged")).name
                self._tell(f"One round could not be put in the journal. It is kept as {kept}.")
        return added

    def _set_aside_if_damaged(self) -> bool:
        """Check the whole file, and return whether it was damaged and has been set aside."""
        with self._write_lock:
            try:
                self._disconnect_and_check_header()
                self._file.check_content()
            except FAULTS as error:
                if outside_cause(error) or self._file.interrupted:
                    raise
            else:
                self._checked = True
                return False
            with self._read_lock:
                self._close_reader()
                kept = self._file.set_aside().name
        self._tell(f"The journal was damaged. It is kept as {kept}, and a new one begins.")
        return True

    def _disconnect_and_check_header(self) -> None:
        with self._read_lock:
            self._disconnect()
            self._file.check_header()

    def _disconnect(self) -> None:
        """Close both connections. The writer goes last, since only it can clear away the log."""
        self._close_reader()
        if self._writer:
            self._writer.close()
        self._writer = None

    def _close_reader(self) -> None:
        if self._reader:
            self._reader.close()
        self._reader = None
