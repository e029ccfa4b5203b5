"""This module shares work among processes. A kill of any of them ends the rest, quietly."""

import signal
from collections.abc import Callable, Generator, Sequence
from contextlib import suppress
from multiprocessing import Pipe, Process, parent_process
from multiprocessing.connection import wait
from typing import Any, TypeVar

from game.errors import Failed

Task = TypeVar("Task")
Result = TypeVar("Result")

#: Windows can wait on no more processes than this.
_MAX_JOBS = 60


def _run_worker(work: Callable[[Task], Result], tasks: Sequence[Task], pipe: Any) -> None:
    """In a worker process, send each task's result down `pipe` for as long as the parent lives."""
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # the parent stops its workers itself
    signal.signal(signal.SIGTERM, signal.SIG_DFL)
    parent = parent_process()
    with suppress(OSError):  # a broken pipe: the parent is gone
        for task in tasks:
            if parent and not parent.is_alive():
                return
            pipe.send(work(task))


def share_out(
    work: Callable[[Task], Result], tasks: Sequence[Task], jobs: int
) -> Generator[Result, None, None]:
    """Yield `work(task)` for each task, in no set order, using up to `jobs` processes.

    Raise `Failed` if a process is killed. Closing the generator kills the rest.
    """
    jobs = min(jobs, len(tasks), _MAX_JOBS)
    if jobs <= 1:
        yield from map(work, tasks)
        return
    workers: list[Process] = []
    owed: dict[Any, int] = {}  # how many results each pipe has still to bring
    try:
        for job in range(jobs):
            ours, theirs = Pipe(duplex=False)
            worker = Process(target=_run_worker, args=(work, tasks[job::jobs], theirs), daemon=True)
            worker.start()
            workers.append(worker)
            theirs.close()  # so that the pipe ends when the worker does
            owed[ours] = len(tasks[job::jobs])
        while owing := [pipe for pipe in owed if owed[pipe]]:
            ready: list[Any] = wait(owing)
            for pipe in ready:
                yield _receive(pipe)
                owed[pipe] -= 1
    finally:
        for worker in workers:
            worker.kill()
            worker.join()


def _receive(pipe: Any) -> Any:
    """Return the next result from a worker's pipe, or raise `Failed` if the worker has died."""
    try:
        return pipe.recv()
    except (EOFError, OSError):
        raise Failed(
            "One of the simulation’s processes was killed, so there is no result."
        ) from None
