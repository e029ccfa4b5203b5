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
    assert player.sees("At 0, bet $20. You bet $100, at a count that favours the house.")


def test_with_the_count_hidden_the_coach_does_not_give_it_away(counter):
    player = counter(
        coach="advise", index_plays=18, ramp=(1, 2), hide_count=True, show_numbers=True
    )
    assert player.bet(20).think().sees("Hit 12 against a 2.")
    assert not any(player.has_seen(words) for words in ("At 0", "rue count 0", "Running", "−0."))


def test_with_no_plays_chosen_the_chart_marks_the_top_18(counter):
    player = counter().click("Coach", "Strategy chart...").think()
    assert player.sees("the top 18 Hi-Lo index plays")


def test_from_no_dice_the_full_table_drill_deals_vegas_strips_shoe(counter):
    player = counter("", "no-dice").click("Learn", "Count a full table").think()
    assert player.sees("6 decks")
