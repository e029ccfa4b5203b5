"""Today's Ten is played on dates other than today."""

from datetime import date, timedelta

import pytest

from game.daily import HANDS, puzzle_of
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
    assert finish_today(date.today()).sees("A streak of 2 days")


def test_a_past_day_does_not_mend_a_streak(finish_today):
    today = date.today()
    keep_right(today - timedelta(2))
    keep_right(today)
    player = finish_today(today - timedelta(1))
    assert player.sees("A streak of 1 day") and player.sees("A past day does not mend a streak.")


def test_a_day_finished_early_adds_to_no_streak_and_is_not_played_again(finish_today, launch):
    tomorrow = date.today() + timedelta(1)
    assert finish_today(tomorrow).sees("Finished early, it adds nothing to a streak.")
    assert launch(*ADA, "--daily", tomorrow).think().scene == "DailyScore"
    assert Scores(daily.kept("Ada")).streak(tomorrow) == 0


def test_a_day_on_the_score_card_opens_that_day(finish_today):
    player, yesterday = finish_today(date.today()), date.today() - timedelta(1)
    player.click_widget(player.widgets(DayButton)[-2]).press("s")
    assert (yesterday, 0) in daily.kept("Ada")
