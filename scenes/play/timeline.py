"""This module runs animation scripts side by side, by elapsed time."""

from collections.abc import Callable, Iterator

#: A generator that starts things moving, and yields the seconds to wait before it goes on.
Script = Iterator[float]


class Timeline:
    """A timeline runs several scripts at once, resuming each when its wait is over.

    It calls `on_time` with the seconds that pass between one step and the next, so that what the
    scripts have set moving keeps up with them.
    """

    def __init__(self, on_time: Callable[[float], None]) -> None:
        self._on_time = on_time
        #: Each script that is running, and the seconds until its next step.
        self.waits: dict[Script, float] = {}

    def start(self, script: Script) -> None:
        """Add a script, whose first step runs at the next `advance` or `step`."""
        self.waits[script] = 0

    def advance(self, seconds: float) -> None:
        """Let `seconds` pass, running every step that falls due in order.

        Infinity runs them all.
        """
        while self.waits and min(self.waits.values()) <= seconds:
            seconds -= self.step()
        self._pass(seconds)

    def step(self) -> float:
        """Jump to the earliest step of any script, run it, and return the seconds that passed.

        At least one script must be running.
        """
        script = min(self.waits, key=self.waits.__getitem__)
        seconds = self.waits[script]
        self._pass(seconds)
        if (wait := next(script, None)) is None:
            del self.waits[script]
        else:
            self.waits[script] = wait
        return seconds

    def _pass(self, seconds: float) -> None:
        """Report `seconds` to `on_time`, and take them off every script's wait."""
        self._on_time(seconds)
        self.waits = {script: wait - seconds for script, wait in self.waits.items()}
