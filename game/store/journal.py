"""Writing the journal. Whatever goes wrong, the game plays on."""

import sqlite3
import time
from collections.abc import Callable
from threading import RLock
from typing import TypeVar

from game.coach.advice import cell_of
from game.coach.ledger import Valuation
from game.moves import Move
from game.record import Round
from game.store import database, rows
from game.store.database import NewerJournal
from game.store.home import NOT_RECORDING

Result = TypeVar("Result")
_TROUBLE = (sqlite3.Error, OSError, OverflowError, NewerJournal)


class Journal:
    """Any thread may use it. It never raises: what the player should know goes to `tell`."""

    def __init__(self, tell: Callable[[str], None]) -> None:
        self._path, self._tell = database.journal_path(), tell
        self._lock = RLock()
        self._database: sqlite3.Connection | None = None
        self._file: int | None = None
        self._writable = self._closed = False

    def read(self, query: Callable[[sqlite3.Connection], Result]) -> Result | None:
        """What `query` finds, or None if there is no journal that can be read."""
        return self._use(query, write=False)

    def prepare(self) -> None:
        """Open or make the file now, so that the first round does not wait for that."""
        self._use(lambda _: None, write=True)

    def add(self, player: str, played: Round, quietly: bool = False) -> int | None:
        """Commit a round. Returns its number, or None if it could not be kept."""

        def insert(journal: sqlite3.Connection) -> int | None:
            values = rows.round_values(played) | {"player": player, "time": int(time.time())}
            journal.execute("BEGIN IMMEDIATE")
            if not rows.table_ids(journal, played.rules):
                text = rows.rules_text(played.rules)
                journal.execute("INSERT INTO tables (fields) VALUES (?)", (text,))
            values["table"] = rows.table_ids(journal, played.rules)[0]
            return journal.execute(
                """INSERT INTO rounds
                (time, player, table_id, cash_before, discards, cards, moves, net, hands, staged)
                VALUES (:time, :player, :table, :cash_before, :discards, :cards, :moves, :net,
                :hands, :staged)""",
                values,
            ).lastrowid

        return self._use(insert, write=True, quietly=quietly)

    def store(self, number: int, valuation: Valuation) -> bool:
        """Keep a round's values, unless another game has done so. Returns False on failure."""
        return bool(self._use(lambda journal: _store(journal, number, valuation), write=True))

    def erase(self) -> bool:
        def wipe(journal: sqlite3.Connection) -> bool:
            for table in ("habits", "rounds", "tables"):
                journal.execute(f"DELETE FROM {table}")
            journal.commit()
            journal.execute("VACUUM")  # or the rounds would linger in the file's free pages
            journal.execute("PRAGMA wal_checkpoint(TRUNCATE)")
            return True

        try:
            erased = not self._path.exists() or bool(self._use(wipe, write=True))
            for set_aside in self._path.parent.glob(f"{self._path.stem}-damaged*"):
                set_aside.unlink()
        except OSError:
            return False
        return erased

    def close(self) -> None:
        with self._lock:
            self._closed = True
            self._disconnect()

    def _disconnect(self) -> None:
        if self._database:
            self._database.close()
        self._database, self._writable = None, False

    def _file_now(self) -> int | None:
        return self._path.stat().st_ino if self._path.exists() else None

    def _use(
        self, work: Callable[[sqlite3.Connection], Result], write: bool, quietly: bool = False
    ) -> Result | None:
        with self._lock:
            try:
                try:
                    return self._attempt(work, write)
                except sqlite3.Error as error:
                    if not database.is_damage(error):
                        raise
                self._disconnect()
                kept = database.set_journal_aside(self._path).name
                self._tell(f"The journal was damaged. It is kept as {kept}, and a new one begins.")
                return self._attempt(work, write)
            except _TROUBLE as error:
                if not quietly:
                    self._tell(str(error) if isinstance(error, NewerJournal) else NOT_RECORDING)
                return None

    def _attempt(self, work: Callable[[sqlite3.Connection], Result], write: bool) -> Result | None:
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


def _store(journal: sqlite3.Connection, number: int, valuation: Valuation) -> bool:
    mistakes = valuation.mistakes
    figures = valuation.table, valuation.decisions, sum(mistakes), max(mistakes, default=0)
    first = journal.execute(
        """UPDATE rounds SET table_part = ?, decisions = ?, mistakes = ?, worst = ?, advice = ?
        WHERE id = ? AND table_part IS NULL""",
        (*figures, rows.advice_text(valuation), number),
    ).rowcount
    for (advice, _), cost in zip(valuation.moves, mistakes, strict=True):
        if first and Move.INSURE not in advice.view.legal_moves:  # insurance is on no chart
            shown, row = cell_of(advice.view)
            journal.execute(
                """INSERT INTO habits
                SELECT player, table_id, ?, ?, ?, ?, 1, ?, ? FROM rounds WHERE id = ? AND NOT staged
                ON CONFLICT (player, table_id, shown, soft, kind, number) DO UPDATE SET
                times = times + 1, bets = bets + excluded.bets, cents = cents + excluded.cents""",
                (*shown, *row, cost / advice.view.live_hands[0].bet, cost, number),
            )
    return True
