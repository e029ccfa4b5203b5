"""The journal's format, the way from each version to the next, and how damage is told."""

import json
import sqlite3
from contextlib import closing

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

# A row like these cannot be read. No check can notice every changed letter or figure.
_BAD_ROUND = """SELECT 1 FROM rounds WHERE time NOT BETWEEN 0 AND 1e10
    OR typeof(time + cash_before + net + hands + staged) != 'integer'
    OR typeof(player) || typeof(cards) || typeof(moves) != 'texttexttext'
    OR table_id NOT IN (SELECT id FROM tables)"""
_BAD_COUNTER = "SELECT 1 FROM sqlite_sequence WHERE seq NOT BETWEEN 0 AND 1e15"
# About 90,000 rounds. A larger journal gets a check that is ten times as quick.
_FULLY_CHECKED_BYTES = 32 * 2**20


class NewerJournal(sqlite3.DatabaseError):
    def __init__(self) -> None:
        super().__init__("it is from a newer version of the game, and is left alone")


class DamagedJournal(sqlite3.DatabaseError):
    """A database, but not as we wrote it."""


def _statements(database: sqlite3.Connection) -> set[str]:
    statements = database.execute("SELECT sql FROM sqlite_master WHERE sql NOTNULL")
    return {"".join(str(statement).split()) for (statement,) in statements}


def _run(database: sqlite3.Connection, migrations: list[tuple[str, ...]]) -> None:
    for statements in migrations:
        for statement in statements:
            database.execute(statement)


def _made_by(version: int) -> set[str]:
    with closing(sqlite3.connect(":memory:")) as model:
        _run(model, MIGRATIONS[:version])
        return _statements(model)


def version_of(database: sqlite3.Connection) -> int:
    """0 for an empty database. One that is neither empty nor ours is an error."""
    version: int = database.execute("PRAGMA user_version").fetchone()[0]
    found, latest = _statements(database), len(MIGRATIONS)
    if version > latest:
        # One bit away from ours, and too far ahead to be a release that changed no table.
        flipped = (version ^ latest).bit_count() == 1 and version > latest + 8
        if not (flipped and found == _made_by(latest)):
            raise NewerJournal
    elif (version > 0 and _made_by(version) <= found) or not (version or found):
        return version
    raise DamagedJournal("it is not a journal")


def migrate(database: sqlite3.Connection) -> None:
    """In one transaction, so that a kill in the middle leaves the journal as it was."""
    with database:
        database.execute("BEGIN IMMEDIATE")
        if steps := MIGRATIONS[version_of(database) :]:
            _run(database, [*steps, (f"PRAGMA user_version = {len(MIGRATIONS)}",)])


def check(database: sqlite3.Connection) -> None:
    """Read the whole journal, and raise if it is damaged."""
    (size,) = database.execute(
        "SELECT page_count * page_size FROM pragma_page_count, pragma_page_size"
    ).fetchone()
    pragma = "integrity_check" if size <= _FULLY_CHECKED_BYTES else "quick_check"
    (verdict,) = database.execute(f"PRAGMA {pragma}(1)").fetchone()
    if verdict != "ok" or database.execute(f"{_BAD_ROUND} UNION ALL {_BAD_COUNTER}").fetchone():
        raise DamagedJournal("it is damaged")
    for (fields,) in database.execute("SELECT fields FROM tables").fetchall():
        try:
            json.loads(fields).keys()
        except (ValueError, TypeError, AttributeError):
            raise DamagedJournal("it is damaged") from None
