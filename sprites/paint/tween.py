"""Motion by elapsed time."""

from math import inf

#: How much faster than normal each speed plays.
PACE = {"slow": 0.6, "normal": 1.0, "fast": 2.0, "instant": inf}


def ease_out(share: float) -> float:
    return 1 - (1 - share) ** 3


def ease(share: float) -> float:
    """Gently away and gently in."""
    return share * share * (3 - 2 * share)


def between(start: float, end: float, share: float) -> float:
    return start + (end - start) * share


class Tween:
    """Goes from 0 to 1 in `seconds`, after `delay`."""

    def __init__(self, seconds: float = 0, delay: float = 0) -> None:
        self._seconds = seconds
        self._elapsed = -delay

    def advance(self, seconds: float) -> None:
        self._elapsed = min(self._seconds, self._elapsed + seconds)

    @property
    def done(self) -> bool:
        return self._elapsed >= self._seconds - 1e-9

    @property
    def share(self) -> float:
        return 1.0 if self.done else max(0.0, self._elapsed / (self._seconds or 1))
