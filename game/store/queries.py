"""Reading the journal."""

from dataclasses import dataclass
from itertools import accumulate
from sqlite3 import Connection
from typing import Any, NamedTuple

from game.coach.drills import Habit
from game.coach.ledger import Ledger
from game.hand import Total
from game.odds.chart import Place, Row
from game.rules import Rules
from game.store import rows
from game.store.rows import Entry

_TREND_POINTS, _LEAST_PER_POINT = 24, 20


class Account(NamedTuple):
    ledger: Ledger
    #: The money before the first round and after each.
    balances: list[int]


class Progress(NamedTuple):
    #: What mistakes cost per 100 hands, in cents, over equal stretches of rounds, oldest first.
    trend: list[float]
    hands: int
    cost: float
    habits: dict[Place, Habit]
    waiting: int


class Page(NamedTuple):
    entries: list[Entry]
    rounds: int
    waiting: int


@dataclass(frozen=True)
class Rounds:
    """One player's rounds."""

    player: str

    def _select(self, journal: Connection, columns: str, rest: str = "") -> list[tuple[Any, ...]]:
        query = f"SELECT {columns} FROM rounds INDEXED BY figures WHERE player = ? {rest}"
        return journal.execute(query, (self.player,)).fetchall()

    def account(self, journal: Connection) -> Account:
        sums = "total(net * (table_part NOTNULL)), total(table_part), total(decisions)"
        (totals,) = self._select(journal, f"{sums}, total(table_part ISNULL)")
        nets = (net for (net,) in self._select(journal, "net", "ORDER BY id"))
        return Account(Ledger(*map(round, totals)), list(accumulate(nets, initial=0)))

    def page(self, journal: Connection, costliest: bool, start: int, size: int) -> Page:
        ((rounds, valued),) = self._select(journal, "count(*), count(table_part)")
        order = "worst DESC, rounds.id DESC" if costliest else "rounds.id DESC"
        found = journal.execute(
            f"{rows.ENTRY} WHERE player = ? ORDER BY {order} LIMIT ? OFFSET ?",
            (self.player, size, start),
        )
        return Page([entry for row in found if (entry := _playable(row))], rounds, rounds - valued)

    def progress(self, journal: Connection, rules: Rules) -> Progress:
        """Staged rounds are left out. The trend is over every table, and the habits at one."""
        played = self._select(journal, "hands, mistakes", "AND NOT staged ORDER BY id")
        valued = [each for each in played if each[1] is not None]
        points = max(1, min(_TREND_POINTS, len(valued) // _LEAST_PER_POINT))
        stretches = [
            tuple(map(sum, zip(*stretch, strict=True)))
            for n in range(points)
            if (stretch := valued[n * len(valued) // points : (n + 1) * len(valued) // points])
        ]
        return Progress(
            trend=[100 * cost / hands for hands, cost in stretches],
            hands=sum(hands for hands, _ in stretches),
            cost=sum(cost for _, cost in stretches),
            habits=self.habits(journal, rules),
            waiting=len(played) - len(valued),
        )

    def habits(self, journal: Connection, rules: Rules) -> dict[Place, Habit]:
        tables = ", ".join(map(str, rows.table_ids(journal, rules)))
        found = journal.execute(
            f"""SELECT shown, soft, kind, number, sum(times), sum(bets), sum(cents) FROM habits
            WHERE player = ? AND table_id IN ({tables}) GROUP BY shown, soft, kind, number""",
            (self.player,),
        )
        return {
            (Total(shown, bool(soft)), Row(kind, number)): Habit(*figures)
            for shown, soft, kind, number, *figures in found
        }


def _playable(row: tuple[Any, ...]) -> Entry | None:
    """None for a row that does not play out as it did: one bad round must not hide the rest."""
    try:
        entry = rows.entry_from(row)
        end = entry.round.steps()[-1][0]
        return entry if end.hands[0].net is not None and end.net == entry.round.net else None
    except (ValueError, TypeError, IndexError):
        return None


def unvalued(journal: Connection, before: int) -> tuple[int, Entry | None] | None:
    """The number and the entry of the latest round under `before` that has no values yet."""
    query = f"{rows.ENTRY} WHERE table_part ISNULL AND rounds.id < ? ORDER BY rounds.id DESC"
    row = journal.execute(query, (before,)).fetchone()
    return (row[0], _playable(row)) if row else None
