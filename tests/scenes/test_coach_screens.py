import pygame
import pytest

from game import Move
from scenes.core.jobs import Lane
from scenes.play import coaching
from sprites.widgets.button import Button
from tests.support.contrast import faint_text


def gold(player):
    return [button.label for button in player.widgets(Button) if button.gold]


def test_the_coach_is_off_at_first_and_is_then_asked_nothing(sit, mocker):
    player = sit("8 6 8 10")
    ask = mocker.spy(coaching, "advise")
    assert gold(player.bet(20)) == []
    player.press("s")
    ask.assert_not_called()


def test_advise_shows_a_bar_for_each_move_and_marks_the_button(sit):
    player = sit("8 10 8 6", "vegas-strip").press("c").press("return").think()
    assert player.sees("Split eights against a 10.") and gold(player) == ["Split"]
    assert not player.sees("−0.") and player.click("Show the numbers").context.settings.show_numbers
    assert player.sees("Hit −0.54 Double −1.07 Split ≈ −0.47 Stand −0.54 Surrender −0.50")
    assert faint_text(player) == {}
    assert gold(player.press("c")) == [] and not player.sees("Coach Split")


def test_check_is_silent_until_a_mistake_and_never_blocks(sit):
    player = sit("5 6 3 10 K 9").press("c", "c").bet(100).think().press("h").think()
    assert not player.sees("For next time")
    player.press("h").think()
    assert player.scene == "Result"
    assert player.sees("Stand on 18 against a 6.")
    assert not player.press("y").sees("For next time")


def test_a_late_answer_is_never_shown_against_another_hand(sit):
    player = sit("5 6 3 10 K").press("c", "return").think()
    assert player.sees("Hit 8")
    player.hold(Lane.QUICK).press("h")
    assert player.sees("Working out") and not player.sees("Hit 8") and gold(player) == []
    assert Move.STAND in player.session.view.legal_moves
    assert player.think().sees("Stand on 18")


def test_no_dice_shows_what_the_hand_is_worth_before_the_bet(sit):
    player = sit("5 10 10 7", "no-dice").press("c").think()
    assert player.sees("this hand loses about $21 of every $100") and "$20" in player.texts


def test_the_chart_marks_the_present_hand(sit):
    player = sit("10 10 6 7", "vegas-strip").bet(20).click("Coach", "Strategy chart...").think()
    marked = [
        c.text for c in player.context.canvas.captions if c.text == "Rh" and c.style.colour > "#F"
    ]
    assert marked == ["Rh"] and player.texts.count("Rh") == 4
    assert faint_text(player) == {}


def test_the_no_dice_chart_opens_at_what_the_dealer_shows(sit):
    player = sit("5 9 4 2 2 4", "no-dice").bet(20).press("h").click("Coach", "Strategy chart...")
    assert player.think().sees("The dealer shows a hard 11 to 20")


def test_edges_are_shown_where_tables_are_chosen(launch):
    player = launch()
    assert player.sees("The house keeps 12% of your bets") and player.sees("Good play earns 1")
    player.click("Table", "Custom...", "Dealer wins").think()
    assert player.sees("Insurance") and player.sees("House edge 3.")


@pytest.mark.parametrize(
    ("cards", "bet", "ringed"),
    [("8 A 8 6", 20, ["P"]), ("8 A 8 6", 300, ["Rh"]), ("A A K 6", 20, [])],
)
def test_at_the_insurance_question_the_chart_marks_the_move_to_come(sit, cards, bet, ringed):
    player = sit(cards, "vegas-strip").bet(bet).click("Coach", "Strategy chart...").think()
    light = [c.text for c in player.context.canvas.captions if c.style.colour > "#F"]
    assert [text for text in light if text in ("P", "Rh", "H", "S")] == ringed


@pytest.mark.parametrize("key", [(pygame.K_SLASH, 0), (pygame.K_7, pygame.KMOD_LSHIFT)])
def test_a_hint_is_for_one_decision(sit, key):
    player = sit("5 6 3 10 2").bet(20)
    pygame.event.post(pygame.Event(pygame.KEYDOWN, key=key[0], mod=key[1]))
    assert player.wait().think().sees("Hit 8") and gold(player) == ["Hit"]
    assert not player.press("h").think().sees("Coach Hit") and gold(player) == []
    assert player.click("Hint").think().sees("Hit 10")
    assert player.context.settings.coach == "off"


@pytest.mark.parametrize("table", ["classic", "vegas-strip"])
def test_every_mistake_of_a_round_is_shown_beside_its_result(sit, table):
    player = sit("10 6 3 9 2 K", table).press("c", "c").bet(50).press("h", "h").think()
    assert player.sees("Stand on 13 against a 6.") and player.sees("Stand on 15 against a 6.")
    assert player.sees("BUST!") and faint_text(player) == {}


def blunder(player):
    return player.bet(20).press("h").think()


def test_a_new_player_is_offered_the_coach_once_after_a_third_clear_blunder(sit):
    cards = "10 6 9 9 K " * 4
    player = sit(cards, "vegas-strip")
    for _ in range(2):
        assert not blunder(player).sees("Would you like a coach?")
        player.press("y")
    assert blunder(player).sees("Would you like a coach?")
    assert not blunder(player.press("y")).sees("Would you like a coach?")
    player = sit(cards, "vegas-strip")
    for _ in range(3):
        blunder(player).press("y")
    assert not player.has_seen("Would you like a coach?")


def test_accepting_the_offer_switches_the_coach_on(sit):
    player = sit("10 6 9 8 K " * 3)
    for _ in range(2):
        blunder(player).press("y")
    assert blunder(player).click("Yes, coach me").context.settings.coach == "check"


@pytest.mark.parametrize(
    ("cards", "key", "price"),
    [
        ("TH TS 6D 9C", "s", "more than surrendering, on average."),
        ("8H 6S 8D 9C", "r", "On your $500 bet, surrendering costs"),
    ],
)
def test_a_long_price_is_not_cut_short(sit, cards, key, price):
    player = sit(cards, "vegas-strip").bet(500).press(key).think()
    player.click("Statistics...", "Mistakes").think().click("Review my costliest hand").think()
    assert price in " ".join(player.texts)
