"""The `plan` command prints what a trip wins or loses, and the risk of going broke."""

from argparse import Namespace
from contextlib import closing, suppress
from typing import Any

from game.cli.common import named_table, report, tell
from game.cli.simulating import Simulator
from game.counting.at_table import can_count
from game.counting.bet_words import ramp_words
from game.counting.ramp import Ramp
from game.counting.ramp_text import spell_ramp
from game.counting.steps import matching_starts
from game.errors import BadInput
from game.money import DOLLAR, dollars
from game.odds.cache import analysis_of
from game.planner import compare, words
from game.planner.terms import SPREAD, Terms, check_bets, check_result, risk_words
from game.planner.trip import Trip
from game.rules import Rules
from game.simulation.tally import Tally
from game.store.database import FAULTS, JournalFile
from game.store.queries import Rounds, latest_round
from game.text import printable

#: Unless `--rounds` is given, the fast engine deals this many hands, the dealer's included. So a
#: full table takes no longer than an empty one.
_FAST_HANDS = 60_000_000
#: The real engine deals this many.
_REAL_HANDS = 800_000
_FEWEST_ROUNDS = 1000
#: Suggested bets may change at each of these Hi-Lo true counts, or at their like in the system.
_SUGGESTED_STARTS = range(9)


def run(options: Namespace) -> list[str]:
    """Simulate the trip that the options describe, and return the command's output."""
    simulator = Simulator(options)
    rules, others = (
        simulator.rules,
        [Simulator(options, named_table(each)) for each in options.also],
    )
    unit = options.unit or rules.min_bet * DOLLAR
    terms = Terms(
        options.bankroll, simulator.ramp.in_money(unit), options.hours, options.rounds_per_hour
    )
    _check(options, simulator, terms)
    tally = _play(options, simulator, terms)
    if options.risk:
        terms = terms._replace(ramp=_suggested(options, simulator, tally, unit))
    trip = Trip.of(terms, simulator.setup, tally)
    data, lines = (
        _data(trip, terms.ramp),
        simulator.heading(tally.rounds, terms.ramp if options.risk else None),
    )
    if options.risk:
        lines.append(
            f"The best bets for a risk of {risk_words(options.risk)}: {ramp_words(terms.ramp)}."
        )
    lines += [words.heading(terms), "", *words.account(trip)]
    keeps_minimum = terms.ramp.smallest >= rules.min_bet * DOLLAR
    if not keeps_minimum:
        least = dollars(rules.min_bet * DOLLAR)
        lines.append(f"This table’s least bet is {least}, so that is for a cheaper one like it.")
    lines += _mistake_lines(rules, options.name, trip)
    if options.result is not None:
        data["result_percentile"] = trip.share_at_or_below(options.result)
        lines += ["", " ".join(words.looking_back(trip, options.result))]
    if others:
        compared = [
            _at_another_table(options, other, terms, keeps_minimum=keeps_minimum)
            for other in others
        ]
        data["also"] = [each for each, _ in compared]
        first = compare.TableFigures(rules, -analysis_of(rules).edge, trip)
        lines += ["", *_comparison([first, *(figures for _, figures in compared)])]
    if note := simulator.note_on_units(unit):
        lines.append(note)
        if options.json:
            tell(note)
    return report(options, data, "\n".join(lines))


def _check(options: Namespace, simulator: Simulator, terms: Terms) -> None:
    """Raise BadInput for options that cannot be used together, before any round is played."""
    if options.unit and simulator.ramp.is_money:
        raise BadInput("The ramp is in dollars, so it needs no --unit.")
    if options.spread and not options.risk:
        raise BadInput("--spread limits the bets that --risk suggests: add --risk.")
    if options.rounds and options.rounds < _FEWEST_ROUNDS:
        raise BadInput(f"A plan needs at least {_FEWEST_ROUNDS:,} rounds.")
    if options.result is not None:
        check_result(terms.bankroll, options.result)
    unit = options.unit or simulator.rules.min_bet * DOLLAR
    try:
        if not options.risk:
            check_bets(simulator.rules, terms.bankroll, terms.ramp)
        elif options.unit:
            check_bets(simulator.rules, unit, Ramp.of([unit]))
    except BadInput as error:
        raise BadInput(f"{error} {simulator.note_on_units(unit)}".strip()) from None


def _play(options: Namespace, simulator: Simulator, terms: Terms) -> Tally:
    """Play the rounds. On a terminal, the progress bar gives the win an hour as it stands."""

    def so_far(tally: Tally) -> str:
        mean, error, *_ = tally.per_round(terms.ramp)
        return "" if options.risk else words.early_answer(mean * terms.pace, error * terms.pace)

    hands = _FAST_HANDS if simulator.fast else _REAL_HANDS
    return simulator.play(options.rounds or hands // (simulator.setup.players + 1), so_far)


def _suggested(options: Namespace, simulator: Simulator, tally: Tally, least: int) -> Ramp:
    """Return the best bets for `--risk`, on the hands that the simulation played."""
    from game.planner.suggest import Wishes, best_bets  # NumPy is slow to load

    rules, steps = simulator.rules, simulator.setup.shape
    if can_count(rules):
        steps = steps.divided_at(matching_starts(rules, simulator.setup.system, _SUGGESTED_STARTS))
    wishes = Wishes(
        options.bankroll, options.risk, options.spread or SPREAD, least, rules.max_bet * DOLLAR
    )
    return best_bets(steps, tally, wishes).merged()


def _data(trip: Trip, ramp: Ramp) -> dict[str, Any]:
    return {
        "win_per_hour_cents": round(trip.win_per_hour),
        "win_per_hour_stderr_cents": round(trip.error * trip.pace),
        "sd_per_hour_cents": round(trip.sd_per_hour),
        "risk_of_ruin": trip.risk_of_ruin,
        "trip_ruin": trip.trip_ruin,
        "trip_ahead": trip.trip_ahead,
        "rounds_to_overcome_luck": trip.rounds_to_overcome_luck,
        "score": trip.score,
        "ramp": spell_ramp(ramp),
    }


def _at_another_table(
    options: Namespace, simulator: Simulator, terms: Terms, *, keeps_minimum: bool
) -> tuple[dict[str, Any], compare.TableFigures]:
    """Return the JSON and the figures for the same bets, brought within another table's limits.

    If `keeps_minimum` is False, bets under that table's minimum are left as they are.
    """
    rules = simulator.rules
    least = rules.min_bet * DOLLAR if keeps_minimum else terms.ramp.smallest
    terms = terms._replace(ramp=terms.ramp.within(least, rules.max_bet * DOLLAR))
    trip = Trip.of(terms, simulator.setup, _play(options, simulator, terms))
    figures = compare.TableFigures(rules, -analysis_of(rules).edge, trip)
    data = {"table": rules.name, "house_edge": figures.house_edge} | _data(trip, terms.ramp)
    if options.result is not None:
        data["result_percentile"] = trip.share_at_or_below(options.result)
    return data, figures


def _comparison(tables: list[compare.TableFigures]) -> list[str]:
    """Return the lines of a table with a column for each of `tables`, and then the verdict."""
    columns = [["", *compare.ROWS], *([each.rules.name, *each.cells] for each in tables)]
    widths = [max(map(len, column)) for column in columns]
    lines = [
        "   ".join([name.ljust(widths[0]), *map(str.rjust, cells, widths[1:])])
        for name, *cells in zip(*columns, strict=True)
    ]
    return [*lines, "", compare.verdict(tables)]


def _mistake_lines(rules: Rules, name: str | None, trip: Trip) -> list[str]:
    """Return a line that prices the recorded mistakes of `name`, or of whoever played last.

    There is none if too few rounds are recorded. Nor is there if the journal cannot be read,
    which is no reason to withhold the plan.
    """
    with suppress(*FAULTS, ValueError, TypeError, OverflowError):
        if journal := JournalFile().open_to_read():
            with closing(journal):
                player = name or latest_round(journal)[1]
                if (mistakes := Rounds(player).mistake_rate(journal, rules)).are_enough:
                    whose = f"{printable(player)}’s"
                    return [" ".join(words.with_mistakes(trip, mistakes, whose))]
    return []
