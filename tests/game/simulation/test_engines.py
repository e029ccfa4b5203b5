"""The fast engine is held to the real engine, round for round."""

from dataclasses import replace
from itertools import islice
from random import Random

import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from game import Bet, Move, Table, built_in, chart_of, count_of
from game.cards import RANKS
from game.counting.plays import IndexPlay, Strategy
from game.counting.strategies import index_plays_of
from game.counting.systems import HI_LO, SYSTEMS
from game.odds.chart import ROWS, UP_CARDS, Chart
from game.simulation.fast import FastEngine, shuffled, with_suits
from game.simulation.real import play_shoe
from game.simulation.setup import Setup
from tests.support.playing import rules
from tests.support.strategies import UNSHRUNK, in_turn_tables

HAND_MOVES = Move.HIT, Move.STAND, Move.DOUBLE, Move.SPLIT, Move.SURRENDER


def wild_strategy(rng):
    """It splits, doubles and insures far more than a good one, and needs no odds worked out."""
    liking = {Move.SPLIT: 3, Move.HIT: 1.5, Move.SURRENDER: 0.6}
    chart = {
        up: {row: {move: rng.random() * liking.get(move, 1) for move in HAND_MOVES} for row in ROWS}
        for up in UP_CARDS
    }
    plays = [
        IndexPlay(row, up, rng.randint(-4, 4), *rng.sample(HAND_MOVES, 2), rng.random() < 0.5)
        for row in ROWS
        for up in UP_CARDS
    ]
    return Strategy(Chart(chart), [IndexPlay.insurance(0), *plays])


@st.composite
def setups(draw, players=(1,)):
    table = replace(draw(in_turn_tables), penetration=draw(st.sampled_from([0, 0.3, 0.6, 0.75])))
    strategy = wild_strategy(Random(draw(st.integers(0, 99))))
    system = draw(st.sampled_from(list(SYSTEMS.values())))
    return Setup(table, strategy, system, draw(st.sampled_from(players)))


def by_the_engine(setup, cards, rng):
    """Each round of one shoe, played as a person would: from what the view shows."""
    unlimited, last = replace(setup.rules, min_bet=1, max_bet=0), setup.players - 1
    table = Table(unlimited, rng=rng, cash=10**9, cards=cards, seats=setup.players)
    while len(table.view.seen) < setup.cut:
        cash, true_count = table.cash_of(last), count_of(table.view, setup.system.key).true
        for _ in range(setup.players):
            table.apply(Bet(100 * setup.bet))
        while Move.BET not in (view := table.view).legal_moves:
            counted = setup.strategy.call(view.glance, count_of(view, setup.system.key).true).move
            table.apply(counted if view.seat == last else setup.strategy.chart.move(view.glance))
        yield true_count, (table.cash_of(last) - cash) / 100


def assert_fast_agrees(setup, play, shoes, depth=None):
    ranks = shuffled(setup.size, shoes, depth or setup.size, Random(1))
    engine = FastEngine(setup)
    fast, rng = engine.rounds_of(ranks, Random(2)), Random(2)
    # A shoe that overruns takes its further cards from one source, so one is played at a time.
    for shoe in range(shoes):
        own = fast.only(fast.shoe == shoe)
        real = list(play(setup, with_suits(ranks[:, shoe]), rng))
        if rng.getstate() != Random(2).getstate():
            own, rng = engine.rounds_of(ranks[:, [shoe]], Random(2)), Random(2)
        assert list(zip(own.true_count, own.net, strict=True)) == real


@settings(max_examples=6, phases=UNSHRUNK)
@given(setups())
def test_the_fast_engine_agrees_with_the_real_one(setup):
    assert_fast_agrees(setup, by_the_engine, shoes=12 // setup.rules.decks + 2)


@pytest.mark.slow
@settings(max_examples=40, phases=UNSHRUNK)
@given(setups())
def test_the_fast_engine_agrees_with_the_real_one_at_many_tables(setup):
    assert_fast_agrees(setup, by_the_engine, shoes=40 // setup.rules.decks)


@pytest.mark.slow
@settings(max_examples=12, phases=UNSHRUNK)
@given(setups(players=(2, 3, 7)).filter(lambda setup: not setup.may_run_out))
def test_the_fast_engine_agrees_with_the_real_one_at_a_full_table(setup):
    assert_fast_agrees(setup, play_shoe, shoes=30)


@pytest.mark.slow
@pytest.mark.parametrize("table", ["vegas-shoe", "european"])
def test_they_agree_with_real_index_plays_and_other_players(table):
    table = built_in(table)
    setup = Setup(table, Strategy(chart_of(table), index_plays_of(table, HI_LO)), players=3)
    assert_fast_agrees(setup, play_shoe, shoes=20)


def test_a_round_that_wants_more_cards_than_were_shuffled_gets_them():
    setup = Setup(built_in("single-deck"), wild_strategy(Random(1)))
    assert_fast_agrees(setup, by_the_engine, shoes=12, depth=setup.cut + 1)


@settings(max_examples=15, phases=UNSHRUNK)
@given(setups(players=(1, 2, 7)), st.sampled_from([0.9, 1]), st.integers(0, 99))
def test_the_real_engine_plays_as_people_would_even_as_the_shoe_runs_out(setup, penetration, seed):
    setup = setup._replace(rules=replace(setup.rules, decks=1, penetration=penetration))
    real = list(islice(play_shoe(setup, (), Random(seed)), 12))
    assert real == list(islice(by_the_engine(setup, (), Random(seed)), 12))


def test_every_card_is_as_likely_in_every_place():
    ranks = shuffled(52, 13_000, 52, Random(1))
    assert (np.sort(ranks, axis=0) == np.arange(52)[:, None] // 4).all()
    times = np.array([np.bincount(place, minlength=len(RANKS)) for place in ranks])
    assert abs(times - 1000).max() < 4.5 * (1000 * 12 / 13) ** 0.5


@pytest.mark.parametrize(
    ("table", "players", "runs_out"),
    [
        (rules("vegas-strip"), 7, False),
        (rules("single-deck"), 1, False),
        (rules("single-deck"), 7, True),
        (rules("classic"), 1, True),
        (rules("vegas-strip", penetration=0.99), 1, True),
    ],
)
def test_which_shoes_may_run_out(table, players, runs_out):
    assert Setup(table, None, players=players).may_run_out == runs_out
