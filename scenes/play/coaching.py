"""This module fetches the coach's advice in the background, and grades the moves of a round."""

from collections.abc import Callable, Hashable
from functools import partial
from typing import Any, TypeVar

from game import Move, View
from game.coach.advice import Advice, advise, worth
from game.coach.phrases import Remark
from game.coach.words import off_the_ramp, remark_on
from game.counting.choices import CountedBet, Counting
from game.counting.count import can_count
from game.counting.ramp import is_flat
from scenes.core.jobs import Job, Jobs, Lane

Result = TypeVar("Result")


class Coaching:
    """This is the coach at one table, for one round at a time.

    Each answer is filed under the view that it is for, so a late one cannot appear beside another
    hand. `counting` returns how the player counts just now, or None if they do not.
    """

    def __init__(self, jobs: Jobs, counting: Callable[[], Counting | None] = lambda: None) -> None:
        self._jobs, self._counting = jobs, counting
        self._asked: dict[Hashable, Job[Any]] = {}
        self._moves_to_grade: list[tuple[Job[Advice], Move]] = []
        self._bet_remark: Remark | None = None

    def advice(self, view: View) -> Job[Advice]:
        """Return the job that works out the advice for a decision. Asking again costs nothing."""
        return self._ask(advise, view, self._counting())

    def worth(self, view: View) -> Job[tuple[float, bool]]:
        """Return the job that values a hand which is dealt before the bet, as at No Dice."""
        return self._ask(worth, view)

    def check(self, view: View, move: Move) -> None:
        """Grade a move that was made at `view`, as soon as the advice for it has come."""
        self._moves_to_grade.append((self.advice(view), move))

    def check_bet(self, view: View, cents: int) -> None:
        """Grade a bet against the player's ramp. Too much is as wrong as too little."""
        if (wanted := self.ramped_bet(view)) and wanted.cents != cents:
            self._bet_remark = off_the_ramp(wanted, cents)

    def ramped_bet(self, view: View) -> CountedBet | None:
        """Return the bet that the ramp calls for, or None if it is flat or counting is off."""
        counting = self._counting()
        if counting and can_count(view.rules) and not is_flat(counting.ramp):
            return counting.bet(view)
        return None

    @property
    def mistake_remark(self) -> Remark | None:
        """Return what the coach says of this round's latest mistake, or None if there is none."""
        graded = reversed(self._moves_to_grade)
        remarks = (remark_on(job.result, move) for job, move in graded if job.result)
        on_move = next(filter(None, remarks), None)
        if on_move and self._bet_remark:
            return on_move._replace(words=f"{on_move.words} Your bet was off your ramp, too.")
        return on_move or self._bet_remark

    def new_round(self) -> None:
        """Forget the last round, and cancel any advice for it that is still to come."""
        for job in self._asked.values():
            job.cancel()
        self._asked, self._moves_to_grade, self._bet_remark = {}, [], None

    def _ask(self, question: Callable[..., Result], *arguments: Hashable) -> Job[Result]:
        key = question, arguments
        if key not in self._asked:
            work = partial(question, *arguments)
            self._asked[key] = self._jobs.submit(Lane.QUICK, "Working out the odds", work)
        return self._asked[key]
