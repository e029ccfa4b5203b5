"""The journal's SQLite file: its format, and opening it whatever state it is in."""

import sqlite3
import time
from contextlib import suppress
from pathlib import Path

from game.errors import BadInput
from game.store.home import home, set_aside

VERSION = 1

# A file is known for a journal by these very statements, so changing one makes a new version.
_SCHEMA = (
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


def _is_set_up(database: sqlite3.Connection) -> bool:
    """False for an empty database. One that is neither empty nor ours is an error."""
    query = "SELECT user_version, sql FROM pragma_user_version LEFT JOIN sqlite_master"
    versions, statements = zip(*database.execute(query), strict=True)
    if versions[0] > VERSION:
        raise NewerJournal
    found = {"".join(statement.split()) for statement in statements if statement}
    ours = {"".join(statement.split()) for statement in _SCHEMA}
    if found and not (versions[0] == VERSION and ours <= found):
        raise DamagedJournal("it is not a journal")
    return bool(found)


def open_to_read(path: Path) -> sqlite3.Connection | None:
    """None if there is no journal yet. The file is not changed."""
    if not path.exists():
        return None
    # In a read-only folder SQLite cannot make its lock files, and has to be told to do without.
    for options in ("mode=ro", "immutable=1"):
        uri = f"{path.absolute().as_uri()}?{options}"
        database = sqlite3.connect(uri, timeout=_PATIENCE, uri=True, check_same_thread=False)
        try:
            if _is_set_up(database):
                return database
        except (sqlite3.Error, NewerJournal) as error:
            database.close()
            if options == "mode=ro" and _is_read_only(error):
                continue
            raise
        database.close()
        break
    return None


def _is_read_only(error: Exception) -> bool:
    return _code(error) in (sqlite3.SQLITE_READONLY, sqlite3.SQLITE_CANTOPEN, sqlite3.SQLITE_IOERR)


def open_to_write(path: Path) -> sqlite3.Connection:
    if probe := open_to_read(path):  # so that a newer or damaged file is never written to
        probe.close()
    path.parent.mkdir(parents=True, exist_ok=True)
    database = sqlite3.connect(path, timeout=_PATIENCE, check_same_thread=False)
    try:
        _use_log(database)
        with database:
            database.execute("BEGIN IMMEDIATE")
            if not _is_set_up(database):
                for statement in (*_SCHEMA, f"PRAGMA user_version = {VERSION}"):
                    database.execute(statement)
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
