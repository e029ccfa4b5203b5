"""This module takes small writes to the user's folder, and tries again while the disk refuses."""

from collections.abc import Callable, Sequence
from functools import partial
from math import inf

from game.store.home import trouble
from scenes.core.jobs import Job, Jobs, Lane

#: A function that writes something to a file, and raises OSError if it cannot.
Write = Callable[[], object]

_RETRY_SECONDS = 1


class Outbox:
    """An outbox does its writes in order, in the background, and keeps those that fail.

    They are tried again every second, and once more at quitting. `complaint` starts the notice
    that the player then gets, such as "Rounds cannot be recorded". `on_written` is called on the
    main thread after each batch of writes that reaches the disk.
    """

    def __init__(
        self,
        jobs: Jobs,
        tell: Callable[[str], None],
        complaint: str,
        on_written: Callable[[], object],
    ) -> None:
        self._jobs, self._tell = jobs, tell
        self._complaint, self._on_written = complaint, on_written
        self._unwritten: list[Write] = []
        self._is_writing = False
        self._seconds_to_retry = inf
        #: Why the latest write failed, as a clause. It is "" while all is well.
        self.trouble = ""

    def send(self, write: Write) -> None:
        """Have `write` called once every earlier write has succeeded."""
        self._unwritten.append(write)
        self.flush()

    def discard(self) -> None:
        """Forget the writes that have not begun."""
        self._unwritten = []

    def update(self, seconds: float) -> None:
        """Let time pass, and try the failed writes again when that is due."""
        self._seconds_to_retry -= seconds
        if self._seconds_to_retry <= 0:
            self.flush()

    def flush(self) -> None:
        """Start on the writes that are waiting, unless a batch is on its way already."""
        self._seconds_to_retry = inf
        if self._unwritten and not self._is_writing:
            self._is_writing = True
            work = partial(_write_in_order, tuple(self._unwritten))
            then = partial(self._after_batch, self._unwritten, len(self._unwritten))
            self._jobs.submit(Lane.FILES, "Saving to your folder", work, then)

    def _after_batch(self, queue: list[Write], size: int, job: Job[tuple[int, str]]) -> None:
        # A batch that met a fault of ours is dropped, because it would only fail again.
        written, self.trouble = job.result or (size, "")
        del queue[:written]  # after `discard`, this is no longer our queue
        self._is_writing = False
        if written:
            self._on_written()
        if self.trouble:
            self._tell(f"{self._complaint}: {self.trouble}. You can play on.")
            self._seconds_to_retry = _RETRY_SECONDS
        else:
            self.flush()


def _write_in_order(writes: Sequence[Write]) -> tuple[int, str]:
    """Return how many of the writes succeeded, and why the next one failed, if one did."""
    for written, write in enumerate(writes):
        try:
            write()
        except OSError as error:
            return written, trouble(error)
    return len(writes), ""
