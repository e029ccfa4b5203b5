"""This module is the `simulate` command, which plays many rounds by the chart or the count."""

from argparse import Namespace
from dataclasses import asdict

from game.cli.common import report, tell
from game.cli.simulating import Simulator
from game.counting.ramp import FLAT
from game.counting.words import count_text
from game.money import dollars
from game.planner.words import edge_at
from game.simulation.result import Simulation, reported_counts, result_of
from game.simulation.setup import Setup
from game.simulation.tally import Tally
from game.text import capitalised

#: The options that release 1.0.0 did not have.
_OPTIONS_SINCE_1_0 = ("ramp", "indices", "system", "players", "engine")


def run(options: Namespace) -> list[str]:
    """Play the simulation, and return the command's output."""
    # A command that release 1.0.0 took, with a seed, gives the figures that it gave then.
    as_released = options.seed is not None and all(
        vars(options)[key] is None for key in _OPTIONS_SINCE_1_0
    )
    simulator = Simulator(options, fast=not as_released)
    tally = simulator.play(options.rounds)
    result = result_of(simulator.setup, tally, simulator.ramp)
    lines = simulator.heading(result.rounds)
    unit = "per unit bet" if simulator.ramp == FLAT else "units a round"
    made = f"{result.player_ev:+.5f} {unit} (standard error {result.stderr:.5f})"
    lines.append(f"The player made {made}.")
    if simulator.ramp.is_money:
        lines.append(f"A unit is the smallest bet, {dollars(simulator.ramp.smallest)}.")
    if simulator.ramp.sits_out:
        lines.append(f"The player bet in {result.played:.1%} of the rounds, and sat out the rest.")
    if simulator.counts or options.system:
        lines += _by_count_lines(simulator.setup, tally, result)
    data = asdict(result)
    del data["by_running_count" if simulator.setup.system.is_balanced else "by_true_count"]
    if note := simulator.note_on_units():
        tell(note)
    return report(options, data, "\n".join(lines))


def _by_count_lines(setup: Setup, tally: Tally, result: Simulation) -> list[str]:
    """Return the lines that give the spread of results, and the table of edge by count."""
    name = capitalised(setup.system.count_name)
    lines = [
        f"A round's standard deviation is {result.sd:.3f} units, "
        f"and the average bet is {result.average_bet:.3f}.",
        "",
        f"{name}     Share      Edge",
    ]
    by_count = reported_counts(setup, tally)
    tails = {min(by_count): " or less", max(by_count): " or more"}
    for count, sums in by_count.items():
        label = count_text(count) + tails.get(count, "")
        edge = str(edge_at(sums) or "?")
        lines.append(f"{label:>{len(name)}}{sums.rounds / result.rounds:>10.2%}{edge:>10}")
    return lines
