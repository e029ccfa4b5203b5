"""This module reads figures and rounds from the journal.

Each query takes an open connection, so it can be passed to `Journal.read`.
"""

from collections.abc import Iterator
from dataclasses import dataclass
from itertools import accumulate, pairwise
from sqlite3 import Connection, Cursor
from statistics import fmean
from typing import NamedTuple

from game.coach.standard import ErrorKind
from game.drills.mastery import Habit
from game.hand import Total
from game.odds.chart import Place, Row
from game.planner.trip import MistakeRate
from game.review.ledger import Ledger
from game.review.records import Records
from game.review.report import Mistakes, Report, SkillTotals, summed
from game.rules import Rules
from game.statistics import Statistics
from game.store.rows import SELECT_STORED, JournalEntry, StoredRound, playable, table_ids
from game.text import caseless, distinct_names, player_name

#: The planner prices the mistakes of at most this many of the latest rounds.
_PRICED_ROUNDS = 1000
#: The trend in Progress has at most this many points.
_TREND_POINTS = 24
#: Each point of a trend with several covers at least this many rounds.
_LEAST_PER_POINT = 20
#: This condition picks the rounds of the game whose id is its parameter.
_IN_GAME = "game_id = (SELECT id FROM games WHERE name = ?)"


class Account(NamedTuple):
    """An account is the money side of all of a player's rounds."""

    ledger: Ledger
    #: This is the running total in cents: 0 before the first round, and then after each.
    balances: list[int]


class ProgressFigures(NamedTuple):
    """These are a player's figures at one table, from valued rounds that were not staged.

    Costs are per unit bet, and each round counts equally, so the size of the bets moves nothing.
    """

    #: This is what mistakes cost in a round, over equal stretches, oldest first.
    trend: list[float]
    rounds: int
    #: This is what mistakes cost in a round, over all those rounds.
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

    def _waiting(self, journal: Connection) -> int:
        """Return how many of the player's rounds have not been valued yet."""
        theirs, names = self.condition(journal)
        query = f"""SELECT count(*) FROM rounds INDEXED BY unvalued
            WHERE table_part IS NULL AND {theirs}"""
        return int(journal.execute(query, names).fetchone()[0])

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

    def mistakes(self, journal: Connection) -> Mistakes:
        """Return the player's errors over every table, staged rounds included."""
        theirs, names = self.condition(journal)
        query = f"SELECT 1 FROM rounds INDEXED BY counted WHERE {theirs} AND standard = 'counting'"
        has_counted = journal.execute(query, names).fetchone() is not None
        return Mistakes(self.report(journal), has_counted, self._waiting(journal))

    def report(self, journal: Connection, game: str | None = None) -> Report:
        """Return the errors in the valued rounds of the game with this id, or of every game."""
        theirs, names = self.condition(journal)
        if game is not None:
            theirs, names = f"{theirs} AND {_IN_GAME}", [*names, game]
        # Grouping by kind would sort all the rows first, which takes twice as long.
        sums = ", ".join(
            f"total(errors.{column}) FILTER (WHERE kind = '{kind}')"
            for kind in ErrorKind
            for column in SkillTotals._fields
        )
        query = f"""SELECT {sums}
            FROM rounds INDEXED BY figures CROSS JOIN errors ON round_id = id WHERE {theirs}"""
        totals = iter(journal.execute(query, names).fetchone())
        return summed(
            (kind, SkillTotals(int(next(totals)), int(next(totals)), next(totals)))
            for kind in ErrorKind
        )

    def unvalued_in(self, journal: Connection, game: str) -> list[StoredRound]:
        """Return the player's rounds in the game with this id that have not been valued."""
        theirs, names = self.condition(journal)
        ids = f"""SELECT id FROM rounds INDEXED BY figures
            WHERE {theirs} AND {_IN_GAME} AND table_part ISNULL"""
        found = journal.execute(f"{SELECT_STORED} WHERE rounds.id IN ({ids})", (*names, game))
        return list(map(StoredRound._make, found))

    def seats_in(self, journal: Connection, game: str) -> list[tuple[str | None, bool]]:
        """Return each of the player's rows in a game: its standard, and if it is a second hand."""
        theirs, names = self.condition(journal)
        query = f"""SELECT standard, second_hand FROM rounds INDEXED BY figures
            WHERE {theirs} AND {_IN_GAME}"""
        return journal.execute(query, (*names, game)).fetchall()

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
        theirs, names = self.condition(journal)
        # Any index of players would do, and this one is the narrowest.
        count = f"SELECT count(*) FROM rounds INDEXED BY costliest WHERE {theirs}"
        (rounds,) = journal.execute(count, names).fetchone()
        order = "worst DESC, rounds.id DESC" if costliest else "rounds.id DESC"
        # The inner query sorts in an index, so that only the page's own rounds are read.
        ids = f"SELECT id FROM rounds WHERE {theirs} ORDER BY {order} LIMIT ? OFFSET ?"
        query = f"{SELECT_STORED} WHERE rounds.id IN ({ids}) ORDER BY {order}"
        found = map(StoredRound._make, journal.execute(query, (*names, size, start)))
        return Page(list(filter(None, map(playable, found))), rounds, self._waiting(journal))

    def progress(self, journal: Connection, rules: Rules) -> ProgressFigures:
        """Return the trend of the player's mistakes at one table, and the habits there."""
        here = f"AND {_at_table(journal, rules)} AND NOT staged"
        found = self._select(journal, "mistakes / max(1, bet) * (bet > 0)", f"{here} ORDER BY id")
        rounds = [cost for (cost,) in found]
        costs = [cost for cost in rounds if cost is not None]
        points = max(1, min(_TREND_POINTS, len(costs) // _LEAST_PER_POINT))
        ends = [point * len(costs) // points for point in range(points + 1)]
        return ProgressFigures(
            trend=[fmean(costs[start:end]) for start, end in pairwise(ends) if costs],
            rounds=len(costs),
            cost=fmean(costs) if costs else 0,
            habits=self.habits(journal, rules),
            waiting=len(rounds) - len(costs),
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
    return distinct_names(player_name(stored) for _, stored in sorted(latest, reverse=True))


def latest_round(journal: Connection) -> tuple[int, str]:
    """Return the time and the player of the journal's latest round, or (0, "") if it has none."""
    latest = journal.execute("SELECT time, player FROM rounds ORDER BY id DESC LIMIT 1").fetchone()
    return (int(latest[0]), str(latest[1])) if latest else (0, "")


def unvalued(journal: Connection) -> StoredRound | None:
    """Return the latest round of any player that has not been valued, or None if all have."""
    query = f"{SELECT_STORED} WHERE table_part ISNULL ORDER BY rounds.id DESC LIMIT 1"
    found = journal.execute(query).fetchone()
    return StoredRound(*found) if found else None
