"""The tables that a player can choose from, and who has the edge at each."""

from collections.abc import Callable
from functools import partial

from game import BadTable, Rules
from game.coach.edges import shipped_edge, table_edge
from game.store.tables import Catalogue
from game.words.rules import edge_words
from scenes.core.worker import Job, Workers


class TableList:
    def __init__(self, workers: Workers, tell: Callable[[str], None]) -> None:
        self._workers, self._tell = workers, tell
        #: The folder as it was last read.
        self.catalogue = Catalogue()
        #: Tables from files elsewhere, which are offered for this run.
        self.visitors: list[Rules] = []
        self._edges: dict[Rules, Job[float]] = {}

    def including(self, current: Rules) -> list[Rules]:
        for problem in self.catalogue.problems.values():
            self._tell(problem)
        return list(dict.fromkeys([*self.catalogue.tables, *self.visitors, current]))

    def refresh(self) -> None:
        """Read the folder again, in the background. `catalogue` is replaced if it has changed."""
        self._workers.files.ask(self._read)

    def _read(self) -> None:
        old, new = self.catalogue, Catalogue()
        if (new.saved, new.problems) != (old.saved, old.problems):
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

    def edge_line(self, rules: Rules) -> Callable[[], str]:
        """Starts on a table's edge. The function gives it in words, or "" until it is known."""
        if (known := shipped_edge(rules)) is not None:
            return partial(edge_words, rules, known)
        if rules not in self._edges:
            self._edges[rules] = self._workers.slow.ask(partial(table_edge, rules))
        job = self._edges[rules]
        return lambda: "" if job.answer is None else edge_words(rules, job.answer)
