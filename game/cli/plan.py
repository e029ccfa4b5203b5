"""The `plan` command prints what a trip wins or loses, and the risk of going broke."""

from argparse import Namespace
from contextlib import closing, suppress

from game.cli.common import report
from game.cli.simulating import Simulator
from game.errors import BadInput
from game.money import DOLLAR, dollars
from game.planner import words
from game.planner.trip import Terms, Trip, check_bets
from game.rules import Rules
from game.store.database import FAULTS, JournalFile
from game.store.queries import Rounds, latest_player
from game.text import printable

#: The fast engine plays this many rounds unless `--rounds` is given.
_FAST_ROUNDS = 30_000_000
#: The real engine plays this many rounds unless `--rounds` is given.
_REAL_ROUNDS = 400_000
_FEWEST_ROUNDS = 1000


def run(options: Namespace) -> list[str]:
    """Simulate the trip that the options describe, and return the command's output."""
    simulator = Simulator(options)
    rules = simulator.rules
    unit = options.unit or rules.min_bet * DOLLAR
    bets = tuple(unit * units for units in simulator.ramp)
    check_bets(rules, options.bankroll, bets)
    if options.rounds and options.rounds < _FEWEST_ROUNDS:
        raise BadInput(f"A plan needs at least {_FEWEST_ROUNDS:,} rounds.")
    tally = simulator.play(options.rounds or (_FAST_ROUNDS if simulator.fast else _REAL_ROUNDS))
    terms = Terms(options.bankroll, bets, options.hours, options.rounds_per_hour)
    trip = Trip.of(terms, simulator.setup, tally)
    data = {
        "win_per_hour_cents": round(trip.win_per_hour),
        "win_per_hour_stderr_cents": round(trip.error * trip.pace),
        "sd_per_hour_cents": round(trip.sd_per_hour),
        "risk_of_ruin": trip.risk_of_ruin,
        "trip_ruin": trip.trip_ruin,
        "trip_ahead": trip.trip_ahead,
        "rounds_to_overcome_luck": trip.rounds_to_overcome_luck,
    }
    lines = [*simulator.heading(tally.rounds), words.heading(terms), "", *words.account(trip)]
    if min(bets) < rules.min_bet * DOLLAR:
        least = dollars(rules.min_bet * DOLLAR)
        lines.append(f"This table’s least bet is {least}, so that is for a cheaper one like it.")
    lines += _mistake_lines(rules, options.name, trip)
    return report(options, data, "\n".join(lines))


def _mistake_lines(rules: Rules, name: str | None, trip: Trip) -> list[str]:
    """Return a line that prices the recorded mistakes of `name`, or of whoever played last.

    There is none if too few rounds are recorded. Nor is there if the journal cannot be read,
    which is no reason to withhold the plan.
    """
    with suppress(*FAULTS, ValueError, TypeError, OverflowError):
        if journal := JournalFile().open_to_read():
            with closing(journal):
                player = name or latest_player(journal)
                if (mistakes := Rounds(player).mistake_rate(journal, rules)).are_enough:
                    whose = f"{printable(player)}’s"
                    return [" ".join(words.with_mistakes(trip, mistakes, whose))]
    return []
