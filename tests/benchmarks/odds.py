"""The speed of the odds and of the simulator, on one core.

python -m tests.benchmarks.odds [PATH_TO_BLACKJACK_GUI]

The optional path is the `blackjack` script of blackjack-gui 1.8.1, in a venv of its own.
"""

import os
import subprocess
import sys
import time
from random import Random
from statistics import median

os.environ["OPENBLAS_NUM_THREADS"] = "1"

from game import Bet, Move, Table, built_in
from game.cards import DECK, parse_cards
from game.cli.odds import described
from game.odds import basic_strategy, dealer
from game.odds.decision import evaluate
from game.position import position
from game.tables import BUILT_IN

ROUNDS = 300_000


def timed(work, *arguments):
    start = time.perf_counter()
    work(*arguments)
    return time.perf_counter() - start


def from_cold(work, *arguments):
    """The median of three runs, each with nothing cached."""

    def once():
        for cached in (dealer._ways, dealer._endings, basic_strategy._survey):
            cached.cache_clear()
        return timed(work, *arguments)

    return median(once() for _ in range(3))


def real_play(name):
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
    cards = parse_cards(f"2 2 2 {unseen}", 1)
    return position(built_in(name), cards[:2], cards[2:3], [c for c in DECK if c not in cards])


def hardest():
    for name, hand in (("vegas-strip", "2 2"), ("no-dice", "2 2"), ("no-dice", "A A")):
        seconds = from_cold(evaluate, described(built_in(name), hand, "2"))
        print(f"{hand} against 2 at {name}: {1000 * seconds:.0f} ms")
    low = ["A", "3", "A", "2", "4", "A", "3", "5", "A", "3", "4", "6", "3", "4"]
    for name in ("classic", "no-dice"):
        views = (running_out(name, " ".join(low[:size])) for size in range(1, len(low) + 1))
        seconds = max(from_cold(evaluate, view) for view in views)
        print(f"2 2 against 2 at {name}, as the deck runs out: at worst {1000 * seconds:.0f} ms")


def rounds_a_second(*command):
    """Of a whole command, its start included."""
    return ROUNDS / timed(lambda: subprocess.run(command, check=True, capture_output=True))


if __name__ == "__main__":
    for name in BUILT_IN:
        real_play(name)
    hardest()
    for name in BUILT_IN:
        print(f"the edge of {name}: {from_cold(basic_strategy.edge, built_in(name)):.2f} s")
    for name in BUILT_IN:
        ours = "main.py", "simulate", "--table", name, "--jobs", "1", "--rounds", str(ROUNDS)
        print(f"simulating {name}: {rounds_a_second(sys.executable, *ours):,.0f} rounds a second")
    for peer in sys.argv[1:]:
        theirs = "--cli", "--ai", "--loglevel", "INFO", "--stack", "1000000000", "--n-games"
        print(f"blackjack-gui: {rounds_a_second(peer, *theirs, str(ROUNDS)):,.0f} rounds a second")
