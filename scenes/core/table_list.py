"""The tables that a player can choose from, and who has the edge at each."""

from collections.abc import Callable
from functools import partial

from game import Rules
from game.coach.edges import shipped_edge, table_edge
from game.store.tables import Catalogue
from game.words.rules import edge_words
from scenes.core.worker import Job, Worker


class TableList:
    def __init__(self, worker: Worker, tell: Callable[[str], None]) -> None:
        self._worker, self._tell = worker, tell
        #: Tables from files elsewhere, which are offered for this run.
        self.visitors: list[Rules] = []
        self._edges: dict[Rules, Job[float]] = {}

    def including(self, current: Rules) -> list[Rules]:
        catalogue = Catalogue()
        for problem in catalogue.problems.values():
            self._tell(problem)
        return list(dict.fromkeys([*catalogue.tables, *self.visitors, current]))

    def edge_line(self, rules: Rules) -> Callable[[], str]:
        """Starts on a table's edge. The function gives it in words, or "" until it is known."""
        if (known := shipped_edge(rules)) is not None:
            return partial(edge_words, rules, known)
        if rules not in self._edges:
            self._edges[rules] = self._worker.ask(partial(table_edge, rules))
        job = self._edges[rules]
        return lambda: "" if job.answer is None else edge_words(rules, job.answer)
