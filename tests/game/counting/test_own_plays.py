"""A player picks index plays and changes their numbers, and all that uses them follows."""

from random import Random

import pytest

from game import Count, Move, built_in, chart_of
from game.coach.advice import advise
from game.coach.standard import Standard
from game.counting.choices import Counting
from game.counting.ramp_text import parse_ramp
from game.counting.selection import ILLUSTRIOUS, SPLITS_OF_TENS, Selection
from game.counting.strategies import index_plays_of, selected_plays, strategy_of
from game.counting.systems import HI_LO
from game.counting.worth import PlayPrices
from game.drills.index_drill import IndexDrill
from game.simulation.run import batches
from game.simulation.setup import Setup
from game.simulation.tally import NO_ROUNDS
from tests.support.playing import play

STRIP = built_in("vegas-strip")
RAMP = parse_ramp("1,2,4,8,12")


def table_play(key):
    return next(each for each in index_plays_of(STRIP, HI_LO) if each.key == key)


def test_every_play_has_a_key_of_its_own():
    plays = index_plays_of(STRIP, HI_LO)
    assert len({each.key for each in plays}) == len(plays)


@pytest.mark.parametrize(("table", "plays"), [("vegas-strip", 22), ("double-deck", 18)])
def test_the_illustrious_18_have_the_fab_4_where_there_is_surrender(table, plays):
    assert len(selected_plays(built_in(table), HI_LO, ILLUSTRIOUS)) == plays


def test_ticking_and_unticking():
    chosen = Selection(3).without(SPLITS_OF_TENS).with_play("hard 13 v 2 stand")
    keys = [each.key for each in selected_plays(STRIP, HI_LO, chosen)]
    assert keys == ["insurance", "hard 16 v 10 stand", "hard 13 v 2 stand"]


def test_the_tables_own_number_is_no_change():
    twelve = table_play("hard 12 v 2 stand")
    assert Selection(18).with_index(twelve, 5).with_index(twelve, twelve.at) == Selection(18)


def test_the_coach_advises_by_the_players_number_and_accepts_the_tables_too():
    chosen = Selection(18).with_index(table_play("hard 12 v 2 stand"), 6)
    view = play(STRIP, "10 2 2 7", "bet 100").view
    advice = advise(view, Standard(Counting(plays=chosen)), at=Count(18, 4 * 52))
    assert (advice.advised, advice.right_moves) == (Move.HIT, {Move.HIT, Move.STAND})


def test_someone_who_never_splits_tens_is_never_told_to():
    standard = Standard(Counting(plays=ILLUSTRIOUS.without(SPLITS_OF_TENS)))
    advice = advise(play(STRIP, "10 6 10 7", "bet 100").view, standard, at=Count(40, 4 * 52))
    assert advice.advised is Move.STAND and advice.judge(Move.STAND).is_right


def test_the_drill_asks_only_the_chosen_plays_at_the_players_numbers():
    chosen = Selection(added=frozenset({"insurance"})).with_index(table_play("insurance"), 5)
    drill = IndexDrill(STRIP, chart_of(STRIP), index_plays_of(STRIP, HI_LO), chosen, Random(1))
    for hand in (drill.deal() for _ in range(12)):
        assert hand.right is (Move.INSURE if hand.number >= 5 else Move.DECLINE)


@pytest.mark.parametrize("step", [-2, -1, 1, 2])
def test_no_other_number_is_worth_more_than_the_tables(step):
    prices = PlayPrices(STRIP, HI_LO)
    for each in prices.plays[:22]:
        best, changed = prices.worth(each._replace(at=each.at + step), RAMP)
        assert best > max(0, changed)


@pytest.mark.slow
def test_the_plays_are_worth_about_what_the_simulator_finds():
    def mean(chosen):
        tally = NO_ROUNDS
        for batch in batches(Setup(STRIP, strategy_of(STRIP, HI_LO, chosen)), 60_000_000, seed=1):
            tally = tally.plus(batch)
        return tally.per_round(RAMP).mean

    prices = PlayPrices(STRIP, HI_LO)
    priced = sum(prices.worth(each, RAMP).at_the_tables_index for each in prices.plays[:18])
    assert priced == pytest.approx(mean(Selection(18)) - mean(Selection()), rel=0.35)
