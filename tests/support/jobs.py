"""Background jobs with no threads, so that a test says exactly when each one runs."""

from collections import deque
from concurrent.futures import Executor, Future


class InlineExecutor(Executor):
    """This runs each job as it is submitted, unless it is holding jobs for `run_held`.

    The lanes of long computations start by holding, because most tests never need their answers.
    """

    def __init__(self, _threads, lane_name):
        self.holds = lane_name in ("slow", "speculative")
        self._held = deque()

    def submit(self, work):
        future = Future()
        self._held.append((future, work))
        if not self.holds:
            self.run_held()
        return future

    def run_held(self):
        while self._held:
            future, work = self._held.popleft()
            try:
                future.set_result(work())
            except Exception as error:
                future.set_exception(error)
