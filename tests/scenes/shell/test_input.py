"""Input that is doubled, held, early or strange does no harm."""

import pygame
import pytest
from pygame.event import Event, post

LOW_CARDS = "2 10 3 7 2 2 2"


def cards_held(player):
    return len(player.session.table.view.hands[0].cards)


@pytest.mark.parametrize("speed", ["normal", "fast", "instant"])
@pytest.mark.parametrize("gap", [0, 0.1, 0.3])
def test_a_double_click_takes_one_card(sit, speed, gap):
    player = sit(LOW_CARDS, "classic", "--speed", speed).bet(20)
    hit = player.where("Hit")
    player.poke(hit)
    player.frame(gap)
    player.poke(hit)
    assert cards_held(player.wait()) == 3


@pytest.mark.parametrize("speed", ["normal", "instant"])
def test_moves_are_not_queued(sit, speed):
    player = sit(LOW_CARDS, "classic", "--speed", speed).bet(20)
    for key in (pygame.K_h, pygame.K_h, pygame.K_s):
        post(Event(pygame.KEYDOWN, key=key, mod=0))
    assert (cards_held(player.wait()), player.scene) == (3, "PlayerTurn")


def test_a_held_key_does_not_type_into_the_next_scene(sit):
    player = sit("A 9 K 7").bet(35)
    post(Event(pygame.KEYDOWN, key=pygame.K_y, mod=0))
    player.wait().type("y").type("y")
    post(Event(pygame.KEYUP, key=pygame.K_y, mod=0))
    assert "$35" in player.wait().texts


def test_a_window_that_opens_by_itself_is_deaf_for_a_quarter_second(sit):
    player = sit("A 9 K 7", "classic", "--speed", "instant")
    player.tap("return")
    assert player.scene == "Result"
    player.frame(0.2)
    player.tap("n")
    assert player.context.running
    player.frame(0.05)
    player.tap("n")
    assert not player.context.running


def test_an_illegal_move_and_the_other_mouse_buttons_do_nothing(sit):
    player = sit(LOW_CARDS).bet(20)
    before = player.texts
    player.press("p", "d", "r", "i", "escape", "return").click("Split")
    for button in (2, 3, 4, 5):
        player.poke(player.where("Hit"), button)
    assert player.wait().texts == before


@pytest.mark.parametrize(
    ("typed", "name"),
    [
        ("李小龍", "李小龍"),
        ("محمد علي", "محمد علي"),
        ("A\x07d\u200ba", "Ada"),
        ("\u200d\u200d", "Player"),
        ("\u0301", "Player"),
        ("🂡👩‍👩‍👧", "🂡👩‍👩‍👧"),
        ("W" * 30, "W" * 24),
    ],
)
def test_a_name_in_any_script(launch, typed, name):
    player = launch().type(typed).press("return")
    assert (player.scene, player.seat.name) == ("Betting", name)


def test_a_name_can_be_pasted_composed_and_edited(launch, mocker):
    mocker.patch("pygame.scrap.get_text", return_value="A\0\ud800dda\r\n")
    player = launch()
    player.tap("v", pygame.KMOD_LCTRL)
    player.press("left", "backspace", "end")
    post(Event(pygame.TEXTEDITING, text="ら", start=0, length=1))
    assert player.press("return").sees("Adaら"), "Enter belongs to the input method"
    assert player.type("良").press("return").seat.name == "Ada良"
