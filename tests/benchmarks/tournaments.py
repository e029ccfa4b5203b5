"""How often each player wins, and is first or second, at each stop of the Tour.

python -m tests.benchmarks.tournaments [tournaments at each stop]

The person's seat is taken by a chart player with sensible bets: see `sensible_player`.
"""

import sys
from collections import Counter
from itertools import cycle, permutations
from random import Random

from game import Bet, Move, built_in, chart_of
from game.legality import nearest_bet
from game.money import DOLLAR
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

    Every seating comes round in turn. A shared place counts for all who share it.
    """
    rules = built_in(stop.table_key)
    chart, players = chart_of(rules), (PERSON, *stop.rivals)
    wins, top_two = Counter(), Counter()
    for seed, names in zip(range(count), cycle(permutations(players))):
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


def main(count=10_000):
    print(f"{count:,} tournaments at each stop: won / first or second")
    for stop in STOPS:
        wins, top_two = shares(stop, count)
        figures = (f"{name} {wins[name]:.1%} / {top_two[name]:.1%}" for name in wins)
        print(f"{stop.number} {stop.table_key:14}", ", ".join(figures), flush=True)


if __name__ == "__main__":
    main(*map(int, sys.argv[1:]))
