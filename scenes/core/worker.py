"""Slow work, done off the main thread so that no frame waits for it."""

import logging
from collections.abc import Callable
from queue import Queue
from threading import Thread
from typing import Any, Generic, TypeVar

Answer = TypeVar("Answer")


class Job(Generic[Answer]):
    def __init__(self, work: Callable[[], Answer]) -> None:
        self.work = work
        #: None until the work is done.
        self.answer: Answer | None = None
        self.wanted = True


class Worker:
    """Does jobs in the order asked. Its thread starts with the first, so an idle one is free."""

    def __init__(self, on_done: Callable[[], None]) -> None:
        self._on_done = on_done
        self._jobs: Queue[Job[Any] | None] = Queue()
        self._thread: Thread | None = None
        self._open = True

    def ask(self, work: Callable[[], Answer]) -> Job[Answer]:
        job = Job(work)
        self._jobs.put(job)
        if not self._thread:
            self._thread = Thread(target=self._run, daemon=True)  # leaving must not wait for it
            self._thread.start()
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
