"""Opening the journal's SQLite file, whatever state it is in and wherever it lies."""

import shutil
import sqlite3
import time
from contextlib import closing, suppress
from pathlib import Path, PurePath
from tempfile import TemporaryDirectory

from game.store import schema
from game.store.home import FULL, READ_ONLY, home, set_aside, trouble
from game.store.schema import DamagedJournal, NewerJournal

#: All that a journal in a bad state can raise. SQLite quotes damaged text in its own errors.
FAULTS = (sqlite3.Error, OSError, UnicodeDecodeError)

# Seconds to wait for a lock. A write is tried again later, so it need not wait long.
_READ_PATIENCE = 2
_WRITE_PATIENCE = 0.25
_LOGS = ("-wal", "-journal")
_LOCKED = "another program has locked it"
_CAUSES = {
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


def journal_path() -> Path:
    return home() / "journal.sqlite3"


def _code(error: Exception) -> int:
    """SQLite's primary result code, or 0 for an error that is not SQLite's."""
    return getattr(error, "sqlite_errorcode", 0) & 0xFF


def outside_cause(error: Exception) -> str | None:
    """What is wrong, as a clause, unless it may be the journal's own content."""
    if isinstance(error, OSError):
        return trouble(error)
    return str(error) if isinstance(error, NewerJournal) else _CAUSES.get(_code(error))


def uri_of(path: PurePath) -> str:
    """SQLite takes no host in a URI, so a network path goes after an empty one."""
    uri = path.as_uri()
    return uri if uri.startswith("file:///") else uri.replace("file://", "file:////", 1)


def _connect(target: Path | str, patience: float = _READ_PATIENCE) -> sqlite3.Connection:
    is_uri = isinstance(target, str)
    database = sqlite3.connect(target, timeout=patience, uri=is_uri, check_same_thread=False)
    database.text_factory = lambda text: text.decode(errors="replace")
    return database


def _with_version(database: sqlite3.Connection) -> tuple[sqlite3.Connection, int]:
    try:
        with database:
            database.execute("BEGIN")  # or another game might set it up between two looks
            return database, schema.version_of(database)
    except BaseException:
        database.close()
        raise


def _private_copy(database: sqlite3.Connection) -> sqlite3.Connection:
    """SQLite deletes it when it is closed."""
    with closing(database):
        database.backup(copy := _connect(""))
    return copy


def _look(path: Path) -> tuple[sqlite3.Connection, int]:
    """A connection that cannot change the file, and the file's version."""
    with path.open("rb") as file:
        # SQLite takes any other value in these two bytes to mean "read-only", for good.
        if not set(file.read(20)[18:]) <= {1, 2}:
            raise DamagedJournal("it is not a journal")
    uri = uri_of(path.absolute())
    try:
        return _with_version(_connect(f"{uri}?mode=ro"))
    except sqlite3.Error as error:
        if _code(error) not in (
            sqlite3.SQLITE_READONLY,
            sqlite3.SQLITE_CANTOPEN,
            sqlite3.SQLITE_IOERR,
        ):
            raise
    # SQLite cannot make its lock files here. It can do without, but then it ignores the log.
    logs = [log for end in _LOGS if (log := Path(f"{path}{end}")).exists() and log.stat().st_size]
    if not logs:
        return _with_version(_connect(f"{uri}?immutable=1"))
    with TemporaryDirectory() as folder:
        for original in (path, *logs):
            shutil.copyfile(original, Path(folder, original.name))
        return _with_version(_private_copy(_connect(Path(folder, path.name))))


def open_to_read(path: Path) -> sqlite3.Connection | None:
    """None if there is no journal yet. The file is not changed: an old one is read from a copy."""
    if not path.exists():
        return None
    database, version = _look(path)
    if not version:
        database.close()
        return None
    if version < len(schema.MIGRATIONS):
        schema.migrate(database := _private_copy(database))
    return database


def open_to_write(path: Path) -> sqlite3.Connection:
    if path.exists():  # so that a newer or damaged file is never written to
        _look(path)[0].close()
    path.parent.mkdir(parents=True, exist_ok=True)
    database = _connect(path, _WRITE_PATIENCE)
    try:
        _choose_log(database, on_network=is_on_network(path.resolve()))
        schema.migrate(database)
    except BaseException:
        database.close()
        raise
    return database


def is_on_network(path: PurePath) -> bool:
    """Only Windows tells, by a drive such as `\\\\server\\share`."""
    return path.drive.startswith("\\\\") and not path.drive.endswith(":")


def _choose_log(database: sqlite3.Connection, on_network: bool) -> None:
    """A write-ahead log is quick and waits for no reader, but two computers cannot share one."""
    for _ in range(20):  # SQLite does not wait by itself if another game is doing the same
        try:
            database.execute(f"PRAGMA journal_mode = {'DELETE' if on_network else 'WAL'}")
            break
        except sqlite3.OperationalError as error:
            if _code(error) != sqlite3.SQLITE_BUSY:
                raise
            time.sleep(0.02)
    database.execute("PRAGMA synchronous = NORMAL")


def is_damaged(path: Path) -> bool:
    """A fault that lies outside the file is raised."""
    try:
        if path.exists():
            database, version = _look(path)
            with closing(database):
                if version:
                    schema.check(database)
    except FAULTS as error:
        if outside_cause(error):
            raise
        return True
    return False


def set_journal_aside(path: Path) -> Path:
    """Move a damaged journal, with its log."""
    kept = set_aside(path)
    for suffix in (*_LOGS, "-shm"):
        with suppress(FileNotFoundError):
            Path(f"{path}{suffix}").rename(f"{kept}{suffix}")
    return kept
