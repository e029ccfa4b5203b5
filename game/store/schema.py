"""This module defines the journal's format, migrates older versions, and detects damage.

docs/files.md explains every table and column.
"""

import sqlite3
from collections.abc import Callable, Iterable
from contextlib import closing

from game.store.rows import LATEST_TIME
from game.store.stored_json import parse_json
from game.store.version_1 import fill_in_errors, fill_in_facts

#: A migration is a series of steps, each an SQL statement or a function that changes rows.
Migration = Iterable[str | Callable[[sqlite3.Connection], None]]

_TO_VERSION_1: Migration = (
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
_TO_VERSION_2: Migration = (
    """CREATE TABLE games (
        id INTEGER PRIMARY KEY,
        name TEXT NOT NULL UNIQUE,
        kind TEXT NOT NULL DEFAULT 'cash'
    )""",
    """CREATE TABLE hands (
        round_id INTEGER NOT NULL REFERENCES rounds,
        number INTEGER NOT NULL,
        ending TEXT NOT NULL,
        net INTEGER NOT NULL,
        PRIMARY KEY (round_id, number)
    ) WITHOUT ROWID""",
    """CREATE TABLE records (
        player_key TEXT NOT NULL,
        table_id INTEGER NOT NULL REFERENCES tables,
        game_id INTEGER NOT NULL REFERENCES games,
        seat INTEGER NOT NULL,
        highest_cash INTEGER NOT NULL,
        longest_game INTEGER NOT NULL,
        longest_run INTEGER NOT NULL,
        biggest_win INTEGER NOT NULL,
        run INTEGER NOT NULL,
        staged INTEGER NOT NULL,
        PRIMARY KEY (player_key, table_id, game_id, seat)
    ) WITHOUT ROWID""",
    "ALTER TABLE rounds ADD COLUMN game_id INTEGER REFERENCES games",
    "ALTER TABLE rounds ADD COLUMN seat INTEGER NOT NULL DEFAULT 1",
    "ALTER TABLE rounds ADD COLUMN bet INTEGER",
    "ALTER TABLE rounds ADD COLUMN counting TEXT",
    "ALTER TABLE rounds ADD COLUMN felt TEXT",
    "ALTER TABLE rounds ADD COLUMN from_other_seat INTEGER NOT NULL DEFAULT 0",
    "ALTER TABLE rounds ADD COLUMN second_hand INTEGER NOT NULL DEFAULT 0",
    "DROP INDEX figures",
    fill_in_facts,
    """CREATE INDEX figures ON rounds
        (player, id, net, table_part, decisions, mistakes, staged, game_id, bet, table_id)""",
    # An older release that had the file open during the migration must keep its rounds waiting.
    """CREATE TRIGGER every_round_has_a_game BEFORE INSERT ON rounds WHEN NEW.game_id IS NULL
        BEGIN SELECT RAISE(ABORT, 'it is from a newer version of the game'); END""",
    "ALTER TABLE rounds ADD COLUMN standard TEXT",
    "CREATE INDEX counted ON rounds (player) WHERE standard = 'counting'",
    """CREATE TABLE errors (
        round_id INTEGER NOT NULL REFERENCES rounds,
        kind TEXT NOT NULL,
        decisions INTEGER NOT NULL,
        errors INTEGER NOT NULL,
        cost REAL NOT NULL,
        PRIMARY KEY (round_id, kind)
    ) WITHOUT ROWID""",
    fill_in_errors,
    # The rest is reserved: nothing writes or reads it.
    """CREATE TABLE finishes (
        game_id INTEGER NOT NULL REFERENCES games,
        time INTEGER NOT NULL,
        player TEXT NOT NULL COLLATE NOCASE,
        stop TEXT,
        place INTEGER NOT NULL,
        entrants INTEGER NOT NULL
    )""",
    "ALTER TABLE rounds ADD COLUMN true_count REAL",
)
#: These lead to each version from the one before. A file is recognised as a journal by the tables
#: that they make, so a released migration never changes: add another.
MIGRATIONS: list[Migration] = [_TO_VERSION_1, _TO_VERSION_2]

#: Each query finds rows that cannot be read, in journals from the version beside it onwards.
#: No check can notice every changed letter or figure.
_BAD_ROWS = (
    (
        1,
        f"""SELECT 1 FROM rounds WHERE time NOT BETWEEN 0 AND {LATEST_TIME}
        OR typeof(time + cash_before + net + hands + staged) != 'integer'
        OR typeof(player) || typeof(cards) || typeof(moves) != 'texttexttext'
        OR table_id NOT IN (SELECT id FROM tables)""",
    ),
    (1, "SELECT 1 FROM sqlite_sequence WHERE seq NOT BETWEEN 0 AND 1e15"),
    (2, "SELECT 1 FROM rounds WHERE typeof(game_id) || typeof(bet) != 'integerinteger'"),
    (2, "SELECT 1 FROM hands WHERE typeof(net) != 'integer'"),
    (2, "SELECT 1 FROM hands WHERE round_id > (SELECT seq FROM sqlite_sequence)"),
    (
        2,
        """SELECT 1 FROM records WHERE typeof(highest_cash) != 'integer'
        OR typeof(longest_game) != 'integer' OR typeof(longest_run) != 'integer'
        OR typeof(biggest_win) != 'integer' OR typeof(run) != 'integer'""",
    ),
)
#: A journal larger than this, about 70,000 rounds, gets a check that is ten times as quick.
_FULLY_CHECKED_BYTES = 32 * 2**20
#: No release is expected to be more versions ahead than this without changing any table.
_PLAUSIBLE_VERSIONS_AHEAD = 8


class NewerJournal(sqlite3.DatabaseError):
    """This is raised for a journal that a later release has written, which must not be touched."""

    def __init__(self) -> None:
        super().__init__("it is from a newer version of the game, and is left alone")


class DamagedJournal(sqlite3.DatabaseError):
    """This is raised for a file that SQLite can open but that is not as the game wrote it."""


def _definitions(database: sqlite3.Connection) -> set[str]:
    """Return the SQL that defines each table, index and trigger, without its white space."""
    statements = database.execute("SELECT sql FROM sqlite_master WHERE sql NOTNULL")
    return {"".join(str(statement).split()) for (statement,) in statements}


def _run(database: sqlite3.Connection, migrations: list[Migration]) -> None:
    for migration in migrations:
        for step in migration:
            if isinstance(step, str):
                database.execute(step)
            else:
                step(database)


def _definitions_at(version: int) -> set[str]:
    """Return the `_definitions` that a sound journal of this version has."""
    with closing(sqlite3.connect(":memory:")) as model:
        _run(model, MIGRATIONS[:version])
        return _definitions(model)


def version_of(database: sqlite3.Connection) -> int:
    """Return the journal's format version, or 0 for an empty database.

    Raise NewerJournal or DamagedJournal for a database that this release cannot use.
    """
    version: int = database.execute("PRAGMA user_version").fetchone()[0]
    found = _definitions(database)
    if version > len(MIGRATIONS):
        if not _is_flipped_version(version, found):
            raise NewerJournal
    elif (version > 0 and _definitions_at(version) <= found) or not (version or found):
        return version
    raise DamagedJournal("it is not a journal")


def _is_flipped_version(version: int, definitions: set[str]) -> bool:
    """Return whether a high version number is a known one in which damage has flipped a bit."""
    return version > len(MIGRATIONS) + _PLAUSIBLE_VERSIONS_AHEAD and any(
        (version ^ known).bit_count() == 1 and definitions == _definitions_at(known)
        for known in range(1, len(MIGRATIONS) + 1)
    )


def is_old(version: int) -> bool:
    """Return whether a journal of this version has to be migrated. An empty database is not old."""
    return 0 < version < len(MIGRATIONS)


def migrate(database: sqlite3.Connection) -> None:
    """Bring an old or empty journal to the latest version.

    It is one transaction, so a kill or an error in the middle leaves the journal as it was.
    """
    with database:
        database.execute("BEGIN IMMEDIATE")
        if migrations := MIGRATIONS[version_of(database) :]:
            _run(database, migrations)
            database.execute(f"PRAGMA user_version = {len(MIGRATIONS)}")


def check(database: sqlite3.Connection, version: int) -> None:
    """Read the whole of a journal that is at `version`, and raise if it is damaged."""
    (size,) = database.execute(
        "SELECT page_count * page_size FROM pragma_page_count, pragma_page_size"
    ).fetchone()
    pragma = "integrity_check" if size <= _FULLY_CHECKED_BYTES else "quick_check"
    (verdict,) = database.execute(f"PRAGMA {pragma}(1)").fetchone()
    bad_rows = " UNION ALL ".join(query for since, query in _BAD_ROWS if since <= version)
    if verdict != "ok" or database.execute(bad_rows).fetchone():
        raise DamagedJournal("it is damaged")
    for (fields,) in database.execute("SELECT fields FROM tables").fetchall():
        try:
            parse_json(fields).keys()
        except (ValueError, TypeError, AttributeError):
            raise DamagedJournal("it is damaged") from None
