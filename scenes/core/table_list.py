"""The tables that a player can choose from, and each one's chart, edge and index plays."""

from collections.abc import Callable
from functools import lru_cache, partial

from game import BadTable, Rules
from game.counting.count import can_count
from game.counting.plays import Plays
from game.counting.strategies import index_plays_of
from game.counting.systems import System
from game.odds.analysis import TableAnalysis
from game.odds.cache import analysis_of, known_analysis
from game.planner.estimate import Estimate
from game.store.tables import Catalogue
from game.tables.words import edge_words
from scenes.core.worker import Job, Workers


class TableList:
    def __init__(self, workers: Workers, tell: Callable[[str], None]) -> None:
        self._workers, self._tell = workers, tell
        #: The folder as it was last read.
        self.catalogue = Catalogue()
        #: Tables from files elsewhere, which are offered for this run.
        self.visitors: list[Rules] = []
        self._studies: dict[Rules, Job[TableAnalysis]] = {}
        self._plays: dict[tuple[Rules, System], Job[Plays]] = {}
        #: A table's simulation, by system and number of index plays. It goes on where it stopped.
        self.estimate = lru_cache(maxsize=8)(Estimate)

    def including(self, current: Rules) -> list[Rules]:
        for notice in self.catalogue.notices:
            self._tell(notice)
        return list(dict.fromkeys([*self.catalogue.tables, *self.visitors, current]))

    def refresh(self) -> None:
        """Read the folder again, in the background. `catalogue` is replaced if it has changed."""
        self._workers.files.ask(self._read)

    def _read(self) -> None:
        old, new = self.catalogue, Catalogue()
        if (new.saved, new.notices) != (old.saved, old.notices):
            self.catalogue = new

    def change(self, edit: Callable[[Catalogue], None]) -> Job[str]:
        """Save or delete a table, in the background. The answer is what went wrong, or ""."""

        def change() -> str:
            try:
                edit(Catalogue())
            except BadTable as error:
                return str(error)
            self._read()
            return ""

        return self._workers.files.ask(change)

    def study(self, rules: Rules) -> Callable[[], TableAnalysis | None]:
        """Starts on a table's chart and edge. The function gives them, once they are known."""
        if known := known_analysis(rules):
            return lambda: known
        if rules not in self._studies:
            self._studies[rules] = self._workers.slow.ask(partial(analysis_of, rules))
        job = self._studies[rules]
        return lambda: job.answer

    def plays(self, rules: Rules, system: System) -> Callable[[], Plays | None]:
        """The same for its index plays. A table that cannot be counted has none."""
        if not can_count(rules):
            return lambda: ()
        if (rules, system) not in self._plays:
            self.study(rules)
            self._plays[rules, system] = self._workers.slow.ask(
                partial(index_plays_of, rules, system)
            )
        job = self._plays[rules, system]
        return lambda: job.answer

    def edge_line(self, rules: Rules) -> Callable[[], str]:
        """The function gives a table's edge in words, or "" until it is known."""
        study = self.study(rules)
        return lambda: edge_words(rules, known.edge) if (known := study()) else ""
