"""Computer players, friends and a second hand, through the real scenes."""

import json

import pytest

from game.store.settings import SettingsFile
from tests.support.contrast import faint_text
from tests.support.journals import history


@pytest.fixture
def seat(sit):
    """Ada, at Vegas Strip with this company."""

    def sit_with(players, cards="", table="vegas-strip", **settings):
        SettingsFile(pytest.fail).save(players=tuple(players.split(", ")), **settings)
        return sit(cards, table)

    return sit_with


def banner(player):
    return player.after("Player"), player.after("Cash")


def test_the_seating_is_chosen_by_mouse_and_remembered(sit):
    player = sit("", "vegas-strip").click("Table", "Players...", "Seat 1", "Fox", "Seat 5")
    assert player.click("A friend").sees("Friend 5")
    assert player.press("backspace").click("Sit down").sees("Type a name for the friend in seat 5")
    assert faint_text(player.click("A friend").type("Sam")) == {}
    player.click("Sit down")
    for game in (player.session, sit("", "vegas-strip").session):
        assert [each.player for each in game.party.seats] == ["Fox", "Ada", "Sam"]


def test_the_seating_is_chosen_by_keyboard_and_asks_before_it_ends_a_game(sit):
    player = sit("10 9 9 9", "vegas-strip").bet(20).click("Table", "Players...")
    player.press("tab", "right", "right", "space")
    assert player.click("Sit down").sees("Change the players?")
    assert len(player.press("n").session.party.seats) == 1
    assert SettingsFile(pytest.fail).load().players == ()
    player.click("Table", "Players...").press("tab", "right", "right", "space")
    player.press("tab", *["down"] * 3, *["right"] * 2, "return", "y")
    assert len(player.session.party.seats) == 7


def test_no_dice_says_why_it_has_one_seat(seat, cli):
    player = seat("Owl, you", table="no-dice")
    assert len(player.session.party.seats) == 1 and player.has_seen("only one seat")
    assert player.click("Table", "Players...").sees("No Dice is for one")
    status, _, err = cli("--table", "no-dice", "--players", 2)
    assert status == 2 and "only one seat" in err


def test_the_option_seats_computer_players_for_this_run(sit):
    player = sit("", "vegas-strip", "--players", 5)
    assert [each.is_computer for each in player.session.party.seats].count(True) == 4
    assert SettingsFile(pytest.fail).load().players == ()


def test_a_seating_that_cannot_be_read_is_told_and_the_game_is_played_alone(seat):
    player = seat("Wolf, you")
    assert player.has_seen("cannot be seated") and len(player.session.party.seats) == 1


def test_friends_have_their_own_cash_verdicts_and_rows(seat, cli):
    player = seat("you, friend Sam", "10 10 6 10 8 10 K 9", coach="check")
    assert player.sees("Place your bet, Ada") and banner(player) == ("Ada", "$500")
    assert player.bet(20).sees("Place your bet, Sam") and banner(player) == ("Sam", "$500")
    assert banner(player.bet(100)) == ("Ada", "$480")
    assert banner(player.press("s")) == ("Sam", "$400")
    player.press("h").think()
    assert player.sees("Ada wins $20. Sam loses $100.") and player.sees("Sam: Stand on 18")
    assert [(row["player"], row["net_cents"]) for row in history(cli)] == [
        ("Ada", 2000),
        ("Sam", -10000),
    ]
    assert player.app.navigator.farewell().splitlines() == [
        "Ada leaves with $520 after 1 hand.",
        "Sam leaves with $400 after 1 hand.",
    ]
    assert player.click("Statistics...").after("Hands lost") == "1"
    assert player.click("Sam").after("Hands lost") == "0"
    player.press("escape").click("Coach", "Review past rounds...").think()
    assert player.sees("10-10") and player.click("Ada").think().sees("10-8-K")
    assert banner(player.click("10-8-K  against  6-10-9").think()) == ("Sam", "$400")
    player.press("escape", "escape").click("Statistics...", "Mistakes", "Review my costliest hand")
    assert banner(player.think()) == ("Sam", "$400")


def test_the_banner_shows_who_is_to_move_after_everyone_has_lost_insurance(seat):
    player = seat("you, friend Sam", "10 10 A 9 8 7").bet(20).bet(100).press("y", "y")
    assert banner(player) == ("Ada", "$470") and player.after("Current bet") == "$20"


def test_a_row_replays_its_seat_alone(seat, cli):
    seat("Heron, you, Owl", "10 5 10 6 2 6 9 10 9 4").bet(30).press("d").think()
    (row,) = history(cli)
    replay = "replay", "--table", row["table"], "--cards", row["cards"], "--moves", row["moves"]
    assert json.loads(cli(*replay, "--json")[1])["cash_cents"] == 50000 + row["net_cents"] == 50000


def test_a_second_hand_shares_the_cash_and_can_be_left_out(seat, cli):
    player = seat("you, second hand", "10 10 9 10 10 10 10 9 10 10").bet(300)
    assert player.sees("Bet on your second hand") and player.bet(250).scene == "Betting"
    assert banner(player.bet(200).press("s", "s")) == ("Ada", "$1,000")
    assert banner(player.press("y").bet(20).press("x", "s")) == ("Ada", "$1,020")
    assert player.think().session.person.story.balances == [50000, 100000, 102000]
    assert (len(history(cli)), json.loads(cli("report", "--json")[1])["rounds"]) == (3, 2)
    assert player.session.person.story.records.highest_cash == 0  # chosen cards set no record


@pytest.mark.slow
def test_the_highest_cash_takes_in_both_hands(seat):
    player = seat("you, second hand")
    for _ in range(6):
        player.bet(20).bet(40)
        while player.scene == "PlayerTurn":
            player.press("n", "s")
        player.press("y")
    highest = max(player.think().session.person.story.balances)
    assert player.click("Restart...", "Restart").think().session.person.records[0] == highest


def test_sitting_out_is_for_company_and_leaves_no_row(seat, sit, cli):
    assert not sit("", "vegas-strip").sees("Sit out")
    player = seat("Heron, you", "2 6 3 4 10 10", count=True).click("Sit out").think()
    assert player.sees("You sat out") and player.sees("Sitting out") and history(cli) == []
    assert player.after("Running") == "+2" and banner(player) == ("Ada", "$500")


def test_a_friend_with_no_cash_is_passed_over_until_nobody_has_any(seat):
    player = seat("you, friend Sam", "10 10 10 7 7 10 10 10 7 10").bet(500).bet(20).press("s", "s")
    assert player.press("y").sees("Place your bet, Sam")
    assert player.bet(480).press("s").scene == "GameOver"


def test_the_coach_takes_in_the_other_seats_cards(seat):
    cards = "10 J Q K 10 6 J 5"
    player = seat("you, Heron, Owl", cards, "single-deck", coach="advise", exact_cards=True).bet(20)
    assert len(player.think().session.coaching.advice(player.session.view).result.view.seen) == 7


def test_review_shows_the_whole_felt_and_the_round_can_be_tried_again(seat, cli):
    player = seat("Heron, you, Owl", "10 10 10 6 9 8 9 10 K 9").bet(20).press("h").think()
    before = player.texts
    player.click("Coach", "Review past rounds...").think().press("return").think()
    assert all(map(player.sees, ("Heron", "Owl", "Hitting was a mistake")))
    assert faint_text(player) == {}
    assert player.press("t", "s").sees("You win $20") and player.sees("Heron")
    assert player.press("escape", "escape", "escape").texts == before and len(history(cli)) == 1


def test_enter_typed_ahead_twice_places_one_bet(seat, cli):
    player = seat("Heron, you, Owl", "10 10 10 9 10 10 10 10 10 A 10 9 10 K 10 10").bet(20)
    player.press("s").tap("y")
    for key in ("return", "return"):
        player.tap(key)
    assert player.until("Result") and len(history(cli)) == 2
    assert player.think().after("Cash") == "$550"


def test_space_skips_to_your_turn(sit):
    player = sit("5 5 10 5 5 10 4 4 8 4 4 7", "vegas-strip", "--players", 5).type("20")
    player.tap("return")
    player.tap("space")
    assert player.scene == "PlayerTurn" and not player.session.director.busy
    assert player.session.view.turn == 2


@pytest.mark.slow
def test_a_round_with_four_computer_players_takes_under_twelve_seconds(sit):
    """These are the seconds of the animation's own clock, which the machine's speed cannot move."""
    player, seconds = sit("", "vegas-strip", "--players", 5).type("20"), []
    while len(seconds) < 20:
        start = player.context.now
        player.tap("b" if seconds else "return")
        while player.scene != "Result":
            player.frame(0.05)
            if not player.session.director.busy and player.scene == "PlayerTurn":
                player.tap("n" if player.sees("No thanks") else "s")
        seconds.append(player.context.now - start)
        player.wait()
    assert max(seconds) < 12
