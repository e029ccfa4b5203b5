"""The journal's SQLite file: its format, and opening it whatever state it is in."""

import sqlite3
import time
from contextlib import closing, suppress
from pathlib import Path

from game.errors import BadInput
from game.store.home import home, set_aside

_FIRST = (
    "CREATE TABLE tables (id INTEGER PRIMARY KEY, fields TEXT NOT NULL UNIQUE)",
    """CREATE TABLE rounds (
        id INTEGER PRIMARY KEY AUTOINCREMENT,
        time INTEGER NOT NULL,
        player TEXT NOT NULL COLLATE NOCASE,
        table_id INTEGER NOT NULL REFERENCES tables,
        cash_before INTEGER NOT NULL,
        discards TEXT NOT NULL,
        cards TEXT NOT NULL,
        moves TEXT NOT NULL,
        net INTEGER NOT NULL,
        hands INTEGER NOT NULL,
        staged INTEGER NOT NULL,
        table_part REAL,
        decisions REAL,
        mistakes REAL,
        worst REAL,
        advice TEXT
    )""",
    """CREATE TABLE habits (
        player TEXT NOT NULL COLLATE NOCASE,
        table_id INTEGER NOT NULL REFERENCES tables,
        shown INTEGER NOT NULL,
        soft INTEGER NOT NULL,
        kind TEXT NOT NULL,
        number INTEGER NOT NULL,
        times INTEGER NOT NULL,
        bets REAL NOT NULL,
        cents REAL NOT NULL,
        PRIMARY KEY (player, table_id, shown, soft, kind, number)
    ) WITHOUT ROWID""",
    # The first index holds every figure that is summed, so no sum has to read the rounds.
    """CREATE INDEX figures
        ON rounds (player, id, net, table_part, decisions, mistakes, hands, staged)""",
    "CREATE INDEX costliest ON rounds (player, worst)",
    "CREATE INDEX unvalued ON rounds (id) WHERE table_part IS NULL",
)
#: The statements that lead to each version from the one before. A file is known for a journal by
#: what they make, so a released step never changes: add one.
MIGRATIONS: list[tuple[str, ...]] = [_FIRST]
_PATIENCE = 2  # seconds to wait for another game to finish writing


class NewerJournal(BadInput):
    def __init__(self) -> None:
        super().__init__(
            "The journal is from a newer version of the game. It is left alone, "
            "so this version is not recording."
        )


class DamagedJournal(sqlite3.DatabaseError):
    """A database, but not as we wrote it."""


def journal_path() -> Path:
    return home() / "journal.sqlite3"


def _code(error: Exception) -> int:
    """SQLite's primary result code, or 0 for an error that is not SQLite's."""
    return getattr(error, "sqlite_errorcode", 0) & 0xFF


def is_damage(error: Exception) -> bool:
    unreadable = _code(error) in (sqlite3.SQLITE_CORRUPT, sqlite3.SQLITE_NOTADB)
    return unreadable or isinstance(error, DamagedJournal)


def _schema(database: sqlite3.Connection) -> set[str]:
    statements = database.execute("SELECT sql FROM sqlite_master WHERE sql NOTNULL")
    return {"".join(statement.split()) for (statement,) in statements}


def _version(database: sqlite3.Connection) -> int:
    """0 for an empty database. One that is neither empty nor ours is an error."""
    version: int = database.execute("PRAGMA user_version").fetchone()[0]
    if version > len(MIGRATIONS):
        raise NewerJournal
    with closing(sqlite3.connect(":memory:")) as model:
        _run(model, MIGRATIONS[:version])
        found, ours = _schema(database), _schema(model)
    if not ours <= found or (found and version < 1):
        raise DamagedJournal("it is not a journal")
    return version


def _run(database: sqlite3.Connection, migrations: list[tuple[str, ...]]) -> None:
    for statements in migrations:
        for statement in statements:
            database.execute(statement)


def _migrate(database: sqlite3.Connection) -> None:
    """In one transaction, so that a kill in the middle leaves the journal as it was."""
    with database:
        database.execute("BEGIN IMMEDIATE")
        if steps := MIGRATIONS[_version(database) :]:
            _run(database, [*steps, (f"PRAGMA user_version = {len(MIGRATIONS)}",)])


def _connect_to_read(path: Path) -> tuple[sqlite3.Connection, int]:
    # In a read-only folder SQLite cannot make its lock files, and has to be told to do without.
    for options in ("mode=ro", "immutable=1"):
        uri = f"{path.absolute().as_uri()}?{options}"
        database = sqlite3.connect(uri, timeout=_PATIENCE, uri=True, check_same_thread=False)
        try:
            with database:
                database.execute("BEGIN")  # or another game might set it up between two looks
                return database, _version(database)
        except (sqlite3.Error, NewerJournal) as error:
            database.close()
            if options != "mode=ro" or not _is_read_only(error):
                raise
    raise AssertionError


def open_to_read(path: Path) -> sqlite3.Connection | None:
    """None if there is no journal yet. The file is not changed: an old one is read from a copy."""
    if not path.exists():
        return None
    database, version = _connect_to_read(path)
    if version == len(MIGRATIONS):
        return database
    with closing(database):
        if not version:
            return None
        database.backup(copy := sqlite3.connect("", check_same_thread=False))
    _migrate(copy)
    return copy


def _is_read_only(error: Exception) -> bool:
    return _code(error) in (sqlite3.SQLITE_READONLY, sqlite3.SQLITE_CANTOPEN, sqlite3.SQLITE_IOERR)


def open_to_write(path: Path) -> sqlite3.Connection:
    if path.exists():  # so that a newer or damaged file is never written to
        _connect_to_read(path)[0].close()
    path.parent.mkdir(parents=True, exist_ok=True)
    database = sqlite3.connect(path, timeout=_PATIENCE, check_same_thread=False)
    try:
        _use_log(database)
        _migrate(database)
    except BaseException:
        database.close()
        raise
    return database


def _use_log(database: sqlite3.Connection) -> None:
    """With a write-ahead log a commit is quick, survives a kill, and waits for no reader."""
    for _ in range(20):  # SQLite does not wait by itself if another game is doing the same
        try:
            database.execute("PRAGMA journal_mode = WAL")
            break
        except sqlite3.OperationalError as error:
            if _code(error) != sqlite3.SQLITE_BUSY:
                raise
            time.sleep(0.02)
    database.execute("PRAGMA synchronous = NORMAL")


def set_journal_aside(path: Path) -> Path:
    """Move a damaged journal, with its log."""
    kept = set_aside(path)
    for suffix in ("-wal", "-shm"):
        with suppress(FileNotFoundError):
            Path(f"{path}{suffix}").rename(f"{kept}{suffix}")
    return kept
