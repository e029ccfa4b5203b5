"""This module times animations by elapsed seconds, so that they do not depend on frame rate."""

from math import inf

#: How many times faster than normal each speed setting plays.
PACE = {"slow": 0.6, "normal": 1.0, "fast": 2.0, "instant": inf}


def ease_out(share: float) -> float:
    """Map progress from 0 to 1 onto a curve that starts fast and slows to a stop."""
    return 1 - (1 - share) ** 3


def ease(share: float) -> float:
    """Map progress from 0 to 1 onto a curve that starts and ends slowly (smoothstep)."""
    return share * share * (3 - 2 * share)


def between(start: float, end: float, share: float) -> float:
    """Interpolate linearly from `start`, at a share of 0, to `end`, at a share of 1."""
    return start + (end - start) * share


class Tween:
    """A tween is a timer for one animation: it waits `delay` seconds, and then runs for `seconds`.

    One that is made with no arguments is already done.
    """

    def __init__(self, seconds: float = 0, delay: float = 0) -> None:
        self._seconds = seconds
        self._elapsed = -delay

    def advance(self, seconds: float) -> None:
        """Let `seconds` pass, stopping at the end of the animation."""
        self._elapsed = min(self._seconds, self._elapsed + seconds)

    @property
    def done(self) -> bool:
        """Return whether the animation has reached its end."""
        return self._elapsed >= self._seconds - 1e-9

    @property
    def share(self) -> float:
        """Return the share of the animation that has passed, from 0 to 1. It is 0 in the delay."""
        return 1.0 if self.done else max(0.0, self._elapsed / (self._seconds or 1))
