"""Today's Ten is played on dates other than today."""

from datetime import date, timedelta

import pytest

from game import Move
from game.daily import HANDS
from game.daily.days import puzzle_of
from game.daily.scores import DailyAnswer, Scores
from game.store import daily
from scenes.daily.widgets import DayButton

ADA = "--name", "Ada", "--mute", "--speed", "instant"


def keep_right(day, hands=HANDS):
    """Answer on the day itself, or today if the day is still to come."""
    given_on = min(day, date.today())
    for hand in range(hands):
        daily.keep("Ada", day, hand, DailyAnswer(puzzle_of(day, hand).best, True, given_on))


@pytest.fixture
def finish_today(launch):
    """Give a day's last answer now, and go on to its score card."""

    def finish(day):
        keep_right(day, HANDS - 1)
        return launch(*ADA, "--daily", day).press("s", "return")

    return finish


def test_finishing_today_adds_to_a_streak(finish_today):
    keep_right(date.today() - timedelta(1))
    assert finish_today(date.today()).sees("2-day streak")


def test_a_past_day_does_not_mend_a_streak(launch):
    today = date.today()
    keep_right(today - timedelta(2))
    keep_right(today)
    for hand in range(HANDS):
        daily.keep("Ada", today - timedelta(1), hand, DailyAnswer(Move.HIT, False, today))
    player = launch(*ADA, "--daily", today - timedelta(1)).think()
    assert player.sees("1-day streak") and player.sees("Playing late does not add to your streak.")


def test_a_day_finished_early_adds_to_no_streak_and_is_not_played_again(finish_today, launch):
    tomorrow = date.today() + timedelta(1)
    assert finish_today(tomorrow).sees("Playing ahead does not add to your streak.")
    assert launch(*ADA, "--daily", tomorrow).think().scene == "DailyScore"
    assert Scores(daily.kept("Ada")).streak(tomorrow) == 0


def test_a_day_on_the_score_card_opens_that_day(finish_today):
    player, yesterday = finish_today(date.today()), date.today() - timedelta(1)
    player.click_widget(player.widgets(DayButton)[-2]).press("s")
    assert (yesterday, 0) in daily.kept("Ada")


@pytest.fixture
def pass_midnight(mocker):
    """Move the clock on by a day, and run one frame, which has no input to make it draw."""

    def move_on(player):
        assert player.think().loop.still
        clock = mocker.patch("scenes.core.context.date")
        clock.today.return_value = player.context.today + timedelta(1)
        player.frame()

    return move_on


def test_a_set_that_is_finished_after_midnight_keeps_the_streak(finish_today):
    for ago in (3, 2):
        keep_right(date.today() - timedelta(ago))
    player = finish_today(date.today() - timedelta(1))
    assert player.sees("3-day streak") and not player.sees("Playing late")


def test_the_welcome_screen_notices_midnight(launch, pass_midnight):
    keep_right(date.today())
    player = launch("--mute").type("Ada")
    assert player.sees("10 right · 1-day streak")
    pass_midnight(player)
    assert player.sees("Today’s Ten 1-day streak")
    assert player.click("Today’s Ten").sees("Hand 1 of 10")


def test_the_score_card_notices_midnight(finish_today, pass_midnight):
    player = finish_today(date.today())
    pass_midnight(player)
    assert player.sees("1-day streak") and not player.sees("Playing late")
    player.click_widget(player.widgets(DayButton)[-1]).press("s")
    assert (player.context.today, 0) in daily.kept("Ada")


@pytest.mark.parametrize(("driver", "warns"), [("x11", True), ("windows", False)])
def test_copying_warns_where_the_clipboard_empties_at_quitting(finish_today, mocker, driver, warns):
    player = finish_today(date.today())
    mocker.patch("pygame.scrap.put_text")
    mocker.patch("pygame.display.get_driver", return_value=driver)
    player.tap("c")
    assert player.sees("Copied: ") and player.sees("paste it before you quit") is warns


def test_an_open_quiz_notices_midnight(launch, pass_midnight):
    today = date.today()
    player = launch(*ADA, "--daily", today)
    pass_midnight(player)
    assert player.sees("Playing late does not add to your streak.")
    player.press("s")
    assert daily.kept("Ada")[today, 0].given_on == today + timedelta(1)
