"""This module chooses an engine for a simulation, and shares its batches among processes."""

from collections.abc import Callable, Generator
from functools import partial
from random import Random

from game.counting.at_table import CANNOT_COUNT, can_count
from game.counting.ramp import Ramp
from game.counting.selection import Selection
from game.counting.strategies import strategy_of
from game.counting.systems import HI_LO, System
from game.errors import BadInput
from game.rules import Rules
from game.seats import MAX_SEATS, check_seat_count
from game.simulation.real import RealEngine
from game.simulation.setup import Setup
from game.simulation.tally import Tally

#: An engine's `play` method, which plays a number of rounds and returns their tally.
_PlayBatch = Callable[[int, Random], Tally]


def checked_setup(
    rules: Rules, system: System | None, plays: Selection, ramp: Ramp, players: int
) -> Setup:
    """Return the setup for a simulation, or raise `BadInput` if the table cannot have it.

    With no `system`, it is Hi-Lo.
    """
    if not can_count(rules) and (system or not plays.is_empty or not ramp.is_flat):
        raise BadInput(CANNOT_COUNT)
    check_seat_count(rules, players)
    if players + ramp.most_hands - 1 > MAX_SEATS:
        raise BadInput(f"Two hands need an empty seat, and {players} players leave none.")
    check_seat_count(rules, ramp.most_hands)
    system = system or HI_LO
    return Setup(rules, strategy_of(rules, system, plays), system, players, ramp.shape)


def can_be_fast(setup: Setup) -> bool:
    """Return whether the fast engine can play `setup`: in turn, from a shoe that will last."""
    return not (setup.rules.together or setup.may_run_out)


def batches(
    setup: Setup, rounds: int, seed: int, jobs: int = 1, fast: bool = True
) -> Generator[Tally, None, None]:
    """Yield the tally of each batch of a simulation of `rounds` rounds, in no set order.

    The real engine plays if `fast` is false or the fast one cannot serve. A batch has a seed of its
    own, so the sum does not depend on `jobs`, the number of processes that share them.
    """
    from game.simulation.processes import share_out  # multiprocessing is slow to load

    play, size = _fast_engine(setup) if fast and can_be_fast(setup) else _real_engine(setup)
    return share_out(partial(_play_batch, play, size, rounds, seed), range(0, rounds, size), jobs)


def _fast_engine(setup: Setup) -> tuple[_PlayBatch, int]:
    """Return the fast engine's `play` method, and its rounds per batch."""
    from game.simulation.fast import FastEngine

    engine = FastEngine(setup)
    return engine.play, engine.batch


def _real_engine(setup: Setup) -> tuple[_PlayBatch, int]:
    """Return the real engine's `play` method, and its rounds per batch."""
    return RealEngine(setup).play, RealEngine.batch


def _play_batch(play: _PlayBatch, size: int, rounds: int, seed: int, start: int) -> Tally:
    """Play the batch of up to `size` rounds that begins at round `start`, of `rounds` in all."""
    return play(min(size, rounds - start), Random(f"{seed}/{start}"))
