"""A round ends in a window at a house game and in a strip at a casino table, with the same keys."""

import pytest

from game import built_in
from game.tables.words import felt_lettering
from tests.support.contrast import faint_text

WIN = "K 7 Q 10 " * 2


@pytest.mark.parametrize("table", ["classic", "no-dice"])
def test_a_house_game_asks_to_play_again(sit, table):
    player = sit("K 7 Q 10", table).bet(20).press("s")
    assert player.sees("Play Again? Yes") and not player.click("No").context.running


def test_a_casino_table_has_a_strip(sit):
    player = sit(WIN, "vegas-strip").bet(50).press("s")
    assert player.sees("You win $50 Your 20 beats the dealer’s 17. Same bet $50 B Change bet Enter")
    assert not player.sees("Play Again?") and faint_text(player) == {}


@pytest.mark.parametrize(
    ("key", "scene"), [("y", "Betting"), ("return", "Betting"), ("b", "PlayerTurn")]
)
def test_the_strip_has_the_windows_keys(sit, key, scene):
    assert sit(WIN, "vegas-strip").bet(50).press("s", key).scene == scene


def test_n_leaves_from_the_strip(sit):
    assert not sit(WIN, "vegas-strip").bet(50).press("s", "n").context.running


@pytest.mark.parametrize("table", ["classic", "vegas-strip"])
@pytest.mark.parametrize("pause", [0.1, 1])
def test_a_second_n_after_declining_a_restart_does_not_quit(sit, table, pause):
    player = sit("K 7 Q 10", table).bet(20).press("s").click("Restart...")
    player.tap("n")
    player.watch(pause).tap("n")
    assert player.context.running and player.scene == "Result"
    assert not player.wait().press("n").context.running


@pytest.mark.parametrize(
    ("opens", "key"), [("Statistics...", "escape"), ("File", "escape"), ("Restart...", "n")]
)
def test_the_key_that_closed_a_window_or_menu_does_not_decline_insurance(sit, opens, key):
    player = sit("9 A 8 7", "vegas-strip").bet(20).click(opens)
    player.tap(key)
    player.tap(key)
    assert player.wait().sees("Insurance for $10?")


def test_a_suggested_bet_says_so_until_it_is_changed(sit):
    player = sit()
    assert player.sees("Suggested") and not player.type("30").sees("Suggested")


@pytest.mark.parametrize("table", ["classic", "vegas-strip"])
def test_the_dealer_has_not_stood_when_a_blackjack_ended_the_round(sit, table):
    player = sit("A 9 K 9", table).bet(20)
    assert player.sees("Dealer’s hand") and not player.has_seen("stood")


def test_no_dices_felt_says_that_a_hit_deals_to_both():
    assert "A hit deals to you and the dealer" in felt_lettering(built_in("no-dice"))
