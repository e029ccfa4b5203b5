"""This module marks a casino test in the background as it goes, and records the student's try."""

from functools import partial

from game.course.casino_test.marking import MarkedDecision, mark_round
from game.course.casino_test.proctor import Proctor, RoundSheet
from game.course.casino_test.report import CasinoReport, report_on
from game.course.progress import Try
from game.course.steps import Step
from game.planner.estimate import Estimate
from game.simulation.tally import NO_ROUNDS, Tally
from scenes.core.jobs import Job, Lane
from scenes.course.student import Student
from scenes.journal.recall_log import RecallLog

#: The plan's hourly win comes from this many batches of the planner's simulation.
_BATCHES = 40


class Examiner:
    """An examiner marks the rounds that `proctor` has noted, and then has the `report` written."""

    def __init__(self, student: Student, proctor: Proctor, *, is_timed: bool) -> None:
        self._student, self._proctor, self._is_timed = student, proctor, is_timed
        self._jobs = student.context.jobs
        self.party = proctor.conditions.party
        self._estimate = Estimate(student.rules, student.counting)
        #: The ordinary rounds that have been played by the plan, and whether the test's are marked.
        self._ordinary: Tally = NO_ROUNDS
        self._is_marked = False
        self._marks: list[MarkedDecision] = []
        self._try: Try | None = None
        #: The work on the report. Until the last round is marked, it has not started.
        self.report: Job[CasinoReport] = Job("Marking your test")

    @property
    def has_begun(self) -> bool:
        return self._try is not None

    def begin_try(self) -> None:
        """Record the try and start to simulate the plan, unless that has been done."""
        if not self._try:
            self._try = self._student.begin_try(Step.CASINO_TEST, is_timed=self._is_timed)
            for _ in range(_BATCHES):  # short jobs, so that quitting never waits for long
                self._jobs.submit(
                    Lane.SLOW, "Playing rounds", self._estimate.sharpen, self._take_batch
                )

    def _take_batch(self, _: Job[bool]) -> None:
        is_first, self._ordinary = not self._ordinary.rounds, self._estimate.tally
        if is_first:
            self._write_report()

    def mark(self, sheet: RoundSheet) -> None:
        """Have the round that has just been paid marked."""
        work = partial(mark_round, sheet, self._proctor.conditions)
        then = partial(self._take_marks, is_last=self._proctor.is_over)
        self._jobs.submit(Lane.QUICK, "Marking your test", work, then)

    def _take_marks(self, job: Job[list[MarkedDecision]], *, is_last: bool) -> None:
        self._marks += job.result or []
        student = self._student
        for recall in filter(None, (each.recall for each in job.result or ())):
            student.context.service(RecallLog).note(student.name, student.rules, recall)
        self._is_marked = is_last
        self._write_report()

    def _write_report(self) -> None:
        """Have the report written, if all that it needs has come."""
        if self._is_marked and self._ordinary.rounds:
            proctor, tally = self._proctor, self._ordinary
            work = partial(
                report_on, self._marks, proctor.conditions, tally, is_cut_short=proctor.is_cut_short
            )
            self.report = self._jobs.submit(Lane.QUICK, "Marking your test", work, self._finish)

    def _finish(self, job: Job[CasinoReport]) -> None:
        if job.result and self._try:
            right = job.result.skills_passed
            self._student.note_try(self._try._replace(right=right, is_finished=True))
