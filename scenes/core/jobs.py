"""This module runs slow work in the background, so that no frame waits for it.

A job's function runs on another thread, and must not change anything that a scene can see. Its
result, or its failure, is handed over on the main thread at the start of a frame.
"""

import logging
from collections import deque
from collections.abc import Callable
from concurrent.futures import Future, ThreadPoolExecutor, wait
from enum import Enum, auto
from typing import Any, Generic, TypeVar

from game.errors import BadInput

Result = TypeVar("Result")


class Lane(Enum):
    """A lane is one thread, which does its jobs in order. No job waits behind another lane's."""

    #: Answers that take a fraction of a second, such as advice on a hand.
    QUICK = auto()
    #: Computing that the screen is waiting for, such as a table's chart.
    SLOW = auto()
    #: Computing that may never be needed. It starts only while the two lanes above are idle.
    SPECULATIVE = auto()
    #: Reading and writing small files. The game finishes these before it quits.
    FILES = auto()
    JOURNAL_READS = auto()
    JOURNAL_WRITES = auto()
    #: Painting large pictures before they are needed.
    PAINT = auto()
    #: Everything that touches the audio device, which can take over a second to close.
    SOUND = auto()


_COMPUTING = (Lane.QUICK, Lane.SLOW, Lane.SPECULATIVE)


class Job(Generic[Result]):
    """A job is one piece of background work, as the main thread sees it.

    `doing` names the work for the player, such as "Working out the odds".
    """

    def __init__(self, doing: str) -> None:
        self.doing = doing
        #: Whether the work has ended, in a result or in a failure.
        self.done = False
        self.failed = False
        #: What the work returned. It stays None until the job is done, and if it fails.
        self.result: Result | None = None
        self.cancelled = False

    @classmethod
    def finished(cls, result: Result) -> "Job[Result]":
        """Return a job that is done already, for a result that needed no work."""
        job = cls("")
        job.done, job.result = True, result
        return job

    @property
    def status(self) -> str:
        """Return the words to show in place of a result that has not come."""
        return f"{self.doing} failed." if self.failed else f"{self.doing}..."

    def cancel(self) -> None:
        """Give up the result. Work that has not begun is skipped."""
        self.cancelled = True


class _Order(Generic[Result]):
    """An order holds what it takes to start a job, and whom to call when it is done."""

    def __init__(
        self,
        lane: Lane,
        job: Job[Result],
        work: Callable[[], Result],
        then: Callable[[Job[Result]], object] | None,
    ) -> None:
        self.lane, self.job, self.then = lane, job, then
        self._work = work

    def run(self) -> Result | None:
        return None if self.job.cancelled else self._work()


class Jobs:
    """This starts background jobs and hands over their results. Only the main thread uses it.

    `tell` shows the player a notice, which a job that fails always gets.
    """

    def __init__(self, tell: Callable[[str], None]) -> None:
        self._tell = tell
        self._executors = {lane: ThreadPoolExecutor(1, lane.name.lower()) for lane in Lane}
        self._started: dict[Future[Any], _Order[Any]] = {}
        self._held_back: deque[_Order[Any]] = deque()

    @property
    def busy(self) -> bool:
        """Return whether any job's result has yet to be handed over."""
        return bool(self._started or self._held_back)

    def submit(
        self,
        lane: Lane,
        doing: str,
        work: Callable[[], Result],
        then: Callable[[Job[Result]], object] | None = None,
    ) -> Job[Result]:
        """Have `work` called in the background, and return its job.

        `then` is called on the main thread when the job is done, also if it failed.
        """
        order = _Order(lane, Job[Result](doing), work, then)
        if lane is Lane.SPECULATIVE:
            self._held_back.append(order)
        else:
            self._start(order)
        return order.job

    def hand_over(self) -> bool:
        """Give the jobs that have ended their results. Return whether there were any."""
        ended = [future for future in self._started if future.done()]
        for future in ended:
            self._finish(self._started.pop(future), future)
        is_computing = any(order.lane in _COMPUTING for order in self._started.values())
        if self._held_back and not is_computing:
            self._start(self._held_back.popleft())
        return bool(ended)

    def finish(self, *lanes: Lane) -> None:
        """Wait for every job in these lanes, and for any that their results start there."""
        while waiting := [future for future, order in self._started.items() if order.lane in lanes]:
            wait(waiting)
            self.hand_over()

    def close(self) -> None:
        """Drop the jobs that have not begun. One that is running ends by itself."""
        for executor in self._executors.values():
            executor.shutdown(wait=False, cancel_futures=True)

    def _start(self, order: _Order[Any]) -> None:
        self._started[self._executors[order.lane].submit(order.run)] = order

    def _finish(self, order: _Order[Any], future: Future[Any]) -> None:
        job = order.job
        if job.cancelled:
            return
        job.done = True
        if error := future.exception():
            job.failed = True
            self._report(job, error)
        else:
            job.result = future.result()
        if order.then:
            order.then(job)

    def _report(self, job: Job[Any], error: BaseException) -> None:
        if isinstance(error, BadInput):  # its message is written for the player
            self._tell(f"{job.status} {error}")
        else:
            logging.error(job.status, exc_info=error)
            self._tell(f"{job.status} This is a fault in the game ({type(error).__name__}).")
