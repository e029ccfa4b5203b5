"""Scripted students take the casino test, and are marked."""

from dataclasses import replace
from random import Random

import pytest

from game import Bet, Move, built_in, simulate
from game.cards import DECK
from game.coach.standard import ErrorKind
from game.counting.ramp import NO_WAGER, USUAL_UNITS, Ramp, Wager
from game.counting.systems import KO
from game.course.casino_test import report_words
from game.course.casino_test.picked_table import PickedTable
from game.course.casino_test.proctor import CountAnswer
from game.course.casino_test.report import CasinoReport, SkillMark
from game.seats import Seat
from tests.support.casino_test import (
    AnswersZero,
    FlatBettor,
    NeverDeparts,
    Perfect,
    SlipsOnce,
    TimidWithSmallHands,
    play_through,
    proctor_for,
    report_of,
    sound_plan,
)

STRIP, SINGLE, EUROPEAN = map(built_in, ("vegas-strip", "single-deck", "european"))
TWO_HANDS = Ramp((NO_WAGER, Wager(2000), Wager(8000, 2)), (-1, 2), is_money=True)
SETUPS = {
    "strip": lambda: (STRIP, sound_plan(STRIP), 1),
    "ko, no hole card": lambda: (EUROPEAN, sound_plan(EUROPEAN, KO), 2),
    "one deck, five seats": lambda: (SINGLE, sound_plan(SINGLE).with_ramp(TWO_HANDS), 3),
}
FAULTS = {
    Perfect: [],
    TimidWithSmallHands: [ErrorKind.PLAY],
    NeverDeparts: [ErrorKind.INDEX],
    FlatBettor: [ErrorKind.BET],
    AnswersZero: [ErrorKind.COUNT],
}


def report_for(kind, setup="one deck, five seats"):
    return report_of(play_through(proctor_for(*SETUPS[setup]()), kind))


def failed(report):
    return [skill.kind for skill in report.skills if not skill.has_passed]


@pytest.mark.slow
@pytest.mark.parametrize("setup", SETUPS)
@pytest.mark.parametrize("kind", FAULTS)
def test_a_student_fails_only_the_skill_that_they_lack(kind, setup):
    report = report_for(kind, setup)
    assert failed(report) == FAULTS[kind]
    assert report.weakest == next(iter(FAULTS[kind]), None)
    assert [each.kind for each in report.skills if each.right < each.asked] == FAULTS[kind]
    assert all(not each.cost for each in report.skills if each.has_passed)
    assert report.shoes >= 2 and report.rounds >= 40 and report.skills[-1].asked >= 10
    topics = [error.recall.topic for error in report.costliest if error.recall]
    assert len(set(topics)) == len(topics)
    for error in report.costliest:
        words = report_words.error_words(error, SETUPS[setup]()[1].counting.system)
        assert words.rule.endswith(".") and words.did.startswith("You ")


@pytest.mark.slow
def test_flat_bets_cost_about_what_the_ramp_wins_in_an_ordinary_hour():
    report = report_for(FlatBettor, "strip")
    assert report.perfect_win > 2000 and -2500 < report.own_win < 1500


@pytest.mark.slow
def test_skipping_the_index_plays_costs_about_what_the_simulator_says_that_they_add():
    report, counting = report_for(NeverDeparts, "strip"), sound_plan(STRIP).counting
    without = simulate(STRIP, 10_000_000, ramp=USUAL_UNITS, seed=1).player_ev
    with_plays = simulate(STRIP, 10_000_000, ramp=USUAL_UNITS, indices=18, seed=1).player_ev
    added = (with_plays - without) * counting.ramp.smallest * sound_plan(STRIP).pace
    assert report.perfect_win - report.own_win == pytest.approx(added, abs=600)


@pytest.mark.slow
def test_one_slip_is_one_miss_and_what_follows_from_it_is_charged_to_counting():
    *others, counting = report_for(SlipsOnce, "strip").skills
    assert counting.asked - counting.right == 1
    assert all(each.right == each.asked and not each.cost for each in others)
    assert any(each.follows_miscount for each in report_for(SlipsOnce, "strip").costliest)


@pytest.mark.slow
def test_a_right_decision_that_comes_late_is_a_miss_that_costs_nothing():
    proctor = proctor_for(*SETUPS["one deck, five seats"]())

    class SlowToBet(Perfect):
        def bet(self, view):
            proctor.is_late = True
            return super().bet(view)

    report = report_of(play_through(proctor, SlowToBet))
    assert failed(report) == [ErrorKind.BET] and report.own_win == report.perfect_win
    words = report_words.error_words(report.costliest[0], proctor.conditions.counting.system)
    assert words.price == "Too slow"
    assert report_words.cost(report.skills[2]) == ("$0", "No money, but too slow")


@pytest.mark.slow
def test_betting_the_cash_away_ends_the_test_and_fails_it():
    class AllIn(Perfect):
        def bet(self, view):
            return Bet(view.cash)

    report = report_for(AllIn, "strip")
    assert report.is_cut_short and ErrorKind.BET in failed(report)
    assert "too little cash" in report_words.summary(report, STRIP)


@pytest.mark.slow
def test_a_shoe_with_no_cut_card_still_comes_to_an_end():
    rules = replace(SINGLE, penetration=1.0)
    report = report_of(play_through(proctor_for(rules, sound_plan(rules), 1), Perfect))
    assert report.is_ready


@pytest.mark.parametrize("move", [Move.STAND, Move.HIT])
def test_each_shoe_starts_as_it_was_picked_whatever_was_played_from_the_last(move):
    orders = [tuple(Random(seed).sample(DECK, len(DECK))) for seed in range(2)]
    table = PickedTable(SINGLE, [Seat("Ada")], orders, Random(1), cash=10**7)
    while table.shoe_number == 1:
        table.apply(Bet(2000))
        while Move.BET not in table.legal_moves:
            table.apply(move if move in table.legal_moves else Move.DECLINE)
    assert table.view.hands[0].cards[:2] == (orders[1][0], orders[1][2])


@pytest.mark.parametrize(("said", "is_close"), [(3, True), (5, True), (2, False), (None, False)])
def test_an_answer_must_be_given_and_be_within_one(said, is_close):
    assert CountAnswer(None, said, 4, is_late=False).is_close == is_close


def test_a_pass_mark_is_rounded_up():
    assert SkillMark(ErrorKind.PLAY, 102, 104, 0).has_passed
    assert not SkillMark(ErrorKind.COUNT, 6, 8, 0).has_passed


def test_a_skill_that_never_came_up_says_so():
    assert report_words.score(SkillMark(ErrorKind.INDEX, 0, 0, 0)) == ("None came up", "")


@pytest.mark.parametrize("kind", [ErrorKind.PLAY, ErrorKind.BET, ErrorKind.COUNT])
def test_no_other_skill_passes_without_being_tested(kind):
    skill = SkillMark(kind, 0, 0, 0)
    assert not skill.has_passed and report_words.score(skill) == ("Not tested", "")


@pytest.mark.parametrize(
    ("perfect", "cost", "headline"),
    [
        (1800, 1120, "Perfect play wins about $18 an hour here; yours wins $7."),
        (1800, 2500, "Perfect play wins about $18 an hour here; yours loses $7."),
        (1800, 1800, "Perfect play wins about $18 an hour here; yours breaks even."),
        (1800, 20, "Perfect play wins about $18 an hour here, and so does yours."),
        (-500, 200, "Even perfect play loses about $5 an hour here; yours loses $7."),
    ],
)
def test_the_headline_s_gap_is_the_sum_of_the_costs(perfect, cost, headline):
    skills = (SkillMark(ErrorKind.PLAY, 9, 10, cost),)
    report = CasinoReport(skills, ("an error",), perfect, 60_000, 2, 40, (), is_cut_short=False)
    assert "".join(report_words.headline(report)) == headline
