"""Check mode notes any bet that is off a counter's ramp."""

import json

import pytest

from game import built_in
from game.counting.choices import Counting
from game.counting.ramp_text import parse_ramp
from game.planner.plan import Plan
from game.store.plans import PlansFile, SavedPlan
from game.store.settings import SettingsFile
from sprites.widgets import Button

#: The first round takes Double Deck's true count to +4, and the second waits for a move.
HOT = "2 6 3 5 4 2 5 6 10 2 2 9"


@pytest.fixture
def bet_at_plus_four(sit):
    """Bet where the ramp calls for $80."""

    def bet(dollars):
        SettingsFile(pytest.fail).save(count=True, coach="check", ramp=(1, 2, 4))
        player = sit(HOT, "double-deck", "--speed", "instant")
        return player.bet(20).press("h", "h", "h", "h", "y").bet(dollars).think()

    return bet


@pytest.mark.slow
@pytest.mark.parametrize("dollars", [79, 81], ids=["below", "above"])
def test_a_bet_off_the_ramp_is_noted(bet_at_plus_four, dollars):
    note = f"At +4, bet $80. You bet ${dollars}, at a count that favours you."
    assert bet_at_plus_four(dollars).sees(note)


def test_a_bet_on_the_ramp_is_not(bet_at_plus_four):
    player = bet_at_plus_four(80)
    assert player.after("Current bet") == "$80" and not player.has_seen("You bet")


@pytest.fixture
def with_company(sit):
    """Ada has a second hand, company and a plan."""

    def sit_down(coach, ramp):
        plan = Plan(Counting(ramp=parse_ramp(ramp)), 2000, 10**6)
        PlansFile(pytest.fail).save(SavedPlan("Ada", built_in("vegas-strip"), plan))
        players = ("Heron", "you", "second hand")
        SettingsFile(pytest.fail).save(count=True, coach=coach, players=players)
        return sit("10 10 10 9 9 9", "vegas-strip", "--speed", "instant").think()

    return sit_down


def test_the_coach_advises_sitting_out(with_company):
    player = with_company("advise", "0, 2:$50")
    assert player.sees("True count 0: sit out.")
    assert [each.label for each in player.widgets(Button) if each.gold] == ["Leave out"]


def test_a_hand_that_was_left_out_is_noted_and_reported(with_company, cli):
    player = with_company("check", "0, -2:2x$50").bet(50).press("x").think()
    assert player.sees("At 0, play two hands of $50. You left a hand out")
    player.press("s").think()
    assert json.loads(cli("report", "--json")[1])["errors"]["bet"] == 1


def test_ko_shows_only_the_running_count(sit):
    SettingsFile(pytest.fail).save(count=True, count_system="ko")
    player = sit("7 7 7 7", "vegas-strip").bet(20)
    assert player.after("Running") == "−17" and "True" not in player.texts
