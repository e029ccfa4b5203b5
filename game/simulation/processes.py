"""Sharing work among processes, so that a kill of any of them ends the rest at once and quietly."""

import signal
from collections.abc import Callable, Generator, Sequence
from contextlib import suppress
from multiprocessing import Pipe, Process, parent_process
from multiprocessing.connection import wait
from typing import Any, TypeVar

from game.errors import Failed

Task = TypeVar("Task")
Result = TypeVar("Result")

_MOST_JOBS = 60  # Windows can wait on no more processes than this


def _work(work: Callable[[Task], Result], tasks: Sequence[Task], pipe: Any) -> None:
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
    """The result of each task, as it comes."""
    jobs = min(jobs, len(tasks), _MOST_JOBS)
    if jobs <= 1:
        yield from map(work, tasks)
        return
    workers: list[Process] = []
    owed: dict[Any, int] = {}
    try:
        for job in range(jobs):
            ours, theirs = Pipe(duplex=False)
            worker = Process(target=_work, args=(work, tasks[job::jobs], theirs), daemon=True)
            worker.start()
            workers.append(worker)
            theirs.close()  # so that the pipe ends when the worker does
            owed[ours] = len(tasks[job::jobs])
        while owing := [pipe for pipe in owed if owed[pipe]]:
            ready: list[Any] = wait(owing)
            for pipe in ready:
                yield _received(pipe)
                owed[pipe] -= 1
    finally:
        for worker in workers:
            worker.kill()
            worker.join()


def _received(pipe: Any) -> Any:
    try:
        return pipe.recv()
    except (EOFError, OSError):
        raise Failed(
            "One of the simulation’s processes was killed, so there is no result."
        ) from None
