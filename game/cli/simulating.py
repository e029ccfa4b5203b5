"""This module runs a simulation for `simulate` and `plan`, from the options that they share."""

import os
import secrets
from argparse import Namespace
from contextlib import closing
from threading import RLock

from tqdm import tqdm

from game.cli.common import chosen_table
from game.counting.ramp import FLAT, Ramp, is_flat, spell_ramp
from game.simulation.run import batches, can_be_fast, checked_setup
from game.simulation.tally import NO_ROUNDS, Tally
from game.text import counted


class Simulator:
    """A simulator plays what a command's options ask for, and describes it.

    Passing `fast=False` forces the real engine. The attribute `fast` says which engine will play.
    """

    def __init__(self, options: Namespace, fast: bool = True) -> None:
        self.rules = chosen_table(options)
        self.ramp: Ramp = options.ramp or FLAT
        self.setup = checked_setup(
            self.rules, options.system, options.indices or 0, self.ramp, options.players or 1
        )
        self.fast = fast and options.engine != "real" and can_be_fast(self.setup)
        self.seed = secrets.randbelow(10**9) if options.seed is None else options.seed
        self._jobs = options.jobs or os.cpu_count() or 1
        self._fast_was_refused = options.engine == "fast" and not self.fast

    @property
    def counts(self) -> bool:
        """This says whether the count changes any of the player's bets or moves."""
        return bool(self.setup.strategy.plays) or not is_flat(self.ramp)

    def play(self, rounds: int) -> Tally:
        """Play `rounds` rounds and return their tally, with a progress bar on a terminal."""
        tally = NO_ROUNDS
        tqdm.monitor_interval = 0  # its thread would be running when the workers are forked
        tqdm.set_lock(RLock())  # a kill would leak its own, which is between processes
        with (
            tqdm(total=rounds, unit=" rounds", unit_scale=True, leave=False, disable=None) as bar,
            closing(batches(self.setup, rounds, self.seed, self._jobs, self.fast)) as played,
        ):
            for batch in played:
                tally = tally.plus(batch)
                bar.update(batch.rounds)
        return tally

    def heading(self, rounds: int) -> list[str]:
        """Return the lines that say what was played, how, and with which seed."""
        setup, how = self.setup, "by the chart"
        if self.counts:
            plays = counted(len(setup.strategy.plays), "index play")
            how = f"by {setup.system.name}, {plays} and the ramp {spell_ramp(self.ramp)}"
        seats = f" in the last of {setup.players} seats" if setup.players > 1 else ""
        lines = [
            f"{self.rules.name}: {counted(rounds, 'round')} {how}{seats}, with seed {self.seed}"
        ]
        if self._fast_was_refused:
            why = "plays together" if self.rules.together else "may run out of cards in a round"
            lines.append(f"The real engine played, because this table {why}.")
        return lines
