"""This module runs the planner's simulation a batch at a time, so that it can answer early."""

from collections.abc import Iterator

from game.counting.choices import Counting
from game.counting.strategies import strategy_of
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
#: Bets are suggested once the fast engine has played this many rounds, or the real one this many.
_FAST_ROUNDS_TO_SUGGEST = 2_500_000
_REAL_ROUNDS_TO_SUGGEST = 50_000


def is_enough_to_suggest(setup: Setup, tally: Tally) -> bool:
    """Return whether a simulation has gone on for as long as a player should wait for bets."""
    return tally.rounds >= (
        _FAST_ROUNDS_TO_SUGGEST if can_be_fast(setup) else _REAL_ROUNDS_TO_SUGGEST
    )


class Estimate:
    """An estimate is a simulation of one table and counting strategy that grows on request.

    Only the shape of the ramp in `counting` matters. One thread calls `sharpen`, and any thread
    may read the attributes.
    """

    def __init__(self, rules: Rules, counting: Counting) -> None:
        #: The results to show. They lag behind the rounds played, by up to `_GROWTH` times.
        self.tally = self._played = NO_ROUNDS
        #: Whether all of the rounds have been played.
        self.done = False
        #: What is simulated, or None until the first batch is about to be played.
        self.setup: Setup | None = None
        self._batches = self._play(rules, counting)

    def sharpen(self) -> bool:
        """Play one more batch of rounds, and return whether it is worth calling again."""
        batch = next(self._batches, None)
        self._played = self._played.plus(batch or NO_ROUNDS)
        if not batch or self._played.rounds >= _GROWTH * self.tally.rounds:
            self.tally = self._played
        self.done = not batch
        return not self.done

    def _play(self, rules: Rules, counting: Counting) -> Iterator[Tally]:
        """Yield the tally of each batch.

        As a generator, it leaves even working out the strategy to the thread that calls `sharpen`.
        """
        system, plays, ramp = counting
        strategy = strategy_of(rules, system, plays)
        self.setup = setup = Setup(rules, strategy, system, shape=ramp.shape)
        yield from batches(setup, _FAST_ROUNDS if can_be_fast(setup) else _REAL_ROUNDS, _SEED)
