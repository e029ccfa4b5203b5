"""This module gives programs the chart, the odds, the count and the simulator.

The `game` package exports these functions, so none of them loads NumPy until it is called.
"""

from collections.abc import Sequence
from functools import reduce
from random import randrange

from game.counting.at_table import count
from game.counting.count import Count
from game.counting.ramp_text import parse_ramp, ramp_of_units
from game.counting.selection import EVERY_PLAY, ILLUSTRIOUS, Selection
from game.counting.systems import HI_LO, find_system
from game.errors import BadInput, BadTable
from game.moves import Move
from game.odds import Odds
from game.odds.cache import analysis_of
from game.odds.chart import Chart
from game.rules import Rules
from game.seats import MAX_SEATS
from game.simulation.result import Simulation, result_of
from game.simulation.tally import Tally
from game.text import quoted
from game.view import View


def chart_of(rules: Rules) -> Chart:
    """Return a table's basic strategy. `chart.move(view.glance)` is its move for a decision.

    >>> from game import Bet, Card, Table, built_in
    >>> rules = built_in("vegas-strip")
    >>> table = Table(rules, cards=[Card(rank, "S") for rank in "665K"])
    >>> events = table.apply(Bet(2000))
    >>> chart_of(rules).move(table.view.glance)
    <Move.DOUBLE: 'double'>
    """
    _check_rules(rules)
    return analysis_of(rules).chart


def odds_of(view: View) -> Odds:
    """Return the expected value of each move that `view` offers, given the cards not yet seen.

    Raise `BadInput` if the view asks for a bet, or for no move.

    >>> from game import Bet, Card, Table, built_in
    >>> table = Table(built_in("classic"), cards=[Card(rank, "S") for rank in "K6Q9"])
    >>> events = table.apply(Bet(2000))
    >>> odds_of(table.view).best
    <Move.STAND: 'stand'>
    """
    from game.odds.decision import evaluate

    _check_view(view)
    if not view.legal_moves or Move.BET in view.legal_moves:
        raise BadInput("Odds are for a decision, and this view asks for no move.")
    return evaluate(view)


def count_of(view: View, system: str = HI_LO.key) -> Count:
    """Return the count of the cards seen since the last shuffle, by the system of that name.

    >>> from game import Bet, Card, Table, built_in
    >>> table = Table(built_in("classic"), cards=[Card(rank, "S") for rank in "265K"])
    >>> events = table.apply(Bet(2000))
    >>> count_of(table.view).running == 3  # the king is face down
    True
    """
    _check_view(view)
    return count(view, find_system(system))


def simulate(
    rules: Rules,
    rounds: int,
    *,
    ramp: Sequence[int] | str = (1,),
    indices: int | str = 0,
    system: str | None = None,
    players: int = 1,
    seed: int | None = None,
    jobs: int = 1,
) -> Simulation:
    """Play `rounds` rounds as the `simulate` command does, and return what the player made.

    `ramp` is the bet in units at a count of 0 or less, +1, +2 and so on, or text as `--ramp` takes
    it. `indices` is how many of the most valuable index plays to make, "all" or "illustrious-18".
    `system` names the counting system, and is Hi-Lo if left out. The player has the last of
    `players` seats. `jobs` is how many processes share the work: for more than one, a script must
    call this under `if __name__ == "__main__":`.
    The fast engine plays wherever it can, with or without a `seed`.

    >>> from game import built_in
    >>> result = simulate(built_in("classic"), 1000, seed=1)
    >>> result.rounds, round(result.player_ev, 3)
    (1000, -0.143)
    """
    from game.simulation.run import batches, checked_setup

    _check_rules(rules)
    named = {"all": EVERY_PLAY, "illustrious-18": ILLUSTRIOUS}
    plays = named.get(str(indices)) or Selection(_whole("indices", indices, 0))
    _whole("rounds", rounds, 1)
    _whole("jobs", jobs, 1)
    if _whole("players", players, 1) > MAX_SEATS:
        raise BadInput(f"A table seats at most {MAX_SEATS} players.")
    bets = parse_ramp(ramp) if isinstance(ramp, str) else ramp_of_units(ramp)
    counted = None if system is None else find_system(system)
    setup = checked_setup(rules, counted, plays, bets, players)
    played = batches(setup, rounds, randrange(10**9) if seed is None else seed, jobs)
    return result_of(setup, reduce(Tally.plus, played), bets)


def _whole(name: str, value: object, least: int) -> int:
    """Return `value`, or raise `BadInput` about `name` unless it is an int of at least `least`."""
    if type(value) is not int or value < least:
        raise BadInput(f"{name} must be a whole number from {least} up, not {quoted(value)}.")
    return value


def _check_rules(rules: object) -> None:
    if not isinstance(rules, Rules):
        raise BadTable(f'Rules are needed, like built_in("classic"), not {quoted(rules)}.')


def _check_view(view: object) -> None:
    if not isinstance(view, View):
        raise BadInput(f"A View is needed, like table.view, not {quoted(view)}.")
