"""This module gives the figures of one game or of all games, so that no page can mix the two."""

from collections.abc import Callable
from functools import lru_cache, partial
from sqlite3 import Connection
from typing import Any, NamedTuple, Protocol, TypeVar

from game import Rules, View
from game.coach.standard import Verdict
from game.review.ledger import Ledger
from game.review.records import Records
from game.review.report import Mistakes, report_of
from game.review.words import luck_words
from game.statistics import Statistics
from game.store import side_verdicts
from game.store.queries import Rounds
from scenes.core.context import Context
from scenes.core.jobs import Lane
from scenes.journal.query import JournalQuery, StoredQuery
from scenes.play.person import Person
from sprites.panels.graph import thinned

Found = TypeVar("Found")


class Money(NamedTuple):
    """This is what the page on money shows."""

    ledger: Ledger
    rounds: int
    #: This says what the graph shows.
    title: str
    #: These are the graph's points, in cents.
    points: tuple[float, ...]
    #: This is a sentence on how unusual the luck was, or "".
    luck: str = ""


class Scope(Protocol):
    """A scope has the figures of some games. Each is None until it has been read."""

    #: This says which games the figures are from.
    about: str
    #: This says the same of the records, which are for one table.
    about_records: str
    #: These words stand in for figures that have not come.
    status: str

    def tally(self) -> Statistics | None: ...
    def money(self) -> Money | None: ...
    def mistakes(self) -> Mistakes | None: ...
    def records(self) -> Records | None: ...


class ThisGame:
    """This scope is the game that a person is playing."""

    status = ""

    def __init__(self, person: Person, view: View) -> None:
        self._tally, self._story = person.tally(view), person.story
        self.about = self.about_records = f"{person.name}’s game at {view.rules.name}, so far."
        # The window asks in every frame, but it pauses the game, so only a valuation is news.
        self._summed_up = lru_cache(maxsize=1)(self._sum_up)

    def tally(self) -> Statistics:
        return self._tally

    def money(self) -> Money:
        return self._summed_up(self._story.waiting)[0]

    def mistakes(self) -> Mistakes:
        return self._summed_up(self._story.waiting)[1]

    def _sum_up(self, waiting: int) -> tuple[Money, Mistakes]:
        """Return the figures that go over every round, while `waiting` rounds are not valued."""
        story, title = self._story, "Your cash after each round"
        money = Money(story.ledger, story.rounds, title, thinned(story.balances), luck_words(story))
        return money, story.mistakes

    def records(self) -> Records:
        return self._story.records


class AllGames:
    """This scope is a player's games in the journal. A figure is read when it is first wanted.

    `this_game` is the game that they are playing, if there is one.
    """

    def __init__(
        self, context: Context, name: str, rules: Rules, this_game: ThisGame | None
    ) -> None:
        self._context, self._name, self._rules, self._this_game = context, name, rules, this_game
        self._rounds = Rounds(name)
        self._queries: dict[str, StoredQuery[Any]] = {}
        off = (
            "" if context.settings.journal else " The journal is off, so new rounds are not added."
        )
        self.about = f"All of {name}’s recorded games, at every table.{off}"
        self.about_records = f"The best of all of {name}’s games at {rules.name}."
        self.status = ""

    def tally(self) -> Statistics | None:
        return self._from_journal("tally", self._rounds.statistics, Statistics())

    def money(self) -> Money | None:
        return self._from_journal("money", self._read_money, Money(Ledger(0, 0, 0, 0), 0, "", (0,)))

    def mistakes(self) -> Mistakes | None:
        nothing = Mistakes(report_of(()), has_counted=False)
        read_counts = partial(side_verdicts.kept, self._name)
        no_counts: list[Verdict] = []
        counts = self._found(
            "counts", lambda: StoredQuery(self._context, Lane.FILES, read_counts, no_counts)
        )
        stored = self._from_journal("mistakes", self._rounds.mistakes, nothing)
        return None if stored is None or counts is None else stored.with_verdicts(counts)

    def records(self) -> Records | None:
        query = partial(self._rounds.records, rules=self._rules)
        stored = self._from_journal("records", query, Records())
        if stored and self._this_game:
            return stored.with_those_of(self._this_game.records())
        return stored

    def _read_money(self, journal: Connection) -> Money:
        ledger, balances = self._rounds.account(journal)
        return Money(ledger, len(balances) - 1, "Your total won or lost", thinned(balances))

    def _from_journal(
        self, name: str, query: Callable[[Connection], Found], nothing: Found
    ) -> Found | None:
        return self._found(name, lambda: JournalQuery(self._context, query, nothing))

    def _found(self, name: str, start: Callable[[], StoredQuery[Found]]) -> Found | None:
        """Return the latest answer of the query called `name`, which `start` makes at first."""
        if name not in self._queries:
            self._queries[name] = start()
        query: StoredQuery[Found] = self._queries[name]
        query.update()
        if query.found is None:
            self.status = query.status
        return query.found
