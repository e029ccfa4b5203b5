"""This module reads figures and rounds from the journal.

Each query takes an open connection, so it can be passed to `Journal.read`.
"""

from collections.abc import Iterator
from dataclasses import dataclass
from itertools import accumulate, islice
from sqlite3 import Connection, Cursor
from typing import NamedTuple

from game.drills.strategy_drill import Habit
from game.hand import Total
from game.odds.chart import Place, Row
from game.planner.trip import MistakeRate
from game.review.ledger import Ledger
from game.review.records import Records
from game.rules import Rules
from game.statistics import Statistics
from game.store.rows import SELECT_STORED, JournalEntry, StoredRound, playable
from game.store.table_fields import table_ids
from game.text import caseless, player_name

#: The planner prices the mistakes of at most this many of the latest rounds.
_PRICED_ROUNDS = 1000
#: The trend in Progress has at most this many points.
_TREND_POINTS = 24
#: Each point of a trend with several covers at least this many rounds.
_LEAST_PER_POINT = 20


class Account(NamedTuple):
    """An account is the money side of all of a player's rounds."""

    ledger: Ledger
    #: This is the running total in cents: 0 before the first round, and then after each.
    balances: list[int]


class ProgressFigures(NamedTuple):
    """These are the figures of the Progress window, from valued rounds that were not staged."""

    #: This is what mistakes cost per 100 hands, in cents, over equal stretches, oldest first.
    trend: list[float]
    hands: int
    #: All the mistakes in those hands cost this many cents.
    cost: float
    habits: dict[Place, Habit]
    #: This many rounds are left out because they have not been valued yet.
    waiting: int


class Page(NamedTuple):
    """A page is one screenful of the list in Review."""

    entries: list[JournalEntry]
    #: The player has this many rounds on all the pages together.
    rounds: int
    #: This many of them have not been valued yet.
    waiting: int


@dataclass(frozen=True)
class Rounds:
    """This reads one player's rounds from the journal. Names match whatever their case."""

    player: str

    def condition(self, journal: Connection) -> tuple[str, list[str]]:
        """Return an SQL condition that picks this player's rows, and its parameters.

        It lists each stored spelling of the name, since SQLite takes "ZOË" and "Zoë" for two.
        """
        names = [name for name in _stored_names(journal) if caseless(name) == caseless(self.player)]
        return f"player IN ({', '.join('?' * len(names)) or 'NULL'})", names

    def condition_at(self, journal: Connection, rules: Rules) -> tuple[str, list[str]]:
        """Return an SQL condition that picks this player's rows at a table, and its parameters."""
        theirs, names = self.condition(journal)
        return f"{theirs} AND {_at_table(journal, rules)}", names

    def _select(self, journal: Connection, columns: str, rest: str = "") -> Cursor:
        """Select columns of the `figures` index for this player. `rest` ends the query."""
        theirs, names = self.condition(journal)
        query = f"SELECT {columns} FROM rounds INDEXED BY figures WHERE {theirs} {rest}"
        return journal.execute(query, names)

    def account(self, journal: Connection) -> Account:
        """Return the player's ledger and running total over every table, staged rounds included."""
        sums = "total(net * (table_part NOTNULL)), total(table_part), total(decisions)"
        (totals,) = self._select(journal, f"{sums}, total(table_part ISNULL)")
        nets = (net for (net,) in self._select(journal, "net", "ORDER BY id"))
        return Account(Ledger(*map(round, totals)), list(accumulate(nets, initial=0)))

    def statistics(self, journal: Connection) -> Statistics:
        """Return the tally of the player's hands over every table, staged rounds included."""
        theirs, names = self.condition(journal)
        query = f"""SELECT total(ending = 'won'), total(ending = 'lost'), total(ending = 'pushed'),
            max(hands.net), -min(hands.net)
            FROM rounds INDEXED BY figures CROSS JOIN hands ON round_id = id WHERE {theirs}"""
        figures = journal.execute(query, names).fetchone()
        return Statistics(*(max(0, int(figure or 0)) for figure in figures))

    def records(self, journal: Connection, rules: Rules, except_game: str = "") -> Records:
        """Return the player's records at one table, leaving out the game with id `except_game`."""
        query = f"""SELECT {", ".join(f"max({name})" for name in Records._fields)} FROM records
            WHERE player_key = ? AND {_at_table(journal, rules)}
            AND game_id IS NOT (SELECT id FROM games WHERE name = ?)"""
        best = journal.execute(query, (caseless(self.player), except_game)).fetchone()
        return Records(*(int(figure or 0) for figure in best))

    def page(self, journal: Connection, costliest: bool, start: int, size: int) -> Page:
        """Return up to `size` of the player's rounds, after skipping `start` of them.

        The newest come first, or with `costliest` those with the worst mistakes. A round that
        cannot be replayed is counted but not listed.
        """
        ((rounds, valued),) = self._select(journal, "count(*), count(table_part)")
        order = "worst DESC, rounds.id DESC" if costliest else "rounds.id DESC"
        theirs, names = self.condition(journal)
        # The inner query sorts in an index, so that only the page's own rounds are read.
        ids = f"SELECT id FROM rounds WHERE {theirs} ORDER BY {order} LIMIT ? OFFSET ?"
        query = f"{SELECT_STORED} WHERE rounds.id IN ({ids}) ORDER BY {order}"
        found = map(StoredRound._make, journal.execute(query, (*names, size, start)))
        return Page(list(filter(None, map(playable, found))), rounds, rounds - valued)

    def progress(self, journal: Connection, rules: Rules) -> ProgressFigures:
        """Return the trend of the player's mistakes over every table, and the habits at one."""
        ((rounds, valued),) = self._select(journal, "count(*), count(mistakes)", "AND NOT staged")
        in_order = "AND NOT staged AND mistakes NOTNULL ORDER BY id"
        played = self._select(journal, "hands, mistakes", in_order)
        points = max(1, min(_TREND_POINTS, valued // _LEAST_PER_POINT))
        stretches = []
        for point in range(points):
            length = (point + 1) * valued // points - point * valued // points
            if stretch := list(islice(played, length)):
                stretches.append(tuple(map(sum, zip(*stretch, strict=True))))
        return ProgressFigures(
            trend=[100 * cost / hands for hands, cost in stretches],
            hands=sum(hands for hands, _ in stretches),
            cost=sum(cost for _, cost in stretches),
            habits=self.habits(journal, rules),
            waiting=rounds - valued,
        )

    def mistake_rate(self, journal: Connection, rules: Rules) -> MistakeRate:
        """Return what the player's mistakes at one table cost in a round, per unit bet.

        Only the latest rounds count, since a player improves, and staged rounds never do. An old
        round whose bet is unknown counts as having no mistake.
        """
        theirs, names = self.condition_at(journal, rules)
        query = f"""SELECT mistakes, bet FROM rounds NOT INDEXED
            WHERE {theirs} AND mistakes NOTNULL AND NOT staged
            ORDER BY id DESC LIMIT {_PRICED_ROUNDS}"""
        found = journal.execute(query, names)
        return MistakeRate.of([cost / bet if bet else 0 for cost, bet in found])

    def habits(self, journal: Connection, rules: Rules) -> dict[Place, Habit]:
        """Return how often the player met each cell of a table's chart, and what mistakes cost."""
        theirs, names = self.condition_at(journal, rules)
        found = journal.execute(
            f"""SELECT shown, soft, kind, number, sum(times), sum(bets), sum(cents) FROM habits
            WHERE {theirs} GROUP BY shown, soft, kind, number""",
            names,
        )
        return {
            (Total(shown, bool(soft)), Row(kind, number)): Habit(*figures)
            for shown, soft, kind, number, *figures in found
        }


def _at_table(journal: Connection, rules: Rules) -> str:
    """Return an SQL condition that picks the rows of the table with these rules."""
    return f"table_id IN ({', '.join(map(str, table_ids(journal, rules)))})"


def _stored_names(journal: Connection) -> Iterator[str]:
    """Yield the names that SQLite tells apart, without reading the rounds themselves."""
    # Stepping by bytes gets past a damaged name that is not valid UTF-8.
    following = "SELECT CAST(min(player) AS BLOB) FROM rounds WHERE player > CAST(? AS TEXT)"
    following += " AND player < x''"  # blobs sort after all text
    stored = b""
    while stored := journal.execute(following, (stored or "",)).fetchone()[0]:
        yield stored.decode(errors="replace")


def player_names(journal: Connection) -> list[str]:
    """Return each player's name as it was last spelled, starting with whoever played last."""
    query = """SELECT id, player FROM rounds INDEXED BY figures WHERE player = ?
        ORDER BY id DESC LIMIT 1"""
    latest = [row for name in _stored_names(journal) for row in journal.execute(query, (name,))]
    names: dict[str, str] = {}
    for _, stored in sorted(latest, reverse=True):
        names.setdefault(caseless(player_name(stored)), player_name(stored))
    return list(names.values())


def latest_player(journal: Connection) -> str:
    """Return the name on the journal's latest round, or "" if it has none."""
    latest = journal.execute("SELECT player FROM rounds ORDER BY id DESC LIMIT 1").fetchone()
    return str(latest[0]) if latest else ""


def unvalued(journal: Connection) -> StoredRound | None:
    """Return the latest round of any player that has not been valued, or None if all have."""
    query = f"{SELECT_STORED} WHERE table_part ISNULL ORDER BY rounds.id DESC LIMIT 1"
    found = journal.execute(query).fetchone()
    return StoredRound(*found) if found else None
