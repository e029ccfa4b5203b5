"""The bet is what the player meant, and habit never costs money."""

import pygame
import pytest
from pygame.event import Event, post

from game.tables import BUILT_IN
from scenes.play.chip_widgets import BettingCircle, ChipButton
from sprites.widgets import Button

WIN = "K 7 Q 10 "


def chips(player, *values):
    for value in values:
        player.click_widget(
            next(chip for chip in player.widgets(ChipButton) if chip.value == value)
        )
    return player


def buttons(player):
    return {button.label: button for button in player.widgets(Button) if button.shown}


@pytest.mark.slow
@pytest.mark.parametrize("speed", ["normal", "instant"])
@pytest.mark.parametrize("gap", [None, 0.01, 0.2])
def test_a_bet_typed_ahead_counts_in_full_and_no_move_does(sit, speed, gap):
    player = sit(f"{WIN} 5 9 6 9", "classic", "--speed", speed).bet(50).press("s")
    for name in ["y", "1", "5", "0", "return", *["h"] * (speed == "normal" or gap is None)]:
        key, typing = pygame.key.key_code(name), player.context.stack.top.text_box
        post(Event(pygame.KEYDOWN, key=key, mod=0))
        if typing and len(name) == 1:  # as SDL has it
            post(Event(pygame.TEXTINPUT, text=name))
        post(Event(pygame.KEYUP, key=key, mod=0))
        if gap:
            player.frame(gap)
    player.wait()
    assert (player.after("Current bet"), player.after("11")) == ("$150", "Your move")


def test_the_first_chip_replaces_the_suggested_amount(sit):
    assert "$30" in chips(sit(), 25, 5).texts
    assert "$45" in chips(sit().click("Min"), 25).texts


def test_a_click_on_the_stack_takes_the_top_chip_back(sit):
    player = chips(sit(WIN), 5, 100, 25)
    (circle,) = player.widgets(BettingCircle)
    assert player.click_widget(circle).sees("$105") and circle.stack == (5, 100)
    assert not player.click_widget(circle).click_widget(circle).click_widget(circle).sees("$5 ")


def test_the_stack_that_was_built_is_what_lands_in_the_box(sit):
    player = chips(sit(WIN), 5, 5, 5, 5, 5, 1).press("return")
    assert player.session.stage.banner.stacks == [(5, 5, 5, 5, 5, 1)]


def test_times_two_and_rebet(sit):
    player = sit(WIN)
    assert "$160" in player.click("×2", "×2", "×2").texts
    assert not player.sees("Rebet") and not buttons(player.click("×2"))["×2"].enabled
    player.bet(40).press("s", "y")
    assert not player.sees("Rebet")
    assert not player.type("60").click("Rebet $40").sees("Rebet")


@pytest.mark.parametrize(
    ("table", "cards", "bet", "offered"),
    [("classic", WIN, 400, True), ("classic", "K 9 7 K", 300, False), ("no-dice", WIN, 20, False)],
)
def test_same_bet_is_offered_where_it_can_be_made(sit, table, cards, bet, offered):
    player = sit(f"{cards} 5 9 6 8", table).bet(bet).press("s")
    assert player.sees(f"Same bet ${bet}") == offered
    assert player.press("b").scene == ("PlayerTurn" if offered else "Result")
    assert player.after("Current bet") == (f"${bet}" if offered else "$0")


def test_a_hand_that_is_already_lost_offers_only_the_least_bet(sit):
    player = sit("5 A 4 K", "no-dice")
    assert list(buttons(player)) == ["Bet $20"]
    assert player.bet(300).sees("Dealer wins $20")


@pytest.mark.slow
def test_hit_split_and_stand_keep_their_places_and_nothing_lies_past_stand(sit):
    places = set()
    for table in BUILT_IN:
        shown = buttons(sit("8 6 8 9", table).bet(20))
        places.add(tuple(tuple(shown[label].box) for label in ("Hit", "Split", "Stand")))
        assert max(shown.values(), key=lambda button: button.box.right).label == "Stand"
    assert len(places) == 1


def test_a_click_meant_for_hit_or_stand_never_buys_insurance(sit):
    hit, stand = (buttons(sit(WIN).bet(20))[label] for label in ("Hit", "Stand"))
    player = sit("10 A 6 7", "vegas-strip").bet(20).click_widget(hit).click_widget(stand)
    assert (player.after("Cash"), player.sees("Surrender")) == ("$480", True)


@pytest.mark.parametrize(("key", "cash"), [("y", "$470"), ("i", "$470"), ("n", "$480")])
def test_y_and_n_answer_the_insurance_question(sit, key, cash):
    player = sit("10 A 6 7", "vegas-strip").bet(20).press(key)
    assert (player.after("Cash"), player.sees("Surrender")) == (cash, True)


@pytest.mark.parametrize("speed", ["normal", "instant"])
def test_an_n_meant_for_insurance_never_quits(sit, speed):
    player = sit("10 A 9 K", "vegas-strip", "--speed", speed).bet(20)
    for _ in range(12):
        player.tap("n")
        player.watch(0.6, step=0.3)
    assert (player.scene, player.context.running) == ("Result", True)
    assert not player.wait().press("n").context.running


def test_the_bet_field_reads_money_as_the_options_do(sit):
    player = sit("10 9 6 7").type("1e99").press("return")
    assert player.scene == "Betting"
    assert player.click("Clear").bet("0,1k").session.view.hands[0].bet == 10000
