"""KO goes by the running count everywhere, and agrees with the figures of its authors."""

import json
from random import Random

import pytest

from game import Move, built_in, chart_of, count_of, simulate
from game.coach import words
from game.coach.advice import advise, advise_bet
from game.coach.standard import Standard
from game.counting.at_count import edge_at
from game.counting.choices import Counting
from game.counting.ramp_text import parse_ramp
from game.counting.selection import USUAL_PLAYS
from game.counting.strategies import index_plays_of
from game.counting.systems import KO, find_system
from game.counting.typical import frequency, from_hi_lo, typical_count
from game.drills.table_drill import TableDrill
from tests.support import DATA
from tests.support.counting import pile
from tests.support.playing import play, rules

BOOK = json.loads((DATA / "ko-reference.json").read_text("utf-8"))
STRIP = built_in("vegas-strip")
COUNTER = Standard(Counting(KO, USUAL_PLAYS, parse_ramp("$20, -3:$60")))


@pytest.mark.parametrize("name", ["ko", "KO", "K-O", "K.O.", "Knock-Out", "the knockout count"])
def test_it_is_found_as_people_write_it(name):
    assert find_system(name) is KO


def test_its_tags_start_and_pivot_are_the_books():
    assert (list(KO.tags), KO.imbalance) == (list(BOOK["tags"].values()), BOOK["pivot"])
    starts = BOOK["initial_running_count"]
    assert {decks: KO.starting_count(int(decks)) for decks in starts} == starts


def test_the_number_to_act_on_is_the_running_count_and_a_fresh_shoe_is_neutral():
    fresh, later = (count_of(play(STRIP, discards=cards).view, "ko") for cards in ("", "7 7 2 K"))
    assert (fresh.to_act_on, fresh.true, later.to_act_on) == (-20, 0, -18)
    assert list(later.defensible) == [-18]


@pytest.mark.parametrize(("decks", "key_count"), BOOK["key_count"].items())
def test_a_bet_is_first_raised_at_about_the_books_key_count(decks, key_count):
    assert abs(from_hi_lo(rules("vegas-strip", decks=int(decks)), KO, 1) - key_count) <= 1


@pytest.mark.parametrize("table", ["vegas-strip", "double-deck"])
def test_insurance_is_at_about_the_books_count(table):
    first = index_plays_of(built_in(table), KO)[0]
    assert first.key == "insurance" and abs(first.at - BOOK["insurance"]) <= 1


def test_the_coach_goes_by_the_running_count():
    view = play(STRIP, "9 A 8 7", "bet 20", discards=pile(25)).view
    assert words.explain(advise(view, COUNTER)).rule == "At +4, take insurance."
    assert advise(play(STRIP, "9 A 8 7", "bet 20").view, COUNTER).right_moves == {Move.DECLINE}
    bets = [advise_bet(play(STRIP, discards=pile(n)).view, COUNTER).right_bets for n in (16, 17)]
    assert bets == [{2000}, {6000}]


def test_the_table_drill_asks_only_for_the_running_count():
    drill = TableDrill(STRIP, chart_of(STRIP), KO, Random(1))
    (dealt,) = drill.deal(3, 1)
    assert drill.mark(dealt.after, [dealt.after.running]) == [True]
    assert dealt.after.running == dealt.before.running + KO.total(dealt.steps[-1].view.face_up)


@pytest.mark.slow
def test_each_running_count_is_as_common_and_as_good_as_the_model_says():
    played = simulate(STRIP, 20_000_000, system="ko", seed=1)
    assert played.by_true_count == ()
    for each in played.by_running_count[12:-4:4]:
        typical = typical_count(STRIP, KO, each.running_count).unrounded
        assert each.frequency == pytest.approx(frequency(STRIP, KO, each.running_count), rel=0.15)
        assert each.player_ev == pytest.approx(edge_at(STRIP, KO, typical), abs=0.008)
