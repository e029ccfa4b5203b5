"""This module chooses the counts at which a ramp's steps start, for any system and table."""

from collections.abc import Iterable

from game.counting.ramp import FURTHEST_COUNT, Ramp
from game.counting.systems import System
from game.counting.typical import as_hi_lo, from_hi_lo
from game.rules import Rules

#: The Hi-Lo true counts at which a plan's steps usually start. Below the first, many sit out.
_USUAL_STARTS = (-1, 1, 2, 3, 4)


def matching_starts(rules: Rules, system: System, hi_lo_counts: Iterable[float]) -> tuple[int, ...]:
    """Return the system's number for each of some rising Hi-Lo true counts. No two are the same."""
    starts: list[int] = []
    for count in hi_lo_counts:
        nearest = from_hi_lo(rules, system, count)
        starts.append(max(nearest, starts[-1] + 1) if starts else nearest)
    return tuple(starts)


def with_usual_steps(ramp: Ramp, rules: Rules, system: System) -> Ramp:
    """Return the same ramp, divided at the usual counts until it has the usual number of steps."""
    for start in matching_starts(rules, system, _USUAL_STARTS):
        if len(ramp.starts) < len(_USUAL_STARTS):
            ramp = ramp.divided_at([start])
    return ramp


def translated(ramp: Ramp, rules: Rules, old: System, new: System) -> Ramp:
    """Return a ramp for the system `old` with each step moved to the matching count in `new`.

    Where several steps match one count, only the last of them is kept.
    """
    if old == new:
        return ramp
    moved = {
        from_hi_lo(rules, new, as_hi_lo(rules, old, start)): wager
        for start, wager in zip(ramp.starts, ramp.wagers[1:], strict=True)
    }
    starts = tuple(start for start in moved if start <= FURTHEST_COUNT)
    return ramp._replace(wagers=(ramp.wagers[0], *(moved[n] for n in starts)), starts=starts)
