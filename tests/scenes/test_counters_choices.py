"""The screens follow a counter's choices as docs/counting.md says."""

import pytest

from game.store.settings import SettingsFile


@pytest.fixture
def counter(sit):
    def sit_down(cards="10 2 2 9", table="double-deck", **settings):
        SettingsFile(pytest.fail).save(count=True, **settings)
        return sit(cards, table, "--speed", "instant")

    return sit_down


def test_check_notes_a_bet_above_the_ramp(counter):
    player = counter(coach="check", ramp=(1, 2, 4)).bet(100).think()
    assert player.sees("You bet $100, and at a true count of 0, your ramp says $20.")


def test_advice_names_the_true_count_though_the_count_is_hidden(counter):
    player = counter(coach="advise", index_plays=18, hide_count=True).bet(20).think()
    assert player.sees("True count 0: hit 12 against 2.") and not player.has_seen("Running")


def test_with_no_plays_chosen_the_chart_marks_the_top_18(counter):
    player = counter().click("Coach", "Strategy chart...").think()
    assert player.sees("the top 18 Hi-Lo index plays")


def test_from_no_dice_the_full_table_drill_deals_vegas_strips_shoe(counter):
    player = counter("", "no-dice").click("Counting", "Count a full table").think()
    assert player.sees("6 decks")
