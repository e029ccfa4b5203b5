"""Uses all that release 1.0.0 made public, and prints what it sees. Never change it."""

import json
import sys
from dataclasses import fields, is_dataclass, replace
from random import Random

import game
from game import (
    BadBet,
    BadInput,
    BadTable,
    Bet,
    Card,
    IllegalMove,
    Move,
    Phase,
    Rules,
    Table,
    View,
    built_in,
    read_table,
)
from game.events import Event, Happened
from game.hand import Outcome, Status
from game.money import Ratio
from game.view import DealerView, HandView

SIXTEEN = {
    "name": "Mine",
    "decks": 2,
    "penetration": 0.5,
    "dealer_hits_soft_17": True,
    "ties": "push",
    "blackjack_pays": Ratio(6, 5),
    "double": "10-11",
    "double_after_split": True,
    "max_hands": 3,
    "split_by": "value",
    "split_aces": "play",
    "surrender": True,
    "insurance": True,
    "min_bet": 5,
    "starting_cash": 900,
    "play": "in-turn",
}


def plain(value):
    if isinstance(value, Card):
        return str(value)
    if isinstance(value, Rules):
        return {key: str(getattr(value, key)) for key in (*SIXTEEN, "together")}
    if is_dataclass(value):
        return {each.name: plain(getattr(value, each.name)) for each in fields(value)}
    return [plain(each) for each in value] if isinstance(value, tuple) else value


def told(event):
    view = event.view
    assert isinstance(event, Event) and isinstance(view, View)
    assert isinstance(view.dealer, DealerView)
    assert all(isinstance(hand, HandView) for hand in view.hands)
    return f"{event.what.name}{'' if event.hand is None else event.hand}"


def seeded_game(rules, seed):
    """A line for each round: its events, then its cards and money."""
    table, chooser, rounds = Table(rules, rng=Random(seed), cash=10**6), Random(seed), []
    for number in range(45):
        events = table.start_round() + table.apply(Bet(2500))
        while table.view.phase is Phase.PLAYER_TURN:
            legal = table.legal_moves
            events += table.apply(Move.SPLIT if Move.SPLIT in legal else chooser.choice(legal))
        view = table.view
        story = " ".join(map(told, events)) if number < 4 or len(view.hands) > 1 else len(events)
        outcomes = " ".join(hand.outcome for hand in view.hands)
        rounds.append(f"{story}; {' '.join(map(str, view.face_up))}; {outcomes}; {view.cash}")
    return rounds


def refusal(action):
    try:
        action()
    except BadInput as error:
        return [kind.__name__ for kind in (BadBet, BadTable, IllegalMove) if isinstance(error, kind)]
    return "allowed"


mine = Rules(**SIXTEEN)
tables = [*map(built_in, ("classic", "No Dice", "vegas-strip", "single-deck")), mine]
cards = [Card(rank, "S") for rank in ("8", "A", "3", "9")]
staged = Table(mine, rng=Random(1), cash=7000, cards=cards, discards=[Card("2", "H")], quiet=True)
quiet_events = staged.apply(Bet(1000)) + staged.apply(Move.INSURE) + staged.apply("double")
seen = {
    "names": dict.fromkeys(game.__all__, True),
    "members": {
        kind.__name__: {each.name: str(each.value) for each in kind}
        for kind in (Move, Phase, Happened, Outcome, Status)
    },
    "rules": [*map(plain, tables), plain(read_table(sys.argv[1]))],
    "equal": [mine.ties == "push", replace(mine, double="10-11") == mine, Card("K", "H").points],
    "games": [seeded_game(rules, seed) for seed, rules in enumerate(tables)],
    "staged": [quiet_events, plain(staged.view), staged.view.net, staged.view.stake],
    "refusals": [
        refusal(lambda: Table(mine).apply(Move.HIT)),
        refusal(lambda: Table(mine).apply(Bet(1))),
        refusal(lambda: Table(mine, cash=0)),
        refusal(lambda: replace(mine, decks=9)),
        refusal(lambda: replace(mine, play="together")),
        refusal(lambda: built_in("nowhere")),
        refusal(lambda: Card("1", "S")),
    ],
}
print(json.dumps(seen))
