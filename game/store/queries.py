"""Reading the journal."""

from collections.abc import Iterable, Iterator
from contextlib import suppress
from dataclasses import dataclass
from functools import lru_cache
from itertools import accumulate
from math import inf
from random import Random
from sqlite3 import Connection
from typing import Any, NamedTuple

from game.cards import Card
from game.drills.strategy_drill import Habit
from game.hand import Outcome, Total
from game.money import DOLLAR
from game.moves import Bet, parse_moves
from game.odds.chart import Place, Row
from game.planner.trip import MistakeRate
from game.review.ledger import Ledger
from game.review.records import Records, records_of
from game.rules import Rules
from game.shoe import past_the_cut
from game.statistics import Statistics
from game.store import rows
from game.store.rows import JournalEntry
from game.table import Table
from game.text import caseless

_NO_SHUFFLE = Random(0)  # every card is given, and seeding a new one for each round is slow
_LONGEST_PAUSE = 3600  # seconds
_LATELY = 1000  # rounds
_TREND_POINTS = 24
_LEAST_PER_POINT = 20


class Account(NamedTuple):
    ledger: Ledger
    #: The money before the first round and after each.
    balances: list[int]


class ProgressFigures(NamedTuple):
    #: What mistakes cost per 100 hands, in cents, over equal stretches of rounds, oldest first.
    trend: list[float]
    hands: int
    cost: float
    habits: dict[Place, Habit]
    waiting: int


class Page(NamedTuple):
    entries: list[JournalEntry]
    rounds: int
    waiting: int


@dataclass(frozen=True)
class Rounds:
    """One player's rounds."""

    player: str

    def _theirs(self, journal: Connection) -> tuple[str, list[str]]:
        """A condition, and its values. SQLite would take "ZOË" and "Zoë" for two players."""
        names, name = [], ""
        following = "SELECT min(player) FROM rounds WHERE player > ?"
        while name := journal.execute(following, (name,)).fetchone()[0]:
            names += [name] if caseless(name) == caseless(self.player) else []
        return f"player IN ({', '.join('?' for _ in names) or 'NULL'})", names

    def _theirs_at(self, journal: Connection, rules: Rules) -> tuple[str, list[str]]:
        """The same, for one table."""
        theirs, names = self._theirs(journal)
        tables = ", ".join(map(str, rows.table_ids(journal, rules)))
        return f"{theirs} AND table_id IN ({tables})", names

    def _select(self, journal: Connection, columns: str, rest: str = "") -> Iterator[Any]:
        theirs, names = self._theirs(journal)
        query = f"SELECT {columns} FROM rounds INDEXED BY figures WHERE {theirs} {rest}"
        return journal.execute(query, names)

    def account(self, journal: Connection) -> Account:
        sums = "total(net * (table_part NOTNULL)), total(table_part), total(decisions)"
        (totals,) = self._select(journal, f"{sums}, total(table_part ISNULL)")
        nets = (net for (net,) in self._select(journal, "net", "ORDER BY id"))
        return Account(Ledger(*map(round, totals)), list(accumulate(nets, initial=0)))

    def statistics(self, journal: Connection) -> Statistics:
        """A round of one uninsured hand made what that hand did. Others are played again."""
        theirs, names = self._theirs(journal)
        simple = "hands = 1 AND moves NOT LIKE '%insure%'"
        figures = "net > 0", "net < 0", "net = 0"
        sums = ", ".join(f"coalesce(sum({each}), 0)" for each in figures)
        extremes = "max(0, coalesce(max(net), 0)), -min(0, coalesce(min(net), 0))"
        query = f"SELECT {sums}, {extremes} FROM rounds NOT INDEXED WHERE {theirs} AND {simple}"
        tally = Statistics(*journal.execute(query, names).fetchone())
        others = f"""SELECT fields, cash_before, cards, moves FROM rounds NOT INDEXED
            CROSS JOIN tables ON tables.id = table_id WHERE {theirs} AND NOT ({simple})"""
        for played in journal.execute(others, names):
            for outcome, net in _hands_of(*played):
                tally = tally.after(outcome, net)
        return tally

    def records(self, journal: Connection, rules: Rules) -> Records:
        theirs, names = self._theirs_at(journal, rules)
        query = f"""SELECT time, cash_before, net, staged, discards, cards FROM rounds NOT INDEXED
            WHERE {theirs} ORDER BY id"""
        return records_of(_in_games(rules, journal.execute(query, names)))

    def page(self, journal: Connection, costliest: bool, start: int, size: int) -> Page:
        ((rounds, valued),) = self._select(journal, "count(*), count(table_part)")
        order = "worst DESC, rounds.id DESC" if costliest else "rounds.id DESC"
        theirs, names = self._theirs(journal)
        query = f"{rows.ENTRY} WHERE {theirs} ORDER BY {order} LIMIT ? OFFSET ?"
        found = journal.execute(query, (*names, size, start))
        return Page([entry for row in found if (entry := playable(row))], rounds, rounds - valued)

    def progress(self, journal: Connection, rules: Rules) -> ProgressFigures:
        """Staged rounds are left out. The trend is over every table, and the habits at one."""
        played = list(self._select(journal, "hands, mistakes", "AND NOT staged ORDER BY id"))
        valued = [each for each in played if each[1] is not None]
        points = max(1, min(_TREND_POINTS, len(valued) // _LEAST_PER_POINT))
        stretches = [
            tuple(map(sum, zip(*stretch, strict=True)))
            for n in range(points)
            if (stretch := valued[n * len(valued) // points : (n + 1) * len(valued) // points])
        ]
        return ProgressFigures(
            trend=[100 * cost / hands for hands, cost in stretches],
            hands=sum(hands for hands, _ in stretches),
            cost=sum(cost for _, cost in stretches),
            habits=self.habits(journal, rules),
            waiting=len(played) - len(valued),
        )

    def mistake_rate(self, journal: Connection, rules: Rules) -> MistakeRate:
        """Over the latest rounds at one table, since a player improves."""
        theirs, names = self._theirs_at(journal, rules)
        query = f"""SELECT mistakes, moves FROM rounds NOT INDEXED
            WHERE {theirs} AND mistakes NOTNULL AND NOT staged
            ORDER BY id DESC LIMIT {_LATELY}"""
        found = journal.execute(query, names).fetchall()
        return MistakeRate.of([cost and cost / _first_bet(moves) for cost, moves in found])

    def habits(self, journal: Connection, rules: Rules) -> dict[Place, Habit]:
        theirs, names = self._theirs_at(journal, rules)
        found = journal.execute(
            f"""SELECT shown, soft, kind, number, sum(times), sum(bets), sum(cents) FROM habits
            WHERE {theirs} GROUP BY shown, soft, kind, number""",
            names,
        )
        return {
            (Total(shown, bool(soft)), Row(kind, number)): Habit(*figures)
            for shown, soft, kind, number, *figures in found
        }


def latest_player(journal: Connection) -> str:
    latest = journal.execute("SELECT player FROM rounds ORDER BY id DESC LIMIT 1").fetchone()
    return str(latest[0]) if latest else ""


def _first_bet(moves: str) -> float:
    """A round whose moves cannot be read counts for nothing."""
    with suppress(ValueError):
        return next((move.cents for move in parse_moves(moves) if isinstance(move, Bet)), 0) or inf
    return inf


def _in_games(rules: Rules, found: Iterable[Any]) -> Iterator[tuple[bool, int, int, bool]]:
    """The journal does not say where a game begins, but its cash and its shoe do."""
    start, size = rules.starting_cash * DOLLAR, 52 * rules.decks
    last_time, last_cash, last_pile, last_cards = 0, None, "", ""
    for time, cash, net, staged, pile, cards in found:
        is_first = cash != last_cash
        if not is_first and cash == start and not pile.strip("0"):
            dealt = sum(map(int, filter(str.isdecimal, last_pile))) + len(last_cards.split())
            shuffled = past_the_cut(dealt, size, rules.penetration)
            is_first = not shuffled or time - last_time > _LONGEST_PAUSE
        yield is_first, cash, net, staged
        last_time, last_cash, last_pile, last_cards = time, cash + net, pile, cards


@lru_cache(maxsize=8192)
def _hands_of(fields: str, cash: int, cards: str, moves: str) -> list[tuple[Outcome, int]]:
    try:
        dealt = [Card(word[:-1], word[-1]) for word in cards.split()]
        table = Table(rows.rules_of(fields), rng=_NO_SHUFFLE, cash=cash, cards=dealt, quiet=True)
        for move in parse_moves(moves):
            table.apply(move)
    except (ValueError, TypeError, AttributeError):
        return []
    return [(hand.outcome, hand.net or 0) for hand in table.view.hands if hand.outcome]


def playable(row: rows.Stored) -> JournalEntry | None:
    """None for a row that does not play out as it did: one bad round must not hide the rest."""
    try:
        entry = rows.entry_from(row)
        end = entry.round.steps()[-1][0]
        return entry if end.hands[0].net is not None and end.net == entry.round.net else None
    except (ValueError, TypeError, IndexError):
        return None


def unvalued(journal: Connection) -> rows.Stored | None:
    """The latest round that has no values yet."""
    query = f"{rows.ENTRY} WHERE table_part ISNULL ORDER BY rounds.id DESC LIMIT 1"
    stored: rows.Stored | None = journal.execute(query).fetchone()
    return stored
