"""How often each player wins, and is first or second, at each stop of the Tour.

python -m tests.benchmarks.tournaments [tournaments at each stop]

The person's seat is taken by a chart player with sensible bets: see `sensible_player`.
"""

import gc
import sys
from collections import Counter
from random import Random
from time import thread_time

from game import Bet, Move, built_in, chart_of
from game.legality import nearest_bet
from game.money import DOLLAR
from game.tournament.entry import Entry
from game.tournament.rivals import rival
from game.tournament.tour import STOPS
from game.tournament.tournament import Tournament, chips_of

PERSON = "Chart player"


def sensible_player(tournament):
    """Return a stand-in who follows the chart, and bets $50 until the last three hands.

    In those it bets the minimum if it leads, and otherwise its gap to the leader and $50 more.
    """

    def decide(view, chart):
        if Move.BET not in view.legal_moves:
            return chart.move(view.glance)
        cents = 50 * DOLLAR
        if tournament.hands_left <= 3:
            others = (view.seats[seat] for seat in tournament.contenders if seat != view.seat)
            gap = max(map(chips_of, others)) - view.cash
            cents = 0 if gap < 0 else gap + cents
        return Bet(nearest_bet(view.rules, view.cash, cents))

    return decide


def shares(stop, count):
    """Return each player's share of wins, and of first or second places, in seeded tournaments.

    The seats are those of the Tour. A shared place counts for all who share it.
    """
    entry = Entry.at_stop(PERSON, stop)
    rules, names = entry.rules, [seat.player for seat in entry.seats]
    chart, players = chart_of(rules), (PERSON, *stop.rivals)
    wins, top_two = Counter(), Counter()
    for seed in range(count):
        rng = Random(f"{stop.number} {seed}")
        tournament = Tournament(rules, len(names), rng, quiet=True)
        stand_ins = {
            seat: sensible_player(tournament) if name == PERSON else rival(name, tournament, rng)
            for seat, name in enumerate(names)
        }
        tournament.play_out(stand_ins, chart)
        for standing in tournament.standings():
            wins[names[standing.seat]] += standing.place == 1
            top_two[names[standing.seat]] += standing.place <= 2
    return tuple({name: each[name] / count for name in players} for each in (wins, top_two))


def slowest(count):
    """Return the most processor seconds for one decision of Owl's, and for one round of rivals."""
    stop, decisions, rounds = STOPS[-1], [], []
    rules = built_in(stop.table_key)
    chart = chart_of(rules)
    gc.freeze()  # as the game does at launch
    for seed in range(count):
        rng = Random(seed)
        tournament = Tournament(rules, len(stop.rivals), rng)
        stand_ins = {seat: rival(name, tournament, rng) for seat, name in enumerate(stop.rivals)}
        owl = stop.rivals.index("Owl")
        stand_ins[owl] = timed(stand_ins[owl], decisions)
        while not tournament.is_over:
            timed(tournament.play_round, rounds)(stand_ins, chart)
    return max(decisions), max(rounds)


def timed(function, seconds):
    """Return `function`, made to add the processor time of each call to the list `seconds`."""

    def call(*arguments):
        start, result = thread_time(), function(*arguments)
        seconds.append(thread_time() - start)
        return result

    return call


def main(count=10_000):
    print(f"{count:,} tournaments at each stop: won / first or second")
    for stop in STOPS:
        wins, top_two = shares(stop, count)
        figures = (f"{name} {wins[name]:.1%} / {top_two[name]:.1%}" for name in wins)
        print(f"{stop.number} {stop.table_key:14}", ", ".join(figures), flush=True)
    decision, a_round = slowest(max(1, count // 10))
    print(f"Slowest: {decision * 1000:.1f} ms for Owl to decide, {a_round * 1000:.1f} ms a round")


if __name__ == "__main__":
    main(*map(int, sys.argv[1:]))
