"""Choosing an engine, and sharing its batches among processes."""

from collections.abc import Callable, Generator
from functools import partial
from random import Random

from game.counting.count import CANNOT_COUNT, can_count
from game.counting.ramp import Ramp, is_flat
from game.counting.strategies import strategy_of
from game.counting.systems import HI_LO, System
from game.errors import BadInput
from game.rules import Rules
from game.seats import check_seat_count
from game.simulation.real import RealEngine
from game.simulation.setup import Setup
from game.simulation.tally import Tally

_Play = Callable[[int, Random], Tally]


def checked_setup(
    rules: Rules, system: System | None, plays: int, ramp: Ramp, players: int
) -> Setup:
    """With no `system` asked for, it is Hi-Lo."""
    if not can_count(rules) and (system or plays or not is_flat(ramp)):
        raise BadInput(CANNOT_COUNT)
    check_seat_count(rules, players)
    system = system or HI_LO
    return Setup(rules, strategy_of(rules, system, plays), system, players)


def can_be_fast(setup: Setup) -> bool:
    return not (setup.rules.together or setup.may_run_out)


def batches(
    setup: Setup, rounds: int, seed: int, jobs: int = 1, fast: bool = True
) -> Generator[Tally, None, None]:
    """The tally of each batch, in no set order. Where `fast` cannot serve, the real engine plays.

    A batch has a seed of its own, so the sum does not depend on how many processes share them.
    """
    from game.simulation.processes import share_out  # multiprocessing is slow to load

    play, size = _fast(setup) if fast and can_be_fast(setup) else _real(setup)
    return share_out(partial(_batch, play, size, rounds, seed), range(0, rounds, size), jobs)


def _fast(setup: Setup) -> tuple[_Play, int]:
    from game.simulation.fast import FastEngine

    engine = FastEngine(setup)
    return engine.play, engine.batch


def _real(setup: Setup) -> tuple[_Play, int]:
    return RealEngine(setup).play, RealEngine.batch


def _batch(play: _Play, size: int, rounds: int, seed: int, start: int) -> Tally:
    return play(min(size, rounds - start), Random(f"{seed}/{start}"))
