"""Uses all that release 1.1.0 made public, and prints what it sees. Never change it."""

import copy
import json
import pickle
import sys
from dataclasses import replace
from random import Random

import game
from game import (
    BadBet,
    BadInput,
    BadTable,
    Bet,
    Card,
    Chart,
    Count,
    DealerView,
    Event,
    HandView,
    Happened,
    IllegalMove,
    Move,
    Odds,
    Outcome,
    Phase,
    Ratio,
    Rules,
    Simulation,
    Status,
    Table,
    View,
    built_in,
    chart_of,
    count_of,
    odds_of,
    read_table,
    simulate,
)

FIELDS = {
    Rules: """name decks penetration dealer_hits_soft_17 ties blackjack_pays double
        double_after_split max_hands split_by split_aces surrender insurance min_bet starting_cash
        play hole_card resplit_aces surrender_against_ace max_bet together""",
    View: """phase cash hands dealer legal_moves insurance insurance_net statistics shoe_size
        discards recycled stake net face_up seen""",
    HandView: "cards total soft bet doubled status outcome net",
    DealerView: "cards total soft",
    Count: "running true unseen",
    Simulation: "rounds player_ev stderr sd average_bet",
}
SYSTEMS = "hi-lo", "hi-opt-1", "hi-opt-2", "omega-2", "zen", "halves"
NEWER = "european", "atlantic-city", "double-deck", "vegas-shoe"


def plain(value):
    if isinstance(value, Card | Ratio):
        return str(value)
    if type(value) in FIELDS:
        return {key: plain(getattr(value, key)) for key in FIELDS[type(value)].split()}
    return [plain(each) for each in value] if isinstance(value, tuple) else value


def cards(text):
    return [Card(word[:-1], word[-1]) for word in text.split()]


def told(event):
    assert isinstance(event, Event) and isinstance(event.view, View)
    return f"{event.what.name}{'' if event.hand is None else event.hand}"


def play(table, choose, count):
    """A line for each round: its events, then its cards and money."""
    rounds = []
    for number in range(count):
        events = table.start_round() + table.apply(Bet(2500))
        while table.view.phase is Phase.PLAYER_TURN:
            events += table.apply(choose(table.view))
        view = table.view
        story = " ".join(map(told, events)) if number < 4 or len(view.hands) > 1 else len(events)
        outcomes = " ".join(hand.outcome for hand in view.hands)
        rounds.append(f"{story}; {' '.join(map(str, view.face_up))}; {outcomes}; {view.cash}")
    return rounds


def seeded_game(rules, seed):
    def choose(view):
        return Move.SPLIT if Move.SPLIT in view.legal_moves else chooser.choice(view.legal_moves)

    table, chooser = Table(rules, rng=Random(seed), cash=10**6), Random(seed)
    rounds = play(table, choose, 60)
    return {"rounds": rounds, "counts": [plain(count_of(table.view, each)) for each in SYSTEMS]}


def by_the_chart(table, count):
    chart = chart_of(table.view.rules)
    assert isinstance(chart, Chart)
    return play(table, lambda view: chart.move(view.glance), count)


def copies():
    """Each goes on as the table itself does."""
    table = Table(built_in("double-deck"), rng=Random(3))
    by_the_chart(table, 2)
    tables = copy.copy(table), copy.deepcopy(table), pickle.loads(pickle.dumps(table)), table
    same = [pickle.loads(pickle.dumps(each)) == each for each in (table.view, table.view.rules)]
    return [same, *(by_the_chart(each, 14)[-2:] for each in tables)]


def staged(rules, dealt, moves):
    """The events and the view after each move."""
    table = Table(rules, rng=Random(1), cards=cards(dealt), discards=cards("2H KD"))
    return [
        [" ".join(map(told, table.apply(move))), plain(table.view)] for move in (Bet(2000), *moves)
    ]


def odds(name, dealt):
    table = Table(built_in(name), rng=Random(1), cards=cards(dealt), discards=cards("5H 5D"))
    table.apply(Bet(2000))
    found = odds_of(table.view)
    assert isinstance(found, Odds)
    return {
        "values": found.values,
        "best": found.best,
        "estimated": sorted(found.estimated),
        "count": plain(count_of(table.view)),
    }


def simulated(name, rounds, **options):
    found = simulate(built_in(name), rounds, **options)
    counts = [[each.true_count, each.frequency, each.player_ev] for each in found.by_true_count]
    return plain(found) | {"by_true_count": counts}


def refusal(action):
    try:
        action()
    except BadInput as error:
        return [kind.__name__ for kind in (BadBet, BadTable, IllegalMove) if isinstance(error, kind)]
    return "allowed"


mine, no_dice = read_table(sys.argv[1]), built_in("no-dice")
four = Rules(hole_card=False, resplit_aces=True, surrender_against_ace=False, max_bet=100)
tables = [*map(built_in, NEWER), mine]
seen = {
    "names": {name: hasattr(game, name) for name in game.__all__},
    "members": {
        kind.__name__: {each.name: str(each.value) for each in kind}
        for kind in (Move, Phase, Happened, Outcome, Status)
    },
    "rules": [*map(plain, (Rules(), four, *tables))],
    "games": [seeded_game(rules, seed) for seed, rules in enumerate(tables)],
    "charts": [
        by_the_chart(Table(built_in(name), rng=Random(8), cash=10**6), 20)[4:]
        for name in ("classic", "no-dice", *NEWER)
    ],
    "copies": copies(),
    "staged": [
        staged(built_in("european"), "8S AS 8H 10S 9S KS", ["insure", "split", "stand", "stand"]),
        staged(built_in("vegas-shoe"), "AS 6S AH 10S AD 9S 8S 7S KS", ["split", "split"]),
        staged(mine, "10S AS 6S 5S 9S", ["decline", "hit"]),
    ],
    "odds": [
        odds("classic", "10S 10H 6S 7S"),
        odds("no-dice", "5S 9H 4S 7S"),
        odds("european", "6S 10H 5S"),
        odds("atlantic-city", "9S 6H 9D 7S"),
        odds("double-deck", "10S AH 9S 7S"),
    ],
    "simulate": [
        simulated("classic", 300, seed=1),
        simulated("double-deck", 3000, ramp=[1, 2, 4], indices=18, system="zen", players=3, seed=2, jobs=1),
    ],
    "refusals": [
        refusal(lambda: Table(four).apply(Bet(10000))),
        refusal(lambda: Table(four).apply(Bet(10100))),
        refusal(lambda: replace(four, max_bet=5)),
        refusal(lambda: replace(no_dice, hole_card=False)),
        refusal(lambda: chart_of("classic")),
        refusal(lambda: odds_of(Table(four).view)),
        refusal(lambda: count_of(Table(four).view, "none")),
        refusal(lambda: simulate(no_dice, 10, ramp=[1, 2])),
        refusal(lambda: simulate(four, 10, players=8)),
        refusal(lambda: simulate(four, 0)),
    ],
}
print(json.dumps(seen))
