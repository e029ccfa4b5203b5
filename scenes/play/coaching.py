"""The coach at one session: it asks for answers ahead, and shows each only beside its own view."""

from collections.abc import Callable, Hashable
from functools import partial
from itertools import starmap
from typing import Any, TypeVar

from game import Move, View
from game.coach.advice import Advice, advise, worth
from game.coach.phrases import Remark
from game.coach.words import off_the_ramp, remark_on
from game.counting.choices import CountedBet, Counting
from game.counting.count import can_count
from game.counting.ramp import is_flat
from scenes.core.worker import Job, Worker

Answer = TypeVar("Answer")


class Coaching:
    def __init__(
        self, worker: Worker, counting: Callable[[], Counting | None] = lambda: None
    ) -> None:
        self._worker, self._counting = worker, counting
        self._jobs: dict[Hashable, Job[Any]] = {}
        self._checked: list[tuple[Job[Advice], Move]] = []
        self._off_ramp: Remark | None = None

    def _ask(self, question: Callable[..., Answer], *about: Hashable) -> Job[Answer]:
        if (question, about) not in self._jobs:
            self._jobs[question, about] = self._worker.ask(partial(question, *about))
        return self._jobs[question, about]

    def advice(self, view: View) -> Advice | None:
        """None until it is ready."""
        return self._ask(advise, view, self._counting()).answer

    def worth(self, view: View) -> tuple[float, bool] | None:
        return self._ask(worth, view).answer

    def check(self, view: View, move: Move) -> None:
        """Grade a move that has been made, whenever the answer comes."""
        self._checked.append((self._ask(advise, view, self._counting()), move))

    def check_bet(self, view: View, cents: int) -> None:
        if (wanted := self.ramped_bet(view)) and wanted.cents != cents:
            self._off_ramp = off_the_ramp(wanted, cents)

    def ramped_bet(self, view: View) -> CountedBet | None:
        """Someone whose ramp is flat has asked for no say in the bets."""
        counting = self._counting()
        ramped = counting and can_count(view.rules) and not is_flat(counting.ramp)
        return counting.bet(view) if counting and ramped else None

    @property
    def mistake_remark(self) -> Remark | None:
        """On the latest mistake_remark of this round."""
        graded = ((job.answer, move) for job, move in reversed(self._checked) if job.answer)
        on_move = next(filter(None, starmap(remark_on, graded)), None)
        if on_move and self._off_ramp:
            return on_move._replace(words=f"{on_move.words} Your bet was off your ramp, too.")
        return on_move or self._off_ramp

    def new_round(self) -> None:
        for job in self._jobs.values():
            job.wanted = False
        self._jobs, self._checked, self._off_ramp = {}, [], None
