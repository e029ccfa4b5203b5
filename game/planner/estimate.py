"""This module runs the planner's simulation a batch at a time, so that it can answer early."""

from collections.abc import Iterator

from game.counting.strategies import strategy_of
from game.counting.systems import System
from game.rules import Rules
from game.simulation.run import batches, can_be_fast
from game.simulation.setup import Setup
from game.simulation.tally import NO_ROUNDS, Tally

#: The fast engine stops after this many rounds, which take well under a minute of one core.
_FAST_ROUNDS = 100_000_000
#: The real engine, which is slower, stops after this many.
_REAL_ROUNDS = 1_000_000
#: The seed is fixed so that the same question always gets the same answer.
_SEED = 1
#: The figures on show change only when the rounds have grown by this factor, so they keep still.
_GROWTH = 1.3


class Estimate:
    """An estimate is a simulation of one table and counting strategy that grows on request.

    `plays` is how many of the system's index plays the player follows. One thread calls `sharpen`,
    and any thread may read the attributes.
    """

    def __init__(self, rules: Rules, system: System, plays: int) -> None:
        #: The results to show. They lag behind the rounds played, by up to `_GROWTH` times.
        self.tally = self._played = NO_ROUNDS
        #: Whether all of the rounds have been played.
        self.done = False
        #: What is simulated, or None until the first batch is about to be played.
        self.setup: Setup | None = None
        self._batches = self._play(rules, system, plays)

    def sharpen(self) -> bool:
        """Play one more batch of rounds, and return whether it is worth calling again."""
        batch = next(self._batches, None)
        self._played = self._played.plus(batch or NO_ROUNDS)
        if not batch or self._played.rounds >= _GROWTH * self.tally.rounds:
            self.tally = self._played
        self.done = not batch
        return not self.done

    def _play(self, rules: Rules, system: System, plays: int) -> Iterator[Tally]:
        """Yield the tally of each batch.

        As a generator, it leaves even working out the strategy to the thread that calls `sharpen`.
        """
        self.setup = setup = Setup(rules, strategy_of(rules, system, plays), system)
        yield from batches(setup, _FAST_ROUNDS if can_be_fast(setup) else _REAL_ROUNDS, _SEED)
