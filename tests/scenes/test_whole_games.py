"""Games through the real scenes, checking what is on the screen."""

import pygame
import pytest

from game import __version__
from scenes.play.chip_widgets import ChipButton


def test_a_game_by_keyboard_alone(launch):
    player = launch("--cards", "K 7 Q 2 J 10 6 6 10 K")
    assert player.sees("what is your first name?")
    player.type("Ada").press("return")
    assert (player.scene, player.after("Cash"), player.after("Current bet")) == (
        "Betting", "$500", "$0",
    )  # fmt: skip
    player.bet(40)
    assert (player.scene, player.after("Cash"), player.after("Current bet")) == (
        "PlayerTurn", "$460", "$40",
    )  # fmt: skip
    assert (player.after("20"), player.after("7")) == ("Your move", "Showing")
    assert player.after("Deck") == "48"
    player.press("s")
    assert player.sees("You win $40 Your 20 beats the dealer’s 19. Play Again?")
    assert (player.after("Cash"), player.after("Current bet")) == ("$540", "$0")
    player.press("escape")
    assert player.scene == "Result"
    player.press("y")
    assert player.after("Discard") == "5"
    player.press("return", "h")
    assert player.sees("BUST! Your 26 is over 21. Dealer wins $40.")
    player.press("n")
    assert not player.context.running
    assert player.app.navigator.farewell() == "Ada leaves with $500 after 2 hands."


def test_a_game_by_mouse_alone_to_the_last_dollar(launch):
    player = launch("--cards", "10 10 6 9 5 A 10 10 7 9")
    player.click("No Dice", "Take a seat at No Dice")
    assert player.sees("Player Player Cash $500")
    assert player.after("16") == "Your hand"
    player.click("Clear")
    for chip in (3, 2, 1):
        player.click_widget(player.widgets(ChipButton)[chip])
    player.click("Bet", "Hit")
    assert player.sees("You win $130")
    player.click("Yes", "All in", "Bet", "Stand")
    assert player.scene == "GameOver"
    assert player.sees("Dealer wins $630") and player.sees("out of cash")
    player.click("Restart")
    assert (player.scene, player.after("Cash")) == ("Betting", "$500")


def test_scenes_follow_the_phases_and_figures_follow_the_cards(sit):
    player = sit("K 7 Q 2 J")
    player.tap("return")
    assert (player.scene, player.after("Cash"), player.after("Deck")) == ("Dealing", "$500", "52")
    scenes, totals, seconds = [], [], 0
    while player.scene != "Result" and len(scenes) < 500:
        player.frame(0.02)
        scenes.append(player.scene)
        seconds += 0.02 * (player.scene == "Dealing")
        totals += [text for text in player.texts if text in ("7", "9", "10", "19", "20")]
        if player.scene == "PlayerTurn":
            player.tap("s")
    assert list(dict.fromkeys(scenes)) == ["Dealing", "PlayerTurn", "DealerTurn", "Result"]
    assert list(dict.fromkeys(totals)) == ["10", "7", "20", "9", "19"]
    assert seconds <= 1.5


def test_each_split_hand_shows_its_own_total_bet_and_outcome(sit):
    player = sit("8 10 8 7 5 K A").bet(50).press("p", "h")
    assert player.sees("23 BUST! Hand 1 · $50 19 Your move Hand 2 · Soft 19 · $50")
    player.press("s")
    assert player.sees("23 BUST! −$50") and player.sees("19 Wins $50")


def test_no_dice_says_when_the_dealer_has_21_and_offers_the_minimum(sit):
    player = sit("K 9 Q 9 5 A 4 K", "no-dice").bet(100).press("s", "y")
    assert player.sees("The dealer has 21")
    player.press("return")
    assert player.sees("Dealer wins $20")


@pytest.mark.parametrize(
    ("typed", "fault"),
    [("5", "below the minimum"), ("501", "more than you have")],
)
def test_a_bad_bet_says_what_is_allowed_and_changes_nothing(sit, typed, fault):
    player = sit("K 7 Q 2").bet(typed)
    assert player.sees(fault) and player.sees("from $20 to $500")
    assert (player.scene, player.after("Cash")) == ("Betting", "$500")
    assert player.bet(30).after("Current bet") == "$30"


def test_statistics_and_restart_over_the_result(sit):
    player = sit("K 7 Q 10 10 10 7 9").bet(40).press("s", "y").bet(25).press("s")
    player.click("Statistics...")
    labels = "Hands won", "Hands lost", "Total hands played", "Largest payoff", "Largest loss"
    assert [player.after(label) for label in labels] == ["1", "1", "2", "$40", "$25"]
    assert not player.sees("pushed")
    player.press("escape").click("Restart...", "Cancel")
    assert (player.scene, player.after("Cash")) == ("Result", "$515")
    player.click("Restart...", "Restart", "Statistics...")
    assert [player.after(label) for label in labels] == ["0", "0", "0", "$0", "$0"]
    assert (player.after("Cash"), player.after("Deck")) == ("$500", "52")


def test_changing_table_or_player_asks_only_when_there_is_a_game_to_lose(sit):
    player = sit().click("Table", "No Dice")
    assert player.sees("No Dice table")
    player.press("return").click("File", "Home")
    assert player.sees("Leave this game?")
    player.press("y").type("Bo").press("return")
    assert (player.current.name, player.after("Cash")) == ("Bo", "$500")


def test_menus_and_help_by_keyboard(sit):
    player = sit("", "no-dice").press("f10", "left", "down", "down", "return")
    assert player.sees(f"Version {__version__}") and "No Dice!" in player.texts
    player.press("escape", "f1", "f1")
    assert player.sees("Hit deals a card to you and one to the dealer")
    assert player.press("escape").scene == "Betting"


def test_tab_and_arrows_reach_the_tables_and_the_buttons(launch):
    player = launch("--cards", "5 9 4 8 2 2").press("tab", "right", "return")
    assert player.sees("No Dice table")
    player.press("tab", "right", "right", "return", "return")
    assert player.after("Current bet") == "$500"
    player.press("tab", "space")
    assert player.sees("11 Your move")


def test_a_window_pauses_the_deal(sit):
    player = sit("K 7 Q 2")
    player.tap("return")
    player.tap("f1")
    assert player.wait().after("Deck") == "52"
    assert player.press("escape").after("Deck") == "48"


@pytest.mark.parametrize("moves", [[], ["return"], ["return", "p"]])
def test_leaving_in_mid_round_voids_it(sit, moves):
    player = sit("8 7 8 2 3").press(*moves)
    pygame.event.post(pygame.Event(pygame.QUIT))
    player.frame()
    assert not player.context.running
    assert player.app.navigator.farewell() == "Ada leaves with $500 after 0 hands."


def test_closing_the_window_exits_with_status_0(cli, mocker):
    mocker.patch("pygame.event.get", return_value=[pygame.Event(pygame.QUIT)])
    assert cli("--name", "Ada") == (0, "Ada leaves with $500 after 0 hands.\n", "")


def test_rebet_is_never_more_than_the_cash(sit):
    player = sit("10 10 7 9").bet(300).press("s", "y").click("Clear", "Rebet $200", "Deal")
    assert player.has_seen("Current bet $200")
