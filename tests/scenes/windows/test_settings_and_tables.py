import sys

import pytest

from game.store.tables import Catalogue
from tests.support.journals import fill, one_round
from tests.support.playing import rules


@pytest.mark.skipif(sys.platform == "win32", reason="it has no opener to stand in for")
def test_settings_shows_the_folder_and_opens_it(sit, home, mocker):
    player = sit().click("View", "Settings...")
    assert str(home) in "".join(player.texts)
    start = mocker.patch("subprocess.Popen")
    start.return_value.wait.return_value = 0
    player.click("Open folder").think()
    assert start.call_args.args[0][1] == home and home.is_dir()
    start.side_effect = FileNotFoundError
    assert player.click("Open folder").think().has_seen("No program here could open")


def test_a_saved_table_can_be_deleted_and_a_built_in_one_cannot(sit):
    Catalogue().save(rules(name="Mine", decks=2))
    assert not sit().click("Table", "Custom...").sees("Delete")
    player = sit("", "Mine").click("Table", "Custom...", "Delete table...").press("return")
    assert len(Catalogue().saved) == 1, "Enter cancels"
    assert not player.click("Delete table...", "Delete").sees("Delete table")
    assert Catalogue().saved == {}


def test_the_five_figures_for_all_games_count_each_hand_without_insurance(sit):
    vegas = rules("vegas-strip")
    split = one_round(vegas, "8 10 8 8 3 9 9", "bet 50, split, double, stand")
    fill([split, one_round(vegas, "10 A 9 K", "bet 70, insure")], valued=False)
    fill([one_round(rules(), "K 7 Q 10", "bet 20, stand")], "ADA", valued=False)
    player = sit().click("Statistics...", "This game").think()
    labels = "Hands won", "Hands lost", "Total hands played", "Largest payoff", "Largest loss"
    assert [player.after(label) for label in labels] == ["2", "2", "4", "$100", "$70"]
