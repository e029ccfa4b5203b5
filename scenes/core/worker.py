"""Slow work, done off the main thread so that no frame waits for it."""

import logging
from collections.abc import Callable
from queue import Queue
from threading import Thread
from typing import Any, Generic, NamedTuple, TypeVar

Answer = TypeVar("Answer")


class Job(Generic[Answer]):
    def __init__(self, work: Callable[[], Answer]) -> None:
        self.work = work
        #: None until the work is done.
        self.answer: Answer | None = None
        self.wanted = True


class Worker:
    """Does jobs in the order asked."""

    def __init__(self, on_done: Callable[[], None]) -> None:
        self._on_done = on_done
        self._jobs: Queue[Job[Any] | None] = Queue()
        self._open = True
        Thread(target=self._run, daemon=True).start()  # leaving must not wait for a long study

    def ask(self, work: Callable[[], Answer]) -> Job[Answer]:
        job = Job(work)
        self._jobs.put(job)
        return job

    def wait(self) -> None:
        """Until every job is done."""
        self._jobs.join()

    def close(self) -> None:
        self._open = False
        self._jobs.put(None)

    def _run(self) -> None:
        while job := self._jobs.get():
            try:
                if job.wanted and self._open:
                    job.answer = job.work()
                    self._on_done()
            except Exception:  # the game is worth more than any answer
                logging.exception("Background work failed.")
            finally:
                self._jobs.task_done()


class Workers(NamedTuple):
    """Each has its own queue, so that nothing waits behind work of another kind."""

    #: Advice on a hand.
    quick: Worker
    #: Charts, edges and valuing rounds.
    slow: Worker
    #: Small files: settings, tables and rounds on their way to the journal.
    files: Worker
    journal: Worker
    #: Large pictures, before they are needed.
    paint: Worker
