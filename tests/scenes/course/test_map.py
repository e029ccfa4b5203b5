"""The map of the course, and the ways into it."""

import json
from datetime import date, timedelta

import pytest

from game.drills.recall import ChartTopic, Recall
from game.hand import Total
from game.odds.chart import Row
from game.store import recalls
from game.store.settings import SettingsFile
from tests.support.contrast import faint_text
from tests.support.player import key_for


def answer_all(player):
    """Give the right move to every question, until the quiz is over."""
    while player.think().scene == "QuizScene":
        player.press(key_for(player.context.stack.top.question.right_move), "return")
    return player


def step_record(cli, step, *options):
    steps = json.loads(cli("course", "--json", *options)[1])["steps"]
    return next(
        (each["tries"], each["best"], each["passed"]) for each in steps if each["id"] == step
    )


def test_a_newcomer_is_led_from_the_door_to_the_first_lesson(launch):
    player = launch()
    assert player.sees("Start with the rules")
    player.poke(player.where("Start with the rules"))
    assert player.think().sees("After a few lessons, this line") and player.sees("Home")
    assert player.texts.count("Test not taken") == 13 and faint_text(player) == {}
    assert player.sees("Hands not played") and player.sees("Leave “Rules to learn” as it is")
    assert player.press("tab", "tab").sees("Learn when to take a card")
    assert player.click("Continue").think().context.stack.top.step == "game"
    assert player.press("escape", "escape").scene == "NameEntry"


def test_the_table_is_a_casinos_and_is_remembered(launch):
    player = launch("--learn", "--table", "classic").think()
    assert player.has_seen("Classic is a house game") and player.sees("Vegas Strip")
    assert player.click("Vegas Strip", "Single Deck").think().sees("Insurance")
    assert launch("--learn").think().sees("European")


def test_the_map_leads_to_a_seat_at_its_table(launch):
    player = launch("--learn").think().click("Vegas Strip").think()
    assert player.sees("Rules to learn")
    assert player.click("Play at Single Deck").sees("Take a seat at Single Deck")


def test_a_game_in_progress_is_asked_about_before_the_move_to_the_courses_table(sit):
    player = sit("10 6 4 10").bet(20).click("Learn", "The course").think()
    game = player.session
    assert player.click("Play at Vegas Strip").sees("Your game at Classic ends here")
    assert player.click("Cancel").scene == "CourseMap" and player.session is game
    player.click("Play at Vegas Strip", "Move")
    assert (player.scene, player.current.rules.name) == ("Betting", "Vegas Strip")


def test_a_game_that_is_at_the_courses_table_goes_on(sit):
    player = sit("10 6 4 10", "vegas-strip").bet(20).click("Learn", "The course").think()
    assert player.click("Play at Vegas Strip").scene == "PlayerTurn"


def test_a_step_that_the_course_lacks_opens_the_map(launch):
    SettingsFile(pytest.fail).save(count_system="ko")
    player = launch("--learn", "decks").think()
    assert player.scene == "CourseMap" and player.has_seen("has no use for the step “Decks left”")


def test_leaving_a_test_counts_as_a_try_and_leaves_the_game_alone(launch, cli):
    SettingsFile(pytest.fail).save(clocks=False)
    player = launch("--name", "Ada", "--table", "european", "--learn", "test", "--speed", "instant")
    assert player.scene == "QuizScene" and not player.context.stack.allows_help
    player.think().press(key_for(player.context.stack.top.question.right_move)).think()
    assert step_record(cli, "test", "--table", "european") == (1, 0.02, False)
    assert player.press("escape").sees("Give up the test?")
    assert player.press("return").scene == "QuizScene"
    assert player.press("escape", "y").sees("Best: 1 of 50") and player.sees("Cash $500")
    assert player.click("Back").scene == "Betting"


def test_a_pass_is_kept_for_the_name_and_erased_with_the_journal(launch, cli):
    player = launch("--name", "Ada", "--learn", "hit-stand", "--speed", "instant").think()
    answer_all(player.click("Skip to the test").press("return"))
    assert player.sees("Passed") and player.sees("Next: Doubling")
    assert step_record(cli, "hit-stand") == (1, 1, True)
    assert not launch("--name", "Bo", "--learn").think().sees("Passed")
    player = launch("--name", "ada", "--learn").think()
    assert player.sees("Passed")
    player.log.erase(lambda _: None)
    assert not player.think().sees("Passed") and step_record(cli, "hit-stand") == (0, None, False)


def test_with_the_journal_off_progress_lasts_for_the_run_alone(launch, home):
    SettingsFile(pytest.fail).save(journal=False)
    player = launch("--learn", "test").think().press("escape", "y").think()
    assert player.sees("Best: 0 of 50") and player.sees("The journal is off")
    assert not list(home.glob("practice-*"))


def test_continue_offers_the_review_first_when_it_is_due(launch):
    miss = Recall(ChartTopic((Total(4), Row("hard", 12))), is_right=False)
    recalls.keep("Ada", date.today() - timedelta(days=1), miss)
    player = launch("--name", "Ada", "--learn", "--speed", "instant").think()
    assert player.sees("a short review of 1 hand")
    assert player.press("return").think().sees("12 against 4")
    assert answer_all(player).sees("All remembered")
    assert not player.press("return").think().sees("short review")


def test_a_miss_in_play_comes_back_and_its_lesson_can_be_read_at_once(sit):
    SettingsFile(pytest.fail).save(coach="check")
    player = sit("10 6 4 10 K", "vegas-strip").bet(20).press("h").think()
    ((_, recall),) = recalls.kept("Ada")
    assert recall.topic == ChartTopic((Total(6), Row("hard", 14))) and not recall.is_right
    assert player.click("Read the lesson").think().sees("stand if the dealer shows 2 to 6")
    assert player.press("escape").scene == "Result"


def test_a_house_game_has_no_lesson_to_offer(sit):
    SettingsFile(pytest.fail).save(coach="check")
    player = sit("10 6 4 10 K").bet(20).press("h").think()
    assert player.sees("For next time") and not player.sees("Read the lesson")
    assert recalls.kept("Ada") == []
