"""Input that is doubled, held, early or strange does no harm."""

import pygame
import pytest
from pygame.event import Event, post

LOW_CARDS = "2 10 3 7 2 2 2"


def cards_held(player):
    return len(player.session.table.view.hands[0].cards)


@pytest.mark.slow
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
    assert (player.scene, player.current.name) == ("Betting", name)


def test_a_name_can_be_pasted_composed_and_edited(launch, mocker):
    mocker.patch("pygame.scrap.get_text", return_value="A\0\ud800dda\r\n")
    player = launch()
    player.tap("v", pygame.KMOD_LCTRL)
    player.press("left", "backspace", "end")
    post(Event(pygame.TEXTEDITING, text="ら", start=0, length=1))
    assert player.press("return").sees("Adaら"), "Enter belongs to the input method"
    assert player.type("良").press("return").current.name == "Ada良"


@pytest.mark.parametrize(
    ("key", "scancode", "cards"),
    [
        (ord("р"), pygame.KSCAN_H, 3),  # Russian
        (ord("י"), pygame.KSCAN_H, 3),  # Hebrew
        (ord("้"), pygame.KSCAN_H, 3),  # Thai, where it is a tone mark
        (pygame.K_h, pygame.KSCAN_J, 3),  # Dvorak's H
        (pygame.K_d, pygame.KSCAN_H, 2),  # and its D
        (ord("ç"), pygame.KSCAN_H, 2),  # a Latin layout has an H of its own
    ],
)
def test_keys_work_under_any_layout(sit, key, scancode, cards):
    player = sit(LOW_CARDS).bet(20)
    post(Event(pygame.KEYDOWN, key=key, scancode=scancode, mod=0))
    assert cards_held(player.wait()) == cards


def test_paste_under_a_russian_layout_types_no_letter(launch, mocker):
    mocker.patch("pygame.scrap.get_text", return_value="Ада")
    player = launch()
    post(Event(pygame.KEYDOWN, key=ord("м"), scancode=pygame.KSCAN_V, mod=pygame.KMOD_LCTRL))
    assert player.type("м").current.name == "Ада"


def test_text_input_is_on_only_in_a_field(sit, mocker):
    on = []
    mocker.patch("pygame.key.start_text_input", lambda: on.append(True))
    mocker.patch("pygame.key.stop_text_input", lambda: on.append(False))
    player = sit(LOW_CARDS)
    steps = [player.wait, lambda: player.press("f10"), lambda: player.press("escape")]
    assert [step() and on[-1] for step in steps] == [True, False, True]
    assert player.bet(20) and not on[-1]


def test_a_name_that_no_font_can_draw_is_pointed_out(launch):
    assert not launch().type("Zoë").sees("No font")
    assert (
        launch().type("A\U00016fe4\U0001e2c0\U00031350").sees("No font on this computer can draw")
    )
