"""This module lists the tables that a player can choose, and fetches their charts and edges."""

from collections.abc import Callable
from functools import partial

from game import BadTable, Rules
from game.counting.at_table import can_count
from game.counting.plays import Plays
from game.counting.strategies import index_plays_of
from game.counting.systems import System
from game.odds.analysis import TableAnalysis
from game.odds.cache import analysis_of, known_analysis
from game.store.tables import Catalogue
from game.tables.words import edge_words
from scenes.core.jobs import Job, Jobs, Lane


class TableList:
    """This keeps the list of built-in and saved tables, and does their slow work as jobs.

    `tell` shows the player a notice, such as why a table's file cannot be read.
    """

    def __init__(self, jobs: Jobs, tell: Callable[[str], None]) -> None:
        self._jobs, self._tell = jobs, tell
        #: The tables folder as it was last read. It is replaced whole when the folder changes.
        self.catalogue = Catalogue()
        #: Tables that came from `--table` and are not in the folder. They are listed for this run.
        self.visitors: list[Rules] = []
        self._edge_jobs: dict[Rules, Job[TableAnalysis]] = {}

    def including(self, current: Rules) -> list[Rules]:
        """Return every table to offer, with `current` among them, and tell of any broken files."""
        for notice in self.catalogue.notices:
            self._tell(notice)
        return list(dict.fromkeys([*self.catalogue.tables, *self.visitors, current]))

    def refresh(self) -> None:
        """Read the folder again, in the background."""
        self._jobs.submit(Lane.FILES, "Reading your tables", Catalogue, self._take_catalogue)

    def _take_catalogue(self, job: Job[Catalogue]) -> None:
        old, new = self.catalogue, job.result
        if new and (new.saved, new.notices) != (old.saved, old.notices):
            self.catalogue = new

    def change(self, edit: Callable[[Catalogue], None], then: Callable[[str], None]) -> None:
        """Save or delete a table by calling `edit` in the background.

        Once the list shows the change, `then` is called with what went wrong, or with "".
        """

        def work() -> Catalogue | BadTable:
            try:
                edit(Catalogue())
            except BadTable as error:
                return error
            return Catalogue()

        def finish(job: Job[Catalogue | BadTable]) -> None:
            if isinstance(job.result, Catalogue):
                self.catalogue = job.result
                then("")
            else:
                then(str(job.result or job.status))

        self._jobs.submit(Lane.FILES, "Changing your tables", work, finish)

    def analysis(self, rules: Rules, lane: Lane = Lane.SLOW) -> Job[TableAnalysis]:
        """Return a job that gives a table's chart and edge. A built-in table's is done already."""
        if known := known_analysis(rules):
            return Job.finished(known)
        work = partial(analysis_of, rules)
        return self._jobs.submit(lane, "Working out this table’s chart", work)

    def index_plays(self, rules: Rules, system: System) -> Job[Plays]:
        """Return a job that gives a table's index plays. One that cannot be counted has none."""
        if not can_count(rules):
            return Job.finished(())
        work = partial(index_plays_of, rules, system)
        return self._jobs.submit(Lane.SLOW, "Working out this table’s index plays", work)

    def edge_line(
        self, rules: Rules, words: Callable[[Rules, float], str] = edge_words
    ) -> Callable[[], str]:
        """Return a function that gives a table's edge in `words`, or "" until it is known.

        A list may ask this of dozens of tables, so the work gives way to all other computing.
        """
        if rules not in self._edge_jobs:
            self._edge_jobs[rules] = self.analysis(rules, Lane.SPECULATIVE)
        job = self._edge_jobs[rules]
        return lambda: words(rules, job.result.edge) if job.result else ""
