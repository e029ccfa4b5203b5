from itertools import product
from random import Random

import pytest
from hypothesis import given, settings

from game import Move, built_in, chart_of, count_of, odds_of, simulate
from game.cards import DECK
from game.cli.odds import described
from game.counting.plays import ALL
from game.counting.selection import Selection
from game.counting.strategies import index_plays_of, strategy_of
from game.counting.systems import HI_LO, SYSTEMS
from game.counting.words import departure, play_name, star
from game.position import position
from game.tables import BUILT_IN
from game.view import Glance
from tests.support.counting import REFERENCE
from tests.support.strategies import UNSHRUNK, in_turn_tables

STRIP = built_in("vegas-strip")
PUBLISHED = {name: index for each in REFERENCE["indices"] for name, index in each.items()}


def published_name(play):
    hand = play.hand.removeprefix("hard ").replace("-", ",")
    name = f"{hand} v {play.dealer}" + (" surrender" if play.challenger is Move.SURRENDER else "")
    return name if play.row else "insurance"


def test_all_22_published_indices_are_met_within_1():
    ours = {published_name(play): play.at for play in index_plays_of(STRIP, HI_LO)}
    assert len(PUBLISHED) == 22
    assert {name: ours[name] for name in PUBLISHED} == pytest.approx(PUBLISHED, abs=1)


def test_the_ranking_is_near_the_published_one():
    names = [published_name(play) for play in index_plays_of(STRIP, HI_LO)]
    assert names[:2] == ["insurance", "16 v 10"]
    assert len(set(names[:25]) & set(PUBLISHED)) >= 19


@pytest.mark.parametrize(
    ("hand", "dealer", "true_count", "plays", "move"),
    [
        ("10 2", "2", 3, 18, "stand"),
        ("10 2", "2", 2, 18, "hit"),
        ("10 2", "2", 9, 2, "hit"),
        ("10 2", "4", -1, 18, "hit"),
        ("10 6", "10", 5, ALL, "surrender"),
        ("10 2 4", "10", 0, 2, "stand"),
        ("10 2 4", "10", -1, 2, "hit"),
        ("10 5", "10", -1, 18, "hit"),
        ("K Q", "6", 4, 18, "split"),
        ("6 4", "10", 4, 18, "double"),
        ("5 5", "10", 4, 18, "double"),
        ("2 4 4", "10", 4, 18, "hit"),
        ("7 7", "10", 3, 18, "surrender"),
        ("8 8", "8", 6, ALL, "split"),
        ("8 8", "10", 3, ALL, "surrender"),
        ("8 8", "10", 0, ALL, "split"),
    ],
)
def test_a_counters_move(hand, dealer, true_count, plays, move):
    glance = described(STRIP, hand, dealer).glance
    assert strategy_of(STRIP, HI_LO, Selection(plays)).call(glance, true_count).move == move


@pytest.mark.slow
@pytest.mark.parametrize("table", ["vegas-shoe", "european"])
def test_a_move_is_legal_and_leaves_the_chart_only_for_a_play(table):
    table = built_in(table)
    strategy = strategy_of(table, HI_LO, Selection(ALL))
    for cards in product(DECK[:10], repeat=3):
        glance = position(table, cards[:2], cards[2:]).glance
        for true_count in (-12, -3, 0, 3, 12) if glance.legal_moves else ():
            move, play = strategy.call(glance, true_count)
            assert move in glance.legal_moves
            assert move is strategy.chart.move(glance) or play.departs_at(true_count)


@pytest.mark.parametrize(("table", "system"), [("classic", "hi-lo"), ("single-deck", "zen")])
def test_every_play_is_made_as_it_is_listed(table, system):
    strategy = strategy_of(built_in(table), SYSTEMS[system], Selection(ALL))
    for play in filter(lambda play: play.row, strategy.plays):
        moves = Move.HIT, Move.STAND, play.at_or_above, play.below
        glance = Glance((play.row.total,), play.dealer, tuple(dict.fromkeys(moves)))
        for true_count in filter(play.departs_at, range(play.at - 9, play.at + 9)):
            assert strategy.call(glance, true_count) == (play.move_at(true_count), play)


def mean_lead(table, system, play, hand, true_count, shoes=25):
    """Of the move at or above the index, by the exact odds, in random half shoes at one count."""
    rng, leads = Random(1), []
    view = described(table, hand, str(play.dealer))
    rest = list(DECK * table.decks)
    for card in view.face_up:
        rest.remove(card)
    while len(leads) < shoes:
        rng.shuffle(rest)
        seen = rest[: len(rest) // 2 - rng.randrange(10)]
        dealt = position(table, view.hands[0].cards, view.dealer.face_up, seen)
        if count_of(dealt, system).true == true_count:
            values = odds_of(dealt).values
            leads.append(values[play.at_or_above] - values[play.below])
    return sum(leads) / shoes


@pytest.mark.slow
@pytest.mark.parametrize("system", [key for key in SYSTEMS if SYSTEMS[key].is_balanced])
@pytest.mark.parametrize("table", ["european", "double-deck"])
def test_the_exact_odds_change_sides_at_the_index(table, system):
    table = built_in(table)
    plays = {(play.hand, str(play.dealer)): play for play in index_plays_of(table, SYSTEMS[system])}
    for hand, key in {"9 3": ("hard 12", "3"), "5 4": ("hard 9", "2")}.items():
        play = plays[key]
        margin = round(2 * SYSTEMS[system].tag_sd / HI_LO.tag_sd)
        counts = play.at - 1 - margin, play.at + margin
        below, above = (mean_lead(table, system, play, hand, each) for each in counts)
        assert below < 0 < above


@pytest.mark.slow
@pytest.mark.parametrize("system", SYSTEMS)
def test_index_plays_earn(system):
    table = built_in("double-deck")
    by_chart, by_count = (
        simulate(table, 12_000_000, indices=plays, system=system, seed=1) for plays in (0, "all")
    )
    assert by_count.player_ev > by_chart.player_ev + 0.001


@pytest.mark.slow
@settings(max_examples=12, phases=UNSHRUNK)
@given(in_turn_tables)
def test_any_table_has_plays_of_moves_that_it_allows(table):
    plays, chart = index_plays_of(table, SYSTEMS["zen"]), chart_of(table)
    assert len({(play.row, play.dealer, play.challenger) for play in plays}) == len(plays) > 20
    assert any(play.row is None for play in plays) == table.insurance
    for play in filter(lambda play: play.row, plays):
        assert {play.at_or_above, play.below} <= set(chart.columns[play.dealer][play.row])


def test_fewer_decks_insure_sooner():
    tables = [name for name in BUILT_IN if name.endswith("deck")]
    assert [index_plays_of(built_in(name), HI_LO)[0].at for name in tables] == [1, 2]


def test_a_cell_can_have_two_plays_and_the_one_after_surrender_has_a_star():
    plays = [play for play in index_plays_of(STRIP, HI_LO) if play_name(play) == "Hard 15 v 10"]
    assert {departure(play) + star(play) for play in plays} == {
        "surrender only at 0 or more",
        "stand at +4 or more*",
    }


def test_hi_lo_is_followed_to_15_each_way():
    indices = [play.at for play in index_plays_of(STRIP, HI_LO)]
    assert -15 <= min(indices) <= -13 and 13 <= max(indices) <= 15


def test_the_ramp_makes_plays_at_high_counts_rank_first():
    top = index_plays_of(STRIP, HI_LO)[:18]
    assert sum(play.departs_above for play in top) >= 14
