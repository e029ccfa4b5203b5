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
_KILLED = "One of the simulation’s processes was killed, so there is no result."
_CANNOT_START = (
    "The simulation’s processes could not start. A script that asks for more than one job must "
    'do so under `if __name__ == "__main__":`, because each process imports the script.'
)


def _run_worker(pipe: Any) -> None:
    """In a worker process, ask for work, and send each task's result while the parent lives."""
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # the parent stops its workers itself
    signal.signal(signal.SIGTERM, signal.SIG_DFL)
    parent = parent_process()
    with suppress(OSError, EOFError):  # a broken pipe: the parent is gone
        pipe.send("ready")
        if parent and parent.sentinel in wait([pipe, parent.sentinel]):
            return
        work, tasks = pipe.recv()
        for task in tasks:
            if parent and not parent.is_alive():
                return
            pipe.send(work(task))


def share_out(
    work: Callable[[Task], Result], tasks: Sequence[Task], jobs: int
) -> Generator[Result, None, None]:
    """Yield `work(task)` for each task, in no set order, using up to `jobs` processes.

    Raise `Failed` if a process is killed or cannot start. Closing the generator kills the rest.
    """
    jobs = min(jobs, len(tasks), _MAX_JOBS)
    if jobs <= 1:
        yield from map(work, tasks)
        return
    workers: dict[Any, Process] = {}  # by our end of the pipe to each
    owed: dict[Any, int] = {}  # how many results each pipe has still to bring
    try:
        for _ in range(jobs):
            ours, theirs = Pipe()
            workers[ours] = _start_worker(theirs)
            theirs.close()  # so that the pipe ends when the worker does
        # The work goes by the pipe, because `start` hangs on large arguments if the process dies.
        for job, (pipe, worker) in enumerate(workers.items()):
            _await_start(pipe, worker)
            pipe.send((work, tasks[job::jobs]))
            owed[pipe] = len(tasks[job::jobs])
        while owing := [pipe for pipe in owed if owed[pipe]]:
            ready: list[Any] = wait(owing)
            for pipe in ready:
                yield pipe.recv()
                owed[pipe] -= 1
    except (EOFError, OSError):
        raise Failed(_KILLED) from None
    finally:
        for worker in workers.values():
            worker.kill()
            worker.join()


def _start_worker(pipe: Any) -> Process:
    """Start a worker process that talks through `pipe`, and return it."""
    worker = Process(target=_run_worker, args=(pipe,), daemon=True)
    try:
        worker.start()
    except RuntimeError:
        # We are a new process ourselves, importing a script with no guard. Our parent will say so.
        raise SystemExit(1) from None
    except (EOFError, ConnectionError):  # the same has ended the server that forks the workers
        raise Failed(_CANNOT_START) from None
    except OSError as error:
        raise Failed(f"The simulation’s processes could not start: {error.strerror}.") from None
    return worker


def _await_start(pipe: Any, worker: Process) -> None:
    """Wait until a worker asks for work. Raise `Failed` if it ends first."""
    try:
        pipe.recv()
    except (EOFError, OSError):
        worker.join()
        by_signal = (worker.exitcode or 0) < 0
        raise Failed(_KILLED if by_signal else _CANNOT_START) from None
