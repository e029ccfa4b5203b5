"""The coach for programs. `game` exports these, so none loads NumPy until it is called."""

from collections.abc import Sequence
from functools import reduce
from random import randrange

from game.counting.count import Count, count
from game.counting.plays import ALL
from game.counting.ramp import ALLOWED, FLAT, is_ramp
from game.counting.systems import HI_LO, find_system
from game.errors import BadInput, BadTable
from game.moves import Move
from game.odds import Odds
from game.odds.cache import analysis_of
from game.odds.chart import Chart
from game.rules import Rules
from game.seats import MAX_SEATS
from game.simulation.run import batches, checked_setup
from game.simulation.tally import Simulation, Tally
from game.text import quoted
from game.view import View


def chart_of(rules: Rules) -> Chart:
    """A table's basic strategy. `chart.move(view.glance)` is its move for a decision."""
    _check_rules(rules)
    return analysis_of(rules).chart


def odds_of(view: View) -> Odds:
    """The value of each move that `view` offers, from the cards that the player has not seen."""
    from game.odds.decision import evaluate

    _check_view(view)
    if not view.legal_moves or Move.BET in view.legal_moves:
        raise BadInput("Odds are for a decision, and this view asks for no move.")
    return evaluate(view)


def count_of(view: View, system: str = HI_LO.key) -> Count:
    """The count of the cards seen since the last shuffle."""
    _check_view(view)
    return count(view, find_system(system))


def simulate(
    rules: Rules,
    rounds: int,
    *,
    ramp: Sequence[int] = FLAT,
    indices: int | str = 0,
    system: str | None = None,
    players: int = 1,
    seed: int | None = None,
    jobs: int = 1,
) -> Simulation:
    """As the command does, with the fast engine wherever it can serve. `jobs` are processes."""
    _check_rules(rules)
    plays = ALL if indices == "all" else _whole("indices", indices, 0)
    _whole("rounds", rounds, 1)
    _whole("jobs", jobs, 1)
    if _whole("players", players, 1) > MAX_SEATS:
        raise BadInput(f"A table seats at most {MAX_SEATS} players.")
    if not (isinstance(ramp, Sequence) and is_ramp(tuple(ramp))):
        raise BadInput(f"ramp must be {ALLOWED}, not {quoted(ramp)}.")
    counted = None if system is None else find_system(system)
    setup = checked_setup(rules, counted, plays, tuple(ramp), players)
    played = batches(setup, rounds, randrange(10**9) if seed is None else seed, jobs)
    return reduce(Tally.plus, played).result(tuple(ramp))


def _whole(name: str, value: object, least: int) -> int:
    if type(value) is not int or value < least:
        raise BadInput(f"{name} must be a whole number from {least} up, not {quoted(value)}.")
    return value


def _check_rules(rules: object) -> None:
    if not isinstance(rules, Rules):
        raise BadTable(f'Rules are needed, like built_in("classic"), not {quoted(rules)}.')


def _check_view(view: object) -> None:
    if not isinstance(view, View):
        raise BadInput(f"A View is needed, like table.view, not {quoted(view)}.")
