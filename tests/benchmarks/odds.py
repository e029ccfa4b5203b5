"""This benchmark times the odds and the index plays on one core.

Run it as `python -m tests.benchmarks.odds`.
"""

import os
import time
from random import Random
from statistics import median

os.environ["OPENBLAS_NUM_THREADS"] = "1"

from game import Bet, Move, Table, built_in, chart_of
from game.cards import DECK, parse_cards
from game.cli.odds import described
from game.counting.at_table import can_count
from game.counting.indices import ranked_plays
from game.counting.systems import SYSTEMS
from game.odds import basic_strategy, dealer
from game.odds.decision import evaluate
from game.position import position
from game.tables import BUILT_IN


def timed(work, *arguments):
    """Return the seconds that one call of `work` takes."""
    start = time.perf_counter()
    work(*arguments)
    return time.perf_counter() - start


def from_cold(work, *arguments):
    """Return the median seconds of three calls of `work`, each with nothing cached."""

    def once():
        for cached in (dealer._ways, dealer._endings):
            cached.cache_clear()
        return timed(work, *arguments)

    return median(once() for _ in range(3))


def real_play(name):
    """Print how long the odds take over 1,000 decisions at a built-in table."""
    table, times = Table(built_in(name), rng=Random(1), cash=10**9), []
    while len(times) < 1000:
        if Move.BET in table.legal_moves:
            table.apply(Bet(2000))
        else:
            start = time.perf_counter()
            best = evaluate(table.view).best
            times.append(1000 * (time.perf_counter() - start))
            table.apply(best)
    print(f"a decision at {name}: median {median(times):.1f} ms, worst {max(times):.0f} ms")


def running_out(name, unseen):
    """Return a view of 2 2 against a 2, with only the cards in `unseen` left in the deck."""
    cards = parse_cards(f"2 2 2 {unseen}", 1)
    return position(built_in(name), cards[:2], cards[2:3], [c for c in DECK if c not in cards])


def hardest():
    """Print how long the odds take for the slowest decisions that are known."""
    for name, hand in (("vegas-strip", "2 2"), ("no-dice", "2 2"), ("no-dice", "A A")):
        seconds = from_cold(evaluate, described(built_in(name), hand, "2"))
        print(f"{hand} against 2 at {name}: {1000 * seconds:.0f} ms")
    low = ["A", "3", "A", "2", "4", "A", "3", "5", "A", "3", "4", "6", "3", "4"]
    for name in ("classic", "no-dice"):
        views = (running_out(name, " ".join(low[:size])) for size in range(1, len(low) + 1))
        seconds = max(from_cold(evaluate, view) for view in views)
        print(f"2 2 against 2 at {name}, as the deck runs out: at worst {1000 * seconds:.0f} ms")


if __name__ == "__main__":
    for name in BUILT_IN:
        real_play(name)
    hardest()
    for name in BUILT_IN:
        print(f"the edge of {name}: {from_cold(basic_strategy.analyse, built_in(name)):.2f} s")
    for name in BUILT_IN:
        if can_count(rules := built_in(name)):
            chart = chart_of(rules)
            seconds = max(timed(ranked_plays, rules, each, chart) for each in SYSTEMS.values())
            print(f"the index plays of {name}, for the slowest system: {seconds:.2f} s")
