"""A simulation that answers early, and sharpens a batch at a time."""

from collections.abc import Iterator

from game.counting.strategies import strategy_of
from game.counting.systems import System
from game.rules import Rules
from game.simulation.run import batches, can_be_fast
from game.simulation.setup import Setup
from game.simulation.tally import NO_ROUNDS, Tally

#: How many rounds each engine goes on for: well under a minute of one core.
_FAST_ROUNDS = 100_000_000
_REAL_ROUNDS = 1_000_000
#: So that a question gets the same answer every time.
_SEED = 1
#: Figures change only when there are this many times the rounds, or they would never keep still.
_GROWTH = 1.3


class Estimate:
    """One thread sharpens it, and any may read it."""

    def __init__(self, rules: Rules, system: System, plays: int) -> None:
        self.tally = self._played = NO_ROUNDS
        self.done = False
        #: None until the first rounds are about to be played.
        self.setup: Setup | None = None
        self._batches = self._play(rules, system, plays)

    def sharpen(self) -> bool:
        """Play one batch. Returns whether there are more."""
        batch = next(self._batches, None)
        self._played = self._played.plus(batch or NO_ROUNDS)
        if not batch or self._played.rounds >= _GROWTH * self.tally.rounds:
            self.tally = self._played
        self.done = not batch
        return not self.done

    def _play(self, rules: Rules, system: System, plays: int) -> Iterator[Tally]:
        """A generator, so that even its start is left to the thread that sharpens."""
        self.setup = setup = Setup(rules, strategy_of(rules, system, plays), system)
        yield from batches(setup, _FAST_ROUNDS if can_be_fast(setup) else _REAL_ROUNDS, _SEED)
