"""Scripts that run side by side, by elapsed time."""

from collections.abc import Callable, Iterator

#: Starts things moving, and yields how long to wait before it goes on.
Script = Iterator[float]


class Timeline:
    """`on_time` is told of the time that passes between one step and the next."""

    def __init__(self, on_time: Callable[[float], None]) -> None:
        self._on_time = on_time
        #: Each script that is running, and how long until its next step.
        self.waits: dict[Script, float] = {}

    def start(self, script: Script) -> None:
        self.waits[script] = 0

    def advance(self, seconds: float) -> None:
        """However much time it is, no step is lost."""
        while self.waits and min(self.waits.values()) <= seconds:
            seconds -= self.step()
        self._pass(seconds)

    def step(self) -> float:
        """Go on to the next step of any script. Returns how long that took."""
        script = min(self.waits, key=self.waits.__getitem__)
        seconds = self.waits[script]
        self._pass(seconds)
        if (wait := next(script, None)) is None:
            del self.waits[script]
        else:
            self.waits[script] = wait
        return seconds

    def _pass(self, seconds: float) -> None:
        self._on_time(seconds)
        self.waits = {script: wait - seconds for script, wait in self.waits.items()}
