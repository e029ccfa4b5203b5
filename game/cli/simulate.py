"""This module is the `simulate` command, which plays many rounds by the chart or the count."""

from argparse import Namespace
from dataclasses import asdict

from game.cli.common import report
from game.cli.simulating import Simulator
from game.counting.ramp import FLAT
from game.counting.words import count_text
from game.planner.words import edge_at
from game.simulation.tally import Simulation, Tally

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
    result = tally.result(simulator.ramp)
    lines = simulator.heading(result.rounds)
    unit = "per unit bet" if simulator.ramp == FLAT else "units a round"
    made = f"{result.player_ev:+.5f} {unit} (standard error {result.stderr:.5f})"
    lines.append(f"The player made {made}.")
    if simulator.counts or options.system:
        lines += _by_count_lines(tally, result)
    return report(options, asdict(result), "\n".join(lines))


def _by_count_lines(tally: Tally, result: Simulation) -> list[str]:
    """Return the lines that give the spread of results, and the table of edge by true count."""
    lines = [
        f"A round's standard deviation is {result.sd:.3f} units, "
        f"and the average bet is {result.average_bet:.3f}.",
        "",
        "True count     Share      Edge",
    ]
    by_count = tally.reported()
    tails = {min(by_count): " or less", max(by_count): " or more"}
    for true_count, sums in by_count.items():
        label = count_text(true_count) + tails.get(true_count, "")
        edge = str(edge_at(sums) or "?")
        lines.append(f"{label:>10}{sums.rounds / result.rounds:>10.2%}{edge:>10}")
    return lines
