"""This module works out, in the background, the map's readiness line and the review that is due."""

from collections.abc import Sequence
from datetime import date
from functools import partial
from random import Random
from typing import NamedTuple

from game import View
from game.course.readiness import ENOUGH_PRACTISED, Readiness, latest_losses, readiness
from game.course.review import review_hands
from game.drills.hands import DrillHands
from game.drills.index_drill import IndexHand
from game.drills.recall import DatedRecall, due
from game.odds.chart import Place
from game.planner.trip import MistakeRate
from game.store.queries import Rounds
from scenes.core.jobs import Job, Lane
from scenes.course.student import Student
from scenes.journal.query import JournalQuery
from scenes.journal.recall_log import RecallLog


class _Practice(NamedTuple):
    """This is what a student's answers come to, at one table."""

    #: What the latest answer on each cell lost, and how often each cell comes in a round.
    losses: dict[Place, float]
    chances: dict[Place, float]
    review: list[View | IndexHand]


class StudentOutlook:
    """This follows what a student's errors cost, and which of them are due for review."""

    def __init__(self, student: Student) -> None:
        self.student, context = student, student.context
        read_rate = partial(Rounds(student.name).mistake_rate, rules=student.rules)
        self._rate = JournalQuery(context, read_rate, MistakeRate())
        self._log = context.service(RecallLog)
        self._read()

    def _read(self) -> None:
        self._read_at = self._log.changes, self.student.context.today
        self._recalls = self._log.read(self.student.name)
        self._practice: Job[_Practice] | None = None

    def update(self) -> None:
        """Take up new answers, and a new day. Call it in each frame."""
        context = self.student.context
        self._rate.update()
        if self._read_at != (self._log.changes, context.today):
            self._read()
        if self._recalls.done and not self._practice:
            rng = Random(context.practice_rng.random())
            work = partial(_go_over, self.student, self._recalls.result or (), context.today, rng)
            self._practice = context.jobs.submit(Lane.QUICK, "Going over your answers", work)

    @property
    def is_known(self) -> bool:
        """Return whether it is known yet if a review is due."""
        return bool(self._practice and self._practice.done)

    @property
    def review(self) -> list[View | IndexHand]:
        """Return the hands of the review that is due, if one is."""
        return self._practice.result.review if self._practice and self._practice.result else []

    @property
    def readiness(self) -> Readiness | None:
        """Return the readiness line, or None until it has been worked out."""
        practice, rate = self._practice and self._practice.result, self._rate.found
        if not practice or rate is None:
            return None
        return readiness(self.student.plan, rate, practice.losses, practice.chances)


def _go_over(
    student: Student, recalls: Sequence[DatedRecall], today: date, rng: Random
) -> _Practice:
    losses, topics = latest_losses(recalls), due(recalls, today)
    if not topics and len(losses) < ENOUGH_PRACTISED:  # so that a newcomer waits for nothing
        return _Practice(losses, {}, [])
    hands = DrillHands(student.rules, rng)
    return _Practice(
        losses, hands.chances, review_hands(topics, student.rules, hands, student.counting, rng)
    )
