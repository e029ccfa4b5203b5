"""The computer players, and the rows that people leave at a table with company."""

from collections import defaultdict
from functools import cache
from random import Random
from statistics import mean

import pytest

from game import Bet, Move, Table, chart_of
from game.company.lineup import FULL_TABLE, parse_lineup
from game.company.party import Party
from game.legality import least_bet
from game.recorder import Recorder
from game.store.rows import NewRound, entry_of_waiting
from tests.support.playing import rules

RICH = rules("vegas-strip", starting_cash=2000)


def play(table_rules, lineup, rounds, seed=0, *, by_the_chart=False):
    """Return each computer player's (view, move) pairs by name, and the people's rounds.

    The people play at random, and are fond of splitting.
    """
    rng, chart = Random(seed), chart_of(rules("vegas-strip"))
    party = Party.of_lineup("Ada", lineup, rng, by_the_chart=by_the_chart)
    table, recorder = Table(table_rules, rng=rng, seats=party.seats), Recorder(0, party.seats)
    made, recorded = defaultdict(list), []
    while len(recorded) < rounds and table.legal_moves:
        recorder.watch(table.start_round() if table.view.phase.name == "RESULT" else [])
        view = table.view
        if view.seat in party.stand_ins:
            move = party.stand_ins[view.seat](view, chart)
            made[party.seats[view.seat].player].append((view, move))
        elif Move.BET in view.legal_moves:
            move = Bet(least_bet(view.rules, view.cash))
        else:
            move = Move.SPLIT if Move.SPLIT in view.legal_moves else rng.choice(view.legal_moves)
        recorded += recorder.watch(table.apply(move), move)
    return made, recorded


@cache
def habits(by_the_chart=False):
    """Return each character's bets in dollars, and its share of moves that are not the chart's."""
    chart, (made, _) = (
        chart_of(rules("vegas-strip")),
        play(RICH, FULL_TABLE, 150, by_the_chart=by_the_chart),
    )
    bets, astray = {}, {}
    for name, pairs in made.items():
        bets[name] = [move.cents // 100 for _, move in pairs if isinstance(move, Bet)]
        astray[name] = mean(
            move is not chart.move(view.glance) for view, move in pairs if isinstance(move, Move)
        )
    return bets, astray


@pytest.mark.slow
def test_only_heron_fox_and_owl_always_play_by_the_chart():
    assert {name for name, share in habits()[1].items() if not share} == {"Heron", "Fox", "Owl"}
    assert not any(habits(by_the_chart=True)[1].values())


def test_characters_show_in_the_bets():
    bets, _ = habits()
    assert (set(bets["Tortoise"]), set(bets["Heron"])) == ({20}, {40})
    assert max(bets, key=lambda name: mean(bets[name])) == "Bull"
    assert all(len(set(bets[name])) > 2 for name in ("Magpie", "Fox"))


def test_one_who_goes_broke_buys_in_again():
    made, recorded = play(rules("vegas-strip"), parse_lineup(("Bull", "you")), 400, seed=3)
    cash = [view.cash for view, move in made["Bull"] if isinstance(move, Bet)]
    assert len(cash) == len(recorded) and min(cash) >= 2000


@pytest.mark.parametrize("table", ["vegas-strip", "european", "single-deck", "classic"])
@pytest.mark.parametrize("cash", [70, 2000])
def test_each_persons_row_replays_alone_and_with_the_whole_felt(table, cash):
    lineup = parse_lineup(("you", "Heron", "friend Sam", "second hand"))
    _, recorded = play(rules(table, starting_cash=cash), lineup, 45)
    assert {played.seat for played in recorded} == {1, 3, 4}
    for played in recorded:
        alone = Table(played.rules, cash=played.cash_before, cards=played.cards)
        for move in played.moves:
            alone.apply(move)
        end, _ = played.steps()[-1]
        assert (alone.view.net, end.net) == (played.net, played.net)
        assert end.cash == played.cash_before + played.net + played.from_other_seat
        assert entry_of_waiting(NewRound.of("Ada", played)).round == played
