"""This module runs a simulation for `simulate` and `plan`, from the options that they share."""

import os
import secrets
from argparse import Namespace
from collections.abc import Callable
from contextlib import closing
from threading import RLock

from tqdm import tqdm

from game.cli.common import chosen_table
from game.cli.own_plan import chosen_counting
from game.counting.ramp import FLAT, Ramp
from game.counting.ramp_text import spell_ramp
from game.money import DOLLAR, dollars
from game.rules import Rules
from game.simulation.run import batches, can_be_fast, checked_setup
from game.simulation.tally import NO_ROUNDS, Tally
from game.text import counted

#: A ramp in units whose smallest bet is at least this was probably meant as dollars.
_MANY_UNITS = 5


class Simulator:
    """A simulator plays what a command's options ask for, and describes it.

    `rules` is a table to play at in place of `--table`. Passing `fast=False` forces the real
    engine. The attribute `fast` says which engine will play.
    """

    def __init__(
        self, options: Namespace, rules: Rules | None = None, *, fast: bool = True
    ) -> None:
        first_table = chosen_table(options)
        self.rules = rules or first_table
        self.ramp: Ramp = options.ramp or FLAT
        system, plays, _ = chosen_counting(options, first_table)
        asked_for = system if options.system or not plays.is_empty else None
        self.setup = checked_setup(self.rules, asked_for, plays, self.ramp, options.players or 1)
        self.fast = fast and options.engine != "real" and can_be_fast(self.setup)
        self.seed = secrets.randbelow(10**9) if options.seed is None else options.seed
        self._jobs = options.jobs or os.cpu_count() or 1
        self._fast_was_refused = options.engine == "fast" and not self.fast

    @property
    def counts(self) -> bool:
        """This says whether the count changes any of the player's bets or moves."""
        return bool(self.setup.strategy.plays) or not self.ramp.is_flat

    def note_on_units(self, unit: int | None = None) -> str:
        """Return a note if the ramp is in units, of `unit` cents, but looks like dollars, or ""."""
        if self.ramp.is_money or self.ramp.smallest < _MANY_UNITS:
            return ""
        worth = ""
        if unit:
            bets = self.ramp.in_money(unit)
            span = " to ".join(dict.fromkeys(map(dollars, (bets.smallest, bets.largest))))
            worth = f" of {dollars(unit)}, so it bets {span}"
        in_dollars = spell_ramp(self.ramp.in_money(DOLLAR))
        return f"The ramp is in units{worth}. For dollars, write --ramp '{in_dollars}'."

    def play(self, rounds: int, so_far: Callable[[Tally], str] = lambda _: "") -> Tally:
        """Play `rounds` rounds and return their tally.

        A terminal gets a progress bar, beside what `so_far` says of the rounds until then.
        """
        tally = NO_ROUNDS
        tqdm.monitor_interval = 0  # its thread would be running when the workers are forked
        tqdm.set_lock(RLock())  # a kill would leak its own, which is between processes
        with (
            tqdm(total=rounds, unit=" rounds", unit_scale=True, leave=False, disable=None) as bar,
            closing(batches(self.setup, rounds, self.seed, self._jobs, self.fast)) as played,
        ):
            for batch in played:
                tally = tally.plus(batch)
                bar.set_description_str(so_far(tally), refresh=False)
                bar.update(batch.rounds)
        return tally

    def heading(self, rounds: int, suggested: Ramp | None = None) -> list[str]:
        """Return the lines that say what was played, how, and with which seed."""
        setup, ramp, how = self.setup, suggested or self.ramp, "by the chart"
        if ramp.most_hands > 1:
            how += ", on two hands"
        if self.counts or not ramp.is_flat:
            plays = counted(len(setup.strategy.plays), "index play")
            how = f"by {setup.system.name}, {plays} and the ramp {spell_ramp(ramp)}"
        seats = f" in the last of {setup.players} seats" if setup.players > 1 else ""
        lines = [
            f"{self.rules.name}: {counted(rounds, 'round')} {how}{seats}, with seed {self.seed}"
        ]
        if self._fast_was_refused:
            why = "plays together" if self.rules.together else "may run out of cards in a round"
            lines.append(f"The real engine played, because this table {why}.")
        return lines
