"""This module fetches the coach's advice in the background, and checks the decisions of a round."""

from collections.abc import Callable, Hashable, Sequence
from functools import partial
from typing import Any, NamedTuple, TypeVar

from game import Move, View
from game.coach.advice import Advice, BetAdvice, advise, advise_bet, worth
from game.coach.standard import BASIC_STRATEGY, Standard
from game.coach.words import Explanation, explain, explain_bet
from scenes.core.jobs import Job, Jobs, Lane

Result = TypeVar("Result")


class Mistake(NamedTuple):
    """This is what the coach says of one error, with the advice and the move if it was no bet."""

    #: The index of the seat that made it.
    seat: int
    explanation: Explanation
    advice: Advice | None = None
    move: Move | None = None

    def addressed_to(self, name: str) -> "Mistake":
        """Return the same, with a name before its rule."""
        return self._replace(
            explanation=self.explanation._replace(rule=f"{name}: {self.explanation.rule}")
        )


class Coaching:
    """This is the coach at one table, for one round at a time.

    Each answer is filed under the view that it is for, so a late one cannot appear beside another
    hand. `standard` returns what the seat that a view asks is judged by.
    """

    def __init__(
        self, jobs: Jobs, standard: Callable[[View], Standard] = lambda _: BASIC_STRATEGY
    ) -> None:
        self._jobs, self._standard = jobs, standard
        self._asked: dict[Hashable, Job[Any]] = {}
        self._checked_bets: list[tuple[int, Job[BetAdvice | None], int]] = []
        self._checked_moves: list[tuple[Job[Advice], Move]] = []

    def advice(self, view: View) -> Job[Advice]:
        """Return the job that works out the advice for a decision. Asking again costs nothing."""
        return self._ask(advise, view, self._standard(view))

    def worth(self, view: View) -> Job[tuple[float, bool]]:
        """Return the job that values a hand which is dealt before the bet, as at No Dice."""
        return self._ask(worth, view)

    def check(self, view: View, move: Move) -> None:
        """Judge a move that was made at `view`, as soon as the advice for it has come."""
        self._checked_moves.append((self.advice(view), move))

    def check_bet(self, view: View, cents: int, own_seats: Sequence[int]) -> None:
        """Judge a bet, or with 0 sitting out, against the ramp of the player of `own_seats`."""
        job = self._ask(advise_bet, view, self._standard(view), tuple(own_seats))
        self._checked_bets.append((view.seat, job, cents))

    def mistakes(self, *, hide_count: bool) -> list[Mistake]:
        """Return every error found so far in this round, in the order that they were made."""
        on_bets = [
            Mistake(seat, explain_bet(job.result, cents, hide_count=hide_count))
            for seat, job, cents in self._checked_bets
            if job.result and not job.result.judge(cents).is_right
        ]
        on_moves = [
            Mistake(
                job.result.view.seat,
                explain(job.result, move, hide_count=hide_count),
                job.result,
                move,
            )
            for job, move in self._checked_moves
            if job.result and not job.result.judge(move).is_right
        ]
        return on_bets + on_moves

    def new_round(self) -> None:
        """Forget the last round, and cancel any advice for it that is still to come."""
        for job in self._asked.values():
            job.cancel()
        self._asked, self._checked_bets, self._checked_moves = {}, [], []

    def _ask(self, question: Callable[..., Result], *arguments: Hashable) -> Job[Result]:
        key = question, arguments
        if key not in self._asked:
            work = partial(question, *arguments)
            self._asked[key] = self._jobs.submit(Lane.QUICK, "Working out the odds", work)
        return self._asked[key]
