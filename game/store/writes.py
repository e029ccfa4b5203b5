"""This module holds the statements that change the journal's rows.

The caller gives a connection that can write, and commits.
"""

from sqlite3 import Connection

from game.coach.advice import cell_of
from game.moves import Move
from game.review.ledger import Valuation
from game.review.records import GameRecords, Records
from game.review.report import report_of
from game.store.rows import SELECT_STORED, NewRound, RoundRow, StoredRound, table_ids
from game.store.table_fields import rules_if_known
from game.store.version_1 import guess_facts
from game.text import caseless


def add_round(journal: Connection, new: NewRound) -> None:
    """Add a round with its hands, and bring its game's records up to date."""
    row = new.row
    facts = new.facts or guess_facts(journal, row)
    table_id = _table_id(journal, row.fields)
    journal.execute("INSERT OR IGNORE INTO games (name) VALUES (?)", (facts.game,))
    (game_id,) = journal.execute("SELECT id FROM games WHERE name = ?", (facts.game,)).fetchone()
    columns = row._asdict() | facts._asdict() | {"table_id": table_id, "game_id": game_id}
    for in_another_table in ("fields", "game", "results"):
        del columns[in_another_table]
    round_id = journal.execute(
        f"INSERT INTO rounds ({', '.join(columns)}) VALUES ({', '.join('?' * len(columns))})",
        list(columns.values()),
    ).lastrowid
    journal.executemany(
        "INSERT INTO hands VALUES (?, ?, ?, ?)",
        [(round_id, number, *result) for number, result in enumerate(facts.results, start=1)],
    )
    key = caseless(row.player), table_id, game_id, facts.seat
    _update_records(journal, key, row, facts.from_other_seat)


def _table_id(journal: Connection, fields: str) -> int:
    """Return the id of the table whose rules are the JSON `fields`, adding it if it is new."""
    if ids := table_ids(journal, rules_if_known(fields)):
        return ids[0]
    journal.execute("INSERT OR IGNORE INTO tables (fields) VALUES (?)", (fields,))
    return int(journal.execute("SELECT id FROM tables WHERE fields = ?", (fields,)).fetchone()[0])


def _update_records(
    journal: Connection, key: tuple[str, int, int, int], row: RoundRow, from_other_seat: int
) -> None:
    """Take a round into the row of `records` that has the primary key `key`."""
    query = f"""SELECT run, staged, {", ".join(Records._fields)} FROM records
        WHERE (player_key, table_id, game_id, seat) = (?, ?, ?, ?)"""
    records = GameRecords()
    if stored := journal.execute(query, key).fetchone():
        run, staged, *best = stored
        records = GameRecords(Records(*best), run, bool(staged))
    records.add(row.cash_before, row.net, row.staged, from_other_seat)
    journal.execute(
        "REPLACE INTO records VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?)",
        (*key, *records.best, records.run, records.staged),
    )


def add_valuation(journal: Connection, stored: StoredRound, valuation: Valuation) -> None:
    """Store a round's valuation and errors, and add to the habits, unless it has them already."""
    journal.execute("BEGIN IMMEDIATE")
    # The id alone is not enough: the journal may be a new file, where it means another round.
    query = f"{SELECT_STORED} WHERE rounds.id = ? AND table_part ISNULL"
    if journal.execute(query, (stored.id,)).fetchone() != stored:
        return
    mistakes, verdicts = valuation.mistakes, valuation.verdicts
    worst = max((verdict.cost for verdict in verdicts), default=0)
    journal.execute(
        "UPDATE rounds SET table_part = ?, decisions = ?, mistakes = ?, worst = ? WHERE id = ?",
        (valuation.table, valuation.decisions, sum(mistakes), worst, stored.id),
    )
    journal.executemany(
        "INSERT INTO errors VALUES (?, ?, ?, ?, ?)",
        [(stored.id, kind, *each) for kind, each in report_of(verdicts).items() if each.decisions],
    )
    for (advice, _), cost in zip(valuation.moves, mistakes, strict=True):
        if Move.INSURE not in advice.view.legal_moves:  # insurance is on no chart
            shown, row = cell_of(advice.view)
            journal.execute(
                """INSERT INTO habits
                SELECT player, table_id, ?, ?, ?, ?, 1, ?, ? FROM rounds WHERE id = ? AND NOT staged
                ON CONFLICT (player, table_id, shown, soft, kind, number) DO UPDATE SET
                times = times + 1, bets = bets + excluded.bets, cents = cents + excluded.cents""",
                (*shown, *row, cost / advice.view.live_hands[0].bet, cost, stored.id),
            )


def wipe(journal: Connection) -> bool:
    """Delete every row of a journal of any version, commit, and clear them out of its file.

    Return False if another program's read keeps the old pages from being overwritten.
    """
    ours = "SELECT name FROM sqlite_master WHERE type = 'table' AND name NOT GLOB 'sqlite_*'"
    for (table,) in journal.execute(ours).fetchall():
        journal.execute(f'DELETE FROM "{table}"')
    journal.commit()
    journal.execute("VACUUM")  # or the rounds would linger in the file's free pages
    busy, *_ = journal.execute("PRAGMA wal_checkpoint(TRUNCATE)").fetchone()
    return not busy
