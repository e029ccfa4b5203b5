"""The planner keeps its simulated rounds, and leaves the coach's settings alone."""

import pytest

from game.planner import estimate
from game.store.settings import SettingsFile


@pytest.fixture
def player(sit, monkeypatch):
    """A counter at Classic, whose plan is fully worked out."""
    monkeypatch.setattr(estimate, "_REAL_ROUNDS", 2000)
    SettingsFile(pytest.fail).save(count=True, ramp=(1, 2))
    player = sit().click("Learn", "Plan a trip...").think()
    while player.sees("Playing rounds") or player.sees("so far"):
        player.think()
    return player


def test_opening_it_again_plays_no_round_twice(player, mocker):
    batches = mocker.spy(estimate, "batches")
    assert player.press("escape").click("Learn", "Plan a trip...").think().sees("2,000 rounds")
    batches.assert_not_called()


def test_other_bets_and_another_count_change_no_setting(player):
    before = player.context.settings
    player.click("$20").type("30").click("Hi-Lo").think()
    assert player.sees("Hi-Opt I") and player.sees("$30")
    assert player.press("escape").context.settings == before
