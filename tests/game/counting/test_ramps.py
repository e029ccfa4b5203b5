"""Ramps are read as people type them, and keep their meaning from table to table."""

import pytest
from hypothesis import given
from hypothesis import strategies as st

from game import BadInput, built_in
from game.counting.bet_words import ramp_words
from game.counting.ramp import NO_WAGER, Ramp, Wager
from game.counting.ramp_text import parse_ramp, spell_ramp
from game.counting.steps import translated, with_usual_steps
from game.counting.systems import HI_LO, KO, SYSTEMS

STRIP = built_in("vegas-strip")


@pytest.mark.parametrize(
    "text", ["1,2,4", "1, 2, 4", "1 2 4", "1-2-4", " 1;2;4 ", "1, 1:2, +2 : 4"]
)
def test_a_ramp_as_people_write_it(text):
    assert [parse_ramp(text).at(count).bet for count in range(-2, 5)] == [1, 1, 1, 2, 4, 4, 4]


@pytest.mark.parametrize(
    ("text", "words"),
    [
        ("$20,$40", "$20 at 0 or less, $40 at +1 or more"),
        ("$ 20-$ 40-$80", "$20 at 0 or less, $40 at +1, $80 at +2 or more"),
        ("$500,$1,000", "$500 at 0 or less, $1,000 at +1 or more"),
        (
            "0, −1:$20, 2:2×$60",
            "sit out at −2 or less, $20 at −1 to +1, two hands of $60 at +2 or more",
        ),
        ("$0 2:2 X $37.50", "sit out at +1 or less, two hands of $37.50 at +2 or more"),
        ("2x$25", "two hands of $25 in every round"),
    ],
)
def test_dollars_sitting_out_and_two_hands(text, words):
    assert ramp_words(parse_ramp(text)) == words


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        *((text, "not a ramp: give") for text in ["", "1,,2", "1,-2", "1.5", "1,2,x", "1001"]),
        ("1," * 41 + "1", "up to 41"),
        ("1" * 10**6, "up to 41"),
        ("1-12", "is a spread"),
        ("$10 to $100", "is a spread"),
        ("0,0,0", "never bets. In a shell"),
        ("5,0,00", "In a shell"),
        ("$20,40,80", "mixes dollars and units"),
        ("1, 2:4x2", "The hands come first"),
        ("2:4", "start with a bare bet"),
        ("1, 3:4, 2:8", "higher than the one before"),
        ("1, 2:4, 8", "needs its count too"),
        ("1, 41:2", "from -39 to 40"),
    ],
    ids=lambda value: value[:20],
)
def test_what_is_no_ramp(text, cause):
    with pytest.raises(BadInput, match=cause):
        parse_ramp(text)


@st.composite
def ramps(draw):
    starts = sorted(draw(st.sets(st.integers(-39, 40), max_size=8)))
    wagers = st.builds(Wager, st.integers(1, 1000), st.integers(1, 2))
    others = [draw(wagers | st.just(NO_WAGER)) for _ in starts]
    return Ramp((*others, draw(wagers)), tuple(starts), draw(st.booleans()))


@given(ramps())
def test_a_spelled_ramp_reads_back_the_same(ramp):
    assert parse_ramp(spell_ramp(ramp)) == ramp


@given(ramps(), st.integers(-45, 45))
def test_merging_and_dividing_steps_changes_no_wager(ramp, count):
    assert ramp.merged().at(count) == with_usual_steps(ramp, STRIP, KO).at(count) == ramp.at(count)
    assert ramp.shape.at(count).hands == ramp.at(count).hands


def test_a_higher_minimum_keeps_the_spread_as_far_as_the_maximum_allows():
    assert spell_ramp(parse_ramp("0,$20,$40,$240").within(5000, 50_000)) == "0,$50,$100,$500"
    assert spell_ramp(parse_ramp("$20,$240").within(500, 0)) == "$20,$240"


def test_the_usual_steps_are_those_of_the_system():
    flat = parse_ramp("$20")
    assert with_usual_steps(flat, STRIP, HI_LO).starts == (-1, 1, 2, 3, 4)
    assert with_usual_steps(flat, STRIP, SYSTEMS["zen"]).starts == (-2, 2, 4, 5, 7)


def test_steps_that_match_one_count_do_not_push_the_later_ones_up():
    ramp = parse_ramp("1, -4:2, -3:3, -2:4, -1:5, 0:6, 1:8, 2:10")
    moved = translated(ramp, STRIP, KO, HI_LO)
    assert (moved.starts[-1], moved.wagers[-1].bet) == (3, 10) and moved.at(0).bet <= 2


def test_another_system_gets_the_bets_at_its_own_counts():
    ramp = parse_ramp("1,2,4,8,12")
    assert spell_ramp(translated(ramp, STRIP, HI_LO, KO)) == "1, -3:2, 0:4, 3:8, 5:12"
    assert translated(translated(ramp, STRIP, HI_LO, KO), STRIP, KO, HI_LO) == ramp
