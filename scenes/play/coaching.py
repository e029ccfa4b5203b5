"""The coach at one session: it asks for answers ahead, and shows each only beside its own view."""

from collections.abc import Callable
from functools import partial
from typing import Any, TypeVar

from game import Move, View
from game.coach.advice import Advice, advise, worth
from scenes.core.worker import Job, Worker

Answer = TypeVar("Answer")


class Coaching:
    def __init__(self, worker: Worker) -> None:
        self._worker = worker
        self._advice: dict[View, Job[Advice]] = {}
        self._worth: dict[View, Job[tuple[float, bool]]] = {}
        self._checked: list[tuple[Job[Advice], Move]] = []

    def _ask(
        self, jobs: dict[View, Job[Answer]], question: Callable[[View], Answer], view: View
    ) -> Job[Answer]:
        if view not in jobs:
            jobs[view] = self._worker.ask(partial(question, view))
        return jobs[view]

    def advice(self, view: View) -> Advice | None:
        """None until it is ready."""
        return self._ask(self._advice, advise, view).answer

    def worth(self, view: View) -> tuple[float, bool] | None:
        return self._ask(self._worth, worth, view).answer

    def check(self, view: View, move: Move) -> None:
        """Grade a move that has been made, whenever the answer comes."""
        self._checked.append((self._ask(self._advice, advise, view), move))

    @property
    def slip(self) -> tuple[Advice, Move] | None:
        """The latest mistake of this round."""
        graded = ((job.answer, move) for job, move in reversed(self._checked) if job.answer)
        return next(((advice, move) for advice, move in graded if advice.is_mistake(move)), None)

    def new_round(self) -> None:
        asked: list[Job[Any]] = [*self._advice.values(), *self._worth.values()]
        for job in asked:
            job.wanted = False
        self._advice, self._worth, self._checked = {}, {}, []
