"""This module reads the rules of each lesson off a table's chart, so none can contradict it."""

from collections import defaultdict
from collections.abc import Collection, Iterable, Sequence
from dataclasses import replace
from itertools import groupby
from typing import NamedTuple

from game.cards import Card
from game.course.steps import Step
from game.course.strategy.topics import HIT_OR_STAND, PRECEDENCE, SCOPES, ChartScope, PageTopic
from game.hand import Total
from game.legality import INSURANCE_MOVES, table_moves
from game.moves import Move
from game.odds.cache import analysis_of
from game.odds.chart import ROWS, UP_CARDS, Place, Row, row_of
from game.position import position
from game.result_words import is_even_money
from game.rules import Rules, SplitAces
from game.view import View

#: This is two aces, which are split wherever that is allowed.
SOFT_TWELVE = Row("soft", 12)


class Clause(NamedTuple):
    """A clause says to make `move` with the hands of `rows`, against just these up cards."""

    move: Move
    rows: tuple[Row, ...]
    #: With none, the move is never to be made.
    against: tuple[Total, ...]
    #: Whether it is an exception or a rarity, which the page's main rule leaves out.
    is_aside: bool = False

    def covers(self, place: Place) -> bool:
        """Return whether the clause calls for its move in this cell of the chart."""
        return place[0] in self.against and place[1] in self.rows


class RulePage(NamedTuple):
    """A rule page is what one page of a lesson teaches at one table."""

    topic: PageTopic
    #: The first is the main one. A page on the order of moves, or on insurance, has none.
    clauses: tuple[Clause, ...]

    @property
    def scope(self) -> ChartScope:
        return SCOPES[self.topic]

    @property
    def rows(self) -> list[Row]:
        """These are the rows of the chart that the clauses name."""
        return list(dict.fromkeys(row for clause in self.clauses for row in clause.rows))


class Citation(NamedTuple):
    """A citation is one clause, with the page that teaches it."""

    page: RulePage
    clause: Clause


class Rulebook:
    """A rulebook holds the pages of a table's strategy lessons. It may compute the chart."""

    def __init__(self, rules: Rules) -> None:
        self.rules, self.chart = rules, analysis_of(rules).chart
        self.moves = table_moves(rules)
        pages = (RulePage(topic, self._clauses(scope)) for topic, scope in SCOPES.items())
        #: Every page that the table has a use for, in the order of teaching.
        self.pages = [page for page in pages if page.clauses or self._has_use(page.topic)]

    def pages_of(self, step: Step) -> list[RulePage]:
        """Return the pages of one step's lesson."""
        return [page for page in self.pages if page.scope.step is step]

    def values(self, place: Place, moves: Collection[Move]) -> dict[Move, float]:
        """Return the value per unit bet of each of `moves` that a cell allows, best first."""
        cell = self.chart.columns[place[0]][place[1]]
        return {move: value for move, value in cell.items() if move in moves}

    def best(self, place: Place, moves: Collection[Move]) -> Move:
        """Return the chart's move in a cell, for a player who may make only `moves`."""
        return next(iter(self.values(place, moves)))

    def citations(self, move: Move, row: Row) -> list[Citation]:
        """Return what is said on making `move` with a row's hands. A pair's own rule is first."""
        return [
            Citation(page, clause)
            for hands in dict.fromkeys((row, row_of(row.total)))
            for page in self.pages
            for clause in page.clauses
            if clause.move is move and hands in clause.rows
        ]

    def calling_for(self, move: Move, place: Place) -> list[Citation]:
        """Return the clauses that call for `move` in a cell."""
        return [each for each in self.citations(move, place[1]) if place[0] in each.clause.against]

    def is_taught(self, place: Place, moves: Collection[Move], by: RulePage) -> bool:
        """Return whether the pages up to `by` say all there is on a cell, if `moves` are open."""
        needed = self.calling_for(self.best(place, moves), place)[:1] + [
            each
            for move in moves
            for each in self.citations(move, place[1])
            if place[1] in each.clause.rows
        ]
        return all(self.pages.index(page) <= self.pages.index(by) for page, _ in needed)

    def later_exceptions(self, page: RulePage) -> list[Move]:
        """Return the moves of later pages that the chart makes with some of a page's hands."""
        rows = [row for row in ROWS if row_of(row.total) in page.rows]
        made = {self.best((up, row), self.moves) for row in rows for up in UP_CARDS}
        later = {each.scope.move for each in self.pages[self.pages.index(page) + 1 :]}
        return [move for move in reversed(PRECEDENCE) if move in made & later]

    def moves_met(self, page: RulePage) -> set[Move]:
        """Return the moves that a page, and those before it, have taught."""
        return {each.scope.move for each in self.pages[: self.pages.index(page) + 1]}

    def _has_use(self, topic: PageTopic) -> bool:
        """Return whether the table needs a page that has no clauses."""
        rules = self.rules
        return {
            PageTopic.TOO_LATE_TO_DOUBLE: Move.DOUBLE in self.moves,
            PageTopic.ORDER: rules.surrender,
            PageTopic.INSURANCE: rules.insurance,
            PageTopic.EVEN_MONEY: rules.insurance and is_even_money(_insured_blackjack(rules)),
        }.get(topic, False)

    def _against(self, row: Row, move: Move, moves: Collection[Move]) -> tuple[Total, ...]:
        """Return the up cards against which `move` is the best of `moves` for a row."""
        return tuple(up for up in UP_CARDS if self.best((up, row), moves) is move)

    def _clauses(self, scope: ChartScope) -> tuple[Clause, ...]:
        if scope.move not in self.moves:
            return ()
        splits = Move.SPLIT in self.moves
        rows = (row for row in scope.rows if splits or row.kind != "pairs")
        single = [clause for row in rows for clause in self._clauses_of_row(row, scope)]
        rest = (
            self._clauses(scope._replace(move=scope.otherwise, otherwise=None))
            if scope.otherwise
            else ()
        )
        return (*sorted(_joined(single), key=_importance), *rest)

    def _clauses_of_row(self, row: Row, scope: ChartScope) -> list[Clause]:
        move, against = scope.move, self._against(row, scope.move, scope.taught)
        if move is Move.SPLIT:
            return [Clause(move, (row,), against), *self._unlike_its_total(row, scope)]
        if row.kind == "pairs":
            as_total = self._against(row_of(row.total), move, scope.taught)
            is_exception = not set(as_total) <= set(against)
            return [Clause(move, (row,), against, is_exception)] if against != as_total else []
        is_rare = row == SOFT_TWELVE and move not in HIT_OR_STAND and Move.SPLIT in self.moves
        if is_rare and not _may_double_split_aces(self.rules):
            return []
        return [Clause(move, (row,), against, is_rare)] if against else []

    def _unlike_its_total(self, pair: Row, scope: ChartScope) -> list[Clause]:
        """Return the clauses for where a pair is not split, and yet is not played by its total."""
        against = defaultdict(list)
        for up in UP_CARDS:
            move = self.best((up, pair), scope.taught)
            if move not in (Move.SPLIT, self.best((up, row_of(pair.total)), scope.taught)):
                against[move].append(up)
        return [Clause(move, (pair,), tuple(ups), is_aside=True) for move, ups in against.items()]


def _may_double_split_aces(rules: Rules) -> bool:
    """Return whether two aces that cannot be split again could be doubled."""
    return rules.double_after_split and rules.split_aces is not SplitAces.ONE_CARD


def _joined(clauses: Iterable[Clause]) -> list[Clause]:
    """Return one-row clauses with those that agree made into one, if totals are in a run."""
    alike: dict[tuple[Clause, str], list[Row]] = defaultdict(list)
    for clause in clauses:
        alike[clause._replace(rows=()), clause.rows[0].kind] += clause.rows
    return [
        clause._replace(rows=tuple(row for _, row in run))
        for (clause, _), rows in alike.items()
        for _, run in groupby(enumerate(rows), lambda at: _run_of(*at))
    ]


def _run_of(place: int, row: Row) -> int:
    """Return a number that consecutive totals in a list share, as do all pairs."""
    return 0 if row.kind == "pairs" else row.number - place


def _importance(clause: Clause) -> tuple[bool, int]:
    return clause.is_aside, -len(clause.against)


def _insured_blackjack(rules: Rules) -> View:
    return insurance_offer(rules, [Card("A", "S"), Card("K", "H")], Card("A", "D"))


def insurance_offer(rules: Rules, hand: Sequence[Card], ace: Card) -> View:
    """Return a view in which a player who holds `hand` is offered insurance against `ace`."""
    return replace(position(rules, hand, [ace]), legal_moves=INSURANCE_MOVES)
