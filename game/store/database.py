"""This module opens the journal's SQLite file, whatever state it is in and wherever it lies."""

import shutil
import sqlite3
import time
from collections.abc import Iterator
from contextlib import closing, contextmanager, suppress
from pathlib import Path, PurePath
from tempfile import TemporaryDirectory
from threading import Lock
from typing import Any
from weakref import WeakSet

from game.store import schema
from game.store.home import FULL, READ_ONLY, home, set_aside, trouble
from game.store.schema import DamagedJournal, NewerJournal

#: A journal in a bad state can raise any of these. SQLite quotes damaged text in its own errors.
FAULTS = (sqlite3.Error, OSError, UnicodeDecodeError)

#: A read waits this many seconds for another program's lock.
_READ_PATIENCE = 2
#: A write waits only this many seconds, because it is tried again later.
_WRITE_PATIENCE = 0.25
#: SQLite's write-ahead log and rollback journal have these endings after the file's name.
_LOG_SUFFIXES = ("-wal", "-journal")
#: A log that a migration has swollen is cut back to this size.
_LOG_LIMIT_BYTES = 8 * 2**20
#: A copy can be interrupted each time that it has taken this many pages.
_PAGES_PER_COPY_STEP = 2000
_CLOSING = "the game is closing"
_LOCKED = "another program has locked it"
#: These result codes mean that the trouble lies outside the file's content.
_CAUSES = {
    sqlite3.SQLITE_INTERRUPT: _CLOSING,
    sqlite3.SQLITE_BUSY: _LOCKED,
    sqlite3.SQLITE_LOCKED: _LOCKED,
    sqlite3.SQLITE_PROTOCOL: _LOCKED,
    sqlite3.SQLITE_FULL: FULL,
    sqlite3.SQLITE_READONLY: "it is read-only",
    sqlite3.SQLITE_PERM: READ_ONLY,
    sqlite3.SQLITE_CANTOPEN: "its file cannot be opened",
    sqlite3.SQLITE_IOERR: "the disk reports an error",
    sqlite3.SQLITE_NOMEM: "there is not enough memory",
}


class Interrupted(sqlite3.OperationalError):
    """This is raised for work on the journal that is given up because the game is closing."""

    sqlite_errorcode = sqlite3.SQLITE_INTERRUPT


def journal_path() -> Path:
    """Return where the journal is in the user's folder. The file may not exist yet."""
    return home() / "journal.sqlite3"


def _result_code(error: Exception) -> int:
    """Return SQLite's primary result code, or 0 for an error that is not SQLite's."""
    return getattr(error, "sqlite_errorcode", 0) & 0xFF


def outside_cause(error: Exception) -> str | None:
    """Return a clause such as "the disk is full", or None if the error may come from damage."""
    if isinstance(error, OSError):
        return trouble(error)
    return str(error) if isinstance(error, NewerJournal) else _CAUSES.get(_result_code(error))


def uri_of(path: PurePath) -> str:
    """Return SQLite's URI for an absolute path. A network share goes after an empty host."""
    uri = path.as_uri()
    return uri if uri.startswith("file:///") else uri.replace("file://", "file:////", 1)


def is_on_network(path: PurePath) -> bool:
    """Return whether a path is on a network share. Only a Windows path shows that."""
    return path.drive.startswith("\\\\") and not path.drive.endswith(":")


class _Connection(sqlite3.Connection):
    """This connection stays interrupted, and may be interrupted while another thread closes it."""

    _closing = Lock()
    _closed = False
    _interrupted = False

    def execute(self, sql: str, parameters: Any = (), /) -> sqlite3.Cursor:
        if self._interrupted:
            raise Interrupted(_CLOSING)
        return super().execute(sql, parameters)

    def close(self) -> None:
        with self._closing, suppress(sqlite3.Error):
            self._closed = True
            # A new statement clears SQLite's own interrupt flag. If that stayed set, closing
            # would leave the latest rounds in the log instead of moving them into the file.
            super().execute("SELECT 1").fetchall()
        super().close()

    def interrupt(self) -> None:
        self._interrupted = True
        with self._closing:
            if not self._closed:
                super().interrupt()


class JournalFile:
    """This opens connections to the journal's file, and can interrupt them from any thread."""

    def __init__(self) -> None:
        self.path = journal_path()
        self.interrupted = False
        self._connections: WeakSet[sqlite3.Connection] = WeakSet()
        self._connections_lock = Lock()

    def interrupt(self) -> None:
        """Abort the statements that are running, and refuse to open any more connections."""
        with self._connections_lock:
            self.interrupted = True
            for connection in self._connections:
                connection.interrupt()

    def identity(self) -> int | None:
        """Return a number that changes if the file is replaced, or None if there is no file."""
        return self.path.stat().st_ino if self.path.exists() else None

    def check_header(self) -> None:
        """Raise DamagedJournal if the file's header would make SQLite treat it as read-only.

        Call it only while this process has no connection to the file: on POSIX, closing any
        handle on a file drops all the locks that the process has on it, SQLite's included.
        """
        if self.path.exists():
            with self.path.open("rb") as file:
                format_versions = file.read(20)[18:]
            if not set(format_versions) <= {1, 2}:
                raise DamagedJournal("it is not a journal")

    def version(self) -> int:
        """Return the file's format version, or 0 if there is no journal yet."""
        if not self.path.exists():
            return 0
        database, version = self._open_read_only()
        database.close()
        return version

    def open_to_read(self, *, any_version: bool = False) -> sqlite3.Connection | None:
        """Return a connection that cannot change the file, or None if there is no journal yet.

        An old journal is copied and the copy is migrated, unless `any_version` says that the
        caller reads only what every version has.
        """
        if not self.path.exists():
            return None
        database, version = self._open_read_only()
        if not version:
            database.close()
            return None
        if schema.is_old(version) and not any_version:
            database = self._private_copy(database)
            with _closed_on_error(database):
                schema.migrate(database)
        return database

    def open_to_write(self, *, any_version: bool = False) -> sqlite3.Connection:
        """Return a connection that can write, after making or migrating the journal.

        With `any_version` the file is left at the version that it has.
        """
        self.version()  # this raises for a newer or foreign file, which must not be written to
        self.path.parent.mkdir(parents=True, exist_ok=True)
        database = self._connect(self.path, _WRITE_PATIENCE)
        with _closed_on_error(database):
            _choose_log(database, on_network=is_on_network(self.path.resolve()))
            if not any_version:
                schema.migrate(database)
        return database

    def check_content(self) -> None:
        """Read the whole file, and raise one of `FAULTS` if it is damaged or cannot be read."""
        if self.path.exists():
            database, version = self._open_read_only()
            with closing(database):
                if version:
                    schema.check(database, version)

    def set_aside(self) -> Path:
        """Rename a damaged journal together with its logs, and return its new path."""
        kept = set_aside(self.path)
        for suffix in (*_LOG_SUFFIXES, "-shm"):
            with suppress(FileNotFoundError):
                Path(f"{self.path}{suffix}").rename(f"{kept}{suffix}")
        return kept

    def _raise_if_interrupted(self) -> None:
        if self.interrupted:
            raise Interrupted(_CLOSING)

    def _connect(self, target: Path | str, patience: float = _READ_PATIENCE) -> sqlite3.Connection:
        """Connect to a path, or to a URI if `target` is a string."""
        self._raise_if_interrupted()
        database = sqlite3.connect(
            target,
            timeout=patience,
            uri=isinstance(target, str),
            check_same_thread=False,
            factory=_Connection,
        )
        database.text_factory = lambda text: text.decode(errors="replace")
        with self._connections_lock:
            self._connections.add(database)
        return database

    def _private_copy(self, database: sqlite3.Connection) -> sqlite3.Connection:
        """Close `database`, and return a temporary copy that SQLite deletes when it is closed."""
        with closing(database):
            copy = self._connect("")
            with _closed_on_error(copy):
                database.backup(
                    copy,
                    pages=_PAGES_PER_COPY_STEP,
                    progress=lambda *_: self._raise_if_interrupted(),
                )
        return copy

    def _open_read_only(self) -> tuple[sqlite3.Connection, int]:
        """Return a connection that cannot change the file, and the file's version."""
        uri = uri_of(self.path.absolute())
        try:
            return _with_version(self._connect(f"{uri}?mode=ro"))
        except sqlite3.Error as error:
            no_lock_files = sqlite3.SQLITE_READONLY, sqlite3.SQLITE_CANTOPEN, sqlite3.SQLITE_IOERR
            if _result_code(error) not in no_lock_files:
                raise
        # SQLite cannot make its lock files here. It can do without, but then it ignores the log.
        logs = [Path(f"{self.path}{suffix}") for suffix in _LOG_SUFFIXES]
        logs = [log for log in logs if log.exists() and log.stat().st_size]
        if not logs:
            return _with_version(self._connect(f"{uri}?immutable=1"))
        with TemporaryDirectory() as folder:
            for original in (self.path, *logs):
                shutil.copyfile(original, Path(folder, original.name))
            return _with_version(self._private_copy(self._connect(Path(folder, self.path.name))))


@contextmanager
def _closed_on_error(database: sqlite3.Connection) -> Iterator[None]:
    try:
        yield
    except BaseException:
        database.close()
        raise


def _with_version(database: sqlite3.Connection) -> tuple[sqlite3.Connection, int]:
    """Return a connection with its journal's version, or close it and raise if it has none."""
    with _closed_on_error(database), database:
        database.execute("BEGIN")  # or another game might set it up between two looks
        return database, schema.version_of(database)


def _choose_log(database: sqlite3.Connection, on_network: bool) -> None:
    """Switch to a write-ahead log, or to a rollback journal on a network share.

    A write-ahead log is quick and waits for no reader, but two computers cannot share one.
    """
    for _ in range(20):  # SQLite does not wait by itself if another game is doing the same
        try:
            database.execute(f"PRAGMA journal_mode = {'DELETE' if on_network else 'WAL'}")
            break
        except sqlite3.OperationalError as error:
            if _result_code(error) != sqlite3.SQLITE_BUSY:
                raise
            time.sleep(0.02)
    database.execute("PRAGMA synchronous = NORMAL")
    database.execute(f"PRAGMA journal_size_limit = {_LOG_LIMIT_BYTES}")
