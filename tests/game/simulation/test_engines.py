"""The fast engine is held to the real engine, round for round."""

from collections import Counter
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
from game.counting.ramp import NO_WAGER, Ramp, Wager
from game.counting.ramp_text import parse_ramp
from game.counting.strategies import index_plays_of
from game.counting.systems import HI_LO, KO, SYSTEMS
from game.odds.chart import ROWS, UP_CARDS, Chart
from game.seats import MAX_SEATS
from game.simulation.fast import FastEngine, shuffled, with_suits
from game.simulation.lockstep import Shoes
from game.simulation.lookups import doubled_tags
from game.simulation.real import play_shoe
from game.simulation.setup import Setup
from game.simulation.tally import Tally
from tests.support.playing import rules
from tests.support.strategies import UNSHRUNK, in_turn_tables

HAND_MOVES = Move.HIT, Move.STAND, Move.DOUBLE, Move.SPLIT, Move.SURRENDER
#: The numbers of hands that each sort of ramp takes.
SHAPES = {"one hand": (1,), "sitting out": (0, 1), "two hands": (1, 2), "both": (0, 1, 2)}
BALANCED = [system for system in SYSTEMS.values() if system.is_balanced]

for_each_shape = pytest.mark.parametrize("shape", SHAPES)


def wild_strategy(rng, around=0):
    """It splits, doubles and insures far more than a good one, and needs no odds worked out.

    Its indices are near the count `around`.
    """
    liking = {Move.SPLIT: 3, Move.HIT: 1.5, Move.SURRENDER: 0.6}
    chart = {
        up: {row: {move: rng.random() * liking.get(move, 1) for move in HAND_MOVES} for row in ROWS}
        for up in UP_CARDS
    }
    plays = [
        IndexPlay(
            row, up, around + rng.randint(-4, 4), *rng.sample(HAND_MOVES, 2), rng.random() < 0.5
        )
        for row in ROWS
        for up in UP_CARDS
    ]
    return Strategy(Chart(chart), [IndexPlay.insurance(around), *plays])


def random_shape(rng, hands, around):
    """Return a ramp that has each of these numbers of hands, in any order, near `around`."""
    steps = [*hands, *rng.choices(hands, k=rng.randint(0, 2))]
    rng.shuffle(steps)
    starts = sorted(rng.sample(range(around - 2, around + 4), len(steps) - 1))
    return Ramp(tuple(Wager(1, n) if n else NO_WAGER for n in steps), tuple(starts)).shape


def cut_at(setup, cards):
    return setup._replace(rules=replace(setup.rules, penetration=cards / setup.size))


def deepest_cut(setup):
    """Return the deepest cut that the fast engine serves."""
    return next(n for n in range(setup.size, 0, -1) if not cut_at(setup, n).may_run_out)


@st.composite
def setups(draw, shape, players=(1,), systems=(*BALANCED, KO, KO), deepest=False):
    """Draw a setup that the fast engine serves, with its cut at any card, or at the `deepest`."""
    table, system = draw(in_turn_tables), draw(st.sampled_from(systems))
    rng, around = Random(draw(st.integers(0, 999))), system.starting_count(table.decks)
    ramp = random_shape(rng, SHAPES[shape], around)
    seated = min(draw(st.sampled_from(players)), MAX_SEATS + 1 - ramp.most_hands)
    setup = Setup(table, wild_strategy(rng, around), system, seated, ramp)
    most = deepest_cut(setup)
    return cut_at(setup, most if deepest else most - draw(st.integers(0, most)))


def by_the_engine(setup, cards, rng):
    """Each round of one shoe, played as a person would: from what the view shows.

    The player's seats are the last two. A stranger has the first of them while the player sits out.
    """
    unlimited, others = replace(setup.rules, min_bet=1, max_bet=0), setup.players - 1
    seats = min(others + 2, MAX_SEATS)
    table = Table(unlimited, rng=rng, cash=10**9, cards=cards, seats=seats)

    def count():
        counted = count_of(table.view, setup.system.key)
        return counted.running if setup.system is KO else counted.true

    def cash():
        return sum(table.cash_of(seat) for seat in range(others, seats))

    while len(table.view.seen) < setup.cut:
        cash_before, count_at_bet = cash(), count()
        hands = setup.shape.at(count_at_bet).hands
        for seat in range(seats):
            table.apply(Bet(100 * setup.bet) if seat <= others or hands == 2 else Move.SIT_OUT)
        while Move.BET not in (view := table.view).legal_moves:
            if hands and view.seat >= others:
                table.apply(setup.strategy.call(view.glance, count()).move)
            else:
                table.apply(setup.strategy.chart.move(view.glance))
        yield count_at_bet, (cash() - cash_before) / 100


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
        assert list(zip(own.counts, own.net, strict=True)) == real


@for_each_shape
@settings(max_examples=3, phases=UNSHRUNK)
@given(data=st.data())
def test_the_fast_engine_agrees_with_the_real_one(shape, data):
    setup = data.draw(setups(shape, players=(1, 1, 3)))
    assert_fast_agrees(setup, by_the_engine, shoes=10 // setup.rules.decks + 1)


@settings(max_examples=3, phases=UNSHRUNK)
@given(setups("both", players=(2, 1, 6), systems=[KO], deepest=True))
def test_they_agree_on_ko_at_the_deepest_cut(setup):
    assert_fast_agrees(setup, by_the_engine, shoes=10 // setup.rules.decks + 1)


@pytest.mark.slow
@for_each_shape
@pytest.mark.parametrize("deepest", [False, True], ids=["any cut", "deepest cut"])
@settings(max_examples=15, phases=UNSHRUNK)
@given(data=st.data())
def test_they_agree_at_many_tables(shape, deepest, data):
    setup = data.draw(setups(shape, players=(1, 1, 2, 3, 7), deepest=deepest))
    assert_fast_agrees(setup, by_the_engine, shoes=32 // setup.rules.decks)


@pytest.mark.slow
@pytest.mark.parametrize(
    ("table", "system", "players", "ramp"),
    [
        (rules("vegas-strip", decks=1), HI_LO, 1, "0, -1:1, 2:2x1"),
        (rules("european", decks=1), KO, 3, "0, 0:1, 2:2x1"),
    ],
)
def test_they_agree_at_every_cut_that_the_fast_engine_serves(table, system, players, ramp):
    setup = Setup(table, wild_strategy(Random(1)), system, players, parse_ramp(ramp).shape)
    for cut in range(1, deepest_cut(setup) + 1):
        assert cut_at(setup, cut).cut == cut
        assert_fast_agrees(cut_at(setup, cut), by_the_engine, shoes=15)


@pytest.mark.slow
@pytest.mark.parametrize(
    ("table", "system", "ramp"),
    [
        ("vegas-shoe", HI_LO, "1"),
        ("european", HI_LO, "0, -1:1, 2:2x4"),
        ("vegas-strip", KO, "0, -18:1, -4:2x4"),
    ],
)
def test_they_agree_with_real_index_plays_and_other_players(table, system, ramp):
    table = built_in(table)
    strategy = Strategy(chart_of(table), index_plays_of(table, system))
    setup = Setup(table, strategy, system, players=3, shape=parse_ramp(ramp).shape)
    assert_fast_agrees(setup, play_shoe, shoes=20)


def test_a_round_that_wants_more_cards_than_were_shuffled_gets_them():
    shape = parse_ramp("0, 0:1, 2:2x1").shape
    setup = Setup(built_in("single-deck"), wild_strategy(Random(1)), shape=shape)
    assert_fast_agrees(setup, by_the_engine, shoes=12, depth=setup.cut + 1)


@pytest.mark.parametrize("system", [HI_LO, KO], ids=lambda system: system.key)
def test_they_agree_when_the_last_round_empties_the_shoe(system):
    """At a cut that the fast engine serves, this is too rare for the other tests to rely on."""
    table, shape = rules("vegas-strip", decks=1, penetration=0.92), parse_ramp("0, 0:2x1").shape
    setup = Setup(table, wild_strategy(Random(1)), system, shape=shape)
    assert_fast_agrees(setup, by_the_engine, shoes=20)


@for_each_shape
@settings(max_examples=5, phases=UNSHRUNK)
@given(data=st.data(), penetration=st.sampled_from([0.9, 1]), seed=st.integers(0, 99))
def test_the_real_engine_plays_as_people_would_even_as_the_shoe_runs_out(
    shape, data, penetration, seed
):
    setup = data.draw(setups(shape, players=(1, 2, 7)).filter(lambda each: each.rules.decks == 1))
    setup = setup._replace(rules=replace(setup.rules, penetration=penetration))
    real = list(islice(play_shoe(setup, (), Random(seed)), 12))
    assert real == list(islice(by_the_engine(setup, (), Random(seed)), 12))


def test_both_engines_tally_the_same_rounds_alike():
    table, shape = rules("vegas-strip", decks=8), parse_ramp("0, -30:1, -20:2x1").shape
    setup = Setup(table, wild_strategy(Random(1)), KO, shape=shape)
    played = FastEngine(setup).rounds_of(
        shuffled(setup.size, 200, setup.size, Random(1)), Random(2)
    )
    assert played.counts.min() < -40, "some counts are beyond the last that is tallied"
    results = Counter(zip(played.counts.tolist(), map(int, played.net), strict=True))
    assert played.tally(setup) == Tally.of(results, setup.bet, shape)


@pytest.mark.parametrize("system", SYSTEMS.values(), ids=SYSTEMS)
def test_the_count_is_right_before_every_card_even_of_a_sorted_shoe(system):
    mixed = shuffled(104, 1, 104, Random(1))[:, 0]
    rising = mixed[np.argsort([system.tag(card) for card in with_suits(mixed)])]
    for ranks in (mixed, rising, rising[::-1]):
        cards, counts = with_suits(ranks), Shoes(ranks[:, None], system, 2).counts(np.arange(105))
        assert counts.tolist() == [system.count_after(cards[:n], 2).to_act_on for n in range(105)]


@pytest.mark.parametrize("system", SYSTEMS.values(), ids=SYSTEMS)
def test_a_hole_card_is_counted_as_unseen(system):
    ranks = shuffled(52, 1, 52, Random(1))
    others = with_suits(ranks[:, 0])[1:]
    hole_tags = doubled_tags(system)[ranks[0]]
    counts = Shoes(ranks, system, 1).counts(np.arange(1, 53), hole_tags)
    assert counts.tolist() == [system.count_after(others[:n], 1).to_act_on for n in range(52)]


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


def test_a_second_hand_needs_as_many_cards_as_another_player():
    alone = Setup(rules("single-deck"), None)
    two_hands = alone._replace(shape=parse_ramp("1, 2:2x1").shape)
    assert deepest_cut(two_hands) == deepest_cut(alone._replace(players=2)) < deepest_cut(alone)
