"""The casino test is played through the real scenes."""

import pytest

from game import Bet, Move
from game.course.steps import Step
from game.drills.recall import IndexTopic
from game.money import plain
from game.store import recalls
from scenes.course.casino_test.table import CasinoTest
from scenes.course.log import CourseLog
from tests.support.casino_test import NeverDeparts, Perfect
from tests.support.player import key_for

pytestmark = pytest.mark.slow


def begin(launch, **settings):
    player = launch("--name", "Ada", "--table", "single-deck", "--learn", "casino-test").think()
    player.context.change(**settings)
    player.press("return", "return")
    return player, player.context.stack.find(CasinoTest)


def record(player):
    return player.context.service(CourseLog).records("Ada", player.current.rules)[Step.CASINO_TEST]


def act(player, test, student):
    """Make the student's next decision at the keyboard, or else let the cards move."""
    view = test.proctor.table.view
    if test.session.director.busy or player.scene == "PassingResult":
        player.frame(4)
        return
    player.frame(0.5)
    if player.scene == "DealersQuestion":
        assert not view.face_up
        keys = [*f"{student.answer(view):g}", "return"]
    elif isinstance(choice := student.choose(view), Bet):
        keys = [*plain(choice.cents), "return"]
    else:
        keys = [key_for(choice)]
    for key in keys:
        player.tap(key)


def test_a_student_who_never_departs_is_not_ready_and_the_game_beneath_is_untouched(launch):
    player, test = begin(launch, coach="advise", count=True, speed="instant")
    before, student = player.session.table.view, NeverDeparts(test.proctor.conditions)
    for _ in range(2000):
        if player.scene == "ReportWindow":
            break
        assert not player.context.stack.allows_help
        assert not {"Hint", "True", "Running"} & set(player.texts)
        act(player, test, student)
    report = player.think().context.stack.top.report
    assert [skill.has_passed for skill in report.skills] == [True, False, True, True]
    assert player.sees("Not yet") and (record(player).tries, record(player).best) == (1, 3)
    missed = [recall.topic for _, recall in recalls.kept("Ada") if not recall.is_right]
    assert len(missed) == report.skills[1].asked - report.skills[1].right
    assert all(isinstance(topic, IndexTopic) for topic in missed)
    assert player.session.table.view == before and player.context.stack.allows_help
    assert player.click("Review").think().scene == "CountedReview"
    assert player.sees("missed an index play") or player.sees("insurance")
    assert player.press("escape").click("Practise index plays").context.stack.top.step == "indices"
    assert player.press("escape").scene == "ReportWindow"


@pytest.mark.parametrize("key", ["f1", "f2"])
@pytest.mark.parametrize("step", ["test", "casino-test"])
def test_the_rules_and_the_glossary_are_closed_in_a_test(launch, step, key):
    player = begin(launch)[0] if step == "casino-test" else launch("--learn", step).think()
    scene = player.think().context.stack.top
    player.tap(key)
    assert player.context.stack.top is scene and player.has_seen("Help is closed")


def test_leaving_is_a_try_only_after_a_bet_and_then_it_asks_first(launch):
    player, test = begin(launch, clocks=False)
    assert test not in player.press("escape").context.stack and not record(player).tries
    player, test = begin(launch, clocks=False)
    player.bet(20).click("Back")
    assert player.sees("Give up the test?") and test in player.press("return").context.stack
    assert test not in player.click("Back", "Give up").context.stack
    assert record(player).tries == 1 and not record(player).is_passed


def test_a_slow_bet_is_noted_as_late_and_play_waits_for_it(launch):
    player, test = begin(launch)
    assert player.wait().sees("Too slow") and player.scene == "ClockedBetting"
    student = Perfect(test.proctor.conditions)
    while not test.proctor.sheets:
        act(player, test, student)
    (sheet,) = test.proctor.sheets
    assert sheet.bets[0].is_late and not any(move.is_late for move in sheet.moves)


def test_the_dealer_puts_a_missed_count_right(launch):
    player, test = begin(launch, clocks=False)
    student = Perfect(test.proctor.conditions)
    while player.scene != "DealersQuestion":
        act(player, test, student)
    assert player.wait().click("Skip").sees("That is a miss")
    assert player.press("return").scene == "ClockedBetting"
    assert Move.BET in test.view.legal_moves
