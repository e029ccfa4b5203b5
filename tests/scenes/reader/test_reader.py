import sys
from itertools import pairwise

import pygame
import pytest

from scenes.reader import link, reader
from scenes.shell.screens import Screen
from sprites.widgets import Chooser, Controls
from tests.support import by_ear
from tests.support.listener import Listener

Role = pytest.importorskip("accesskit").Role


@pytest.fixture
def listener(sit):
    """Listens to Ada, who is about to be dealt 16 against a 9."""
    listener = Listener(sit("TH 9S 6D 9C 4S"))
    listener.heard()
    return listener


def test_a_round_can_be_played_by_ear(launch):
    story = by_ear.play_a_round(Listener(launch("--cards", "TH 9S 6D 9C 4S")))
    assert "You: 4 of spades, total 20." in story
    assert "Dealer turns 9 of clubs, total 18." in story
    assert "Player, cash $520." in story and "You win $20." in story


def test_todays_ten_can_be_played_by_ear(launch):
    story = by_ear.play_todays_ten(Listener(launch("--name", "Ada", "--daily").think()))
    assert story.count("The cards that are left: ") == 3


def test_the_first_lesson_can_be_taken_by_ear(launch, cli):
    player = launch("--name", "Ada", "--learn", "game").think()
    story = by_ear.take_the_first_lesson(Listener(player))
    assert "Not quite" not in story
    player.think()
    assert '"passed": true' in cli("course", "--name", "Ada", "--json")[1]


def test_cards_are_announced_as_they_land_and_never_too_close_together(listener):
    player, times, said = listener.player, [], []
    player.tap("return")
    for _ in range(300):
        player.frame(0.01)
        if heard := listener.heard():
            times.append(player.context.now)
            said.append(heard)
    assert [each for each in said if "You:" in each] == [
        "You: 10 of hearts.",
        "You: 6 of diamonds, total 16.",
    ]
    assert said[-1].endswith("Press H for Hit; S for Stand; question mark for Hint.")
    assert "9 of clubs" not in " ".join(said)
    assert min(b - a for a, b in pairwise(times)) > 0.1


def test_one_key_repeats_the_table_every_time(listener):
    listener.press("return")
    listener.heard()
    listener.player.press("f3", "f3")
    first, second = listener.announcements()
    assert first == second
    assert first.startswith("You: 10 of hearts and 6 of diamonds, total 16. Dealer: 9 of spades")
    assert "Ada, cash $480. Current bet $20." in first


def test_the_coach_and_notices_are_announced(listener):
    listener.player.press("return", "?").think()
    assert "Coach: Stand on 16 against a 9." in listener.heard()
    listener.player.context.notices.flash("The settings cannot be saved")
    listener.player.wait()
    assert listener.heard() == "The settings cannot be saved."


def test_the_focus_and_a_fields_value_are_reported(listener):
    field = listener.focused
    assert (field.role, field.label, field.value) == (Role.TEXT_INPUT, "Bet", "$20")
    listener.player.type("35")
    assert listener.focused.value == "$35" and "$35" not in listener.heard()
    listener.ask("CLICK", "Add a $5 chip")
    assert "Bet: $40." in listener.heard()
    listener.press("tab")
    assert (listener.focused.role, listener.focused.label) == (Role.BUTTON, "Min")


def test_a_reader_can_press_focus_and_step(listener):
    listener.ask("CLICK", "Deal").ask("CLICK", "Hit")
    assert listener.player.session.view.hands[0].total == 20
    Screen.SETTINGS.open(listener.player.context)
    listener.player.think()
    listener.ask("FOCUS", "Deck").ask("INCREMENT", "Deck")
    assert listener.player.context.settings.four_colour
    assert (listener.focused.label, listener.focused.value) == ("Deck", "Four colours")


def test_a_request_for_a_button_that_has_gone_does_nothing(listener):
    listener.press("return")
    listener.player.context.stack.top.controls = Controls()
    listener.ask("CLICK", "Hit")
    assert len(listener.player.session.view.hands[0].cards) == 2


def test_the_menus_can_be_walked_and_clicked(listener):
    listener.press("f10")
    assert (listener.focused.role, listener.focused.label) == (Role.MENU_ITEM, "Home")
    listener.ask("CLICK", "Help").ask("CLICK", "About...")
    assert listener.player.scene == "About"


def test_the_chart_is_read_cell_by_cell(sit):
    listener = Listener(sit("TH TS 6D 9C", "vegas-strip").press("return"))
    listener.player.click("Coach", "Strategy chart...").think()
    listener.press("tab")
    assert listener.focused.label == "Hard 16 against 10: surrender, or else hit"
    listener.press("down")
    assert listener.focused.label == "Hard 17 against 10: stand"


def test_a_rivals_bet_in_a_tournament_is_heard_before_your_own(launch):
    heard = Listener(launch("--name", "Ada", "--tournament").think()).heard()
    assert heard.index("Tortoise: bet $20.") < heard.index("Place your bet, Ada.")


def test_a_graph_has_a_sentence(listener):
    listener.player.press("return", "h", "s", "b").click("File", "Statistics...", "Money").think()
    assert "It starts at $500 and ends at $520, with a high of $520" in listener.heard()


def test_a_window_hides_what_lies_behind_it(listener):
    listener.player.press("return", "f1")
    listener.heard()
    listener.press("f3")
    assert (heard := listener.heard()).startswith("How to play: Classic.")
    assert "10 of hearts" not in heard


def test_with_no_reader_running_no_frame_is_read(sit, monkeypatch):
    listener = Listener(sit("TH 9S 6D 9C 4S"), is_running=False)
    with monkeypatch.context() as patch:
        patch.delattr(reader, "outline_of")
        listener.player.press("return").tap("f3")
    assert listener.updates == 0 and listener.player.sees("none is running")
    listener.start()
    assert "You: 10 of hearts and 6 of diamonds, total 16." in listener.heard()


def test_the_game_plays_on_if_accesskit_cannot_be_loaded(sit, monkeypatch):
    player = sit("TH 9S 6D 9C 4S")
    monkeypatch.setitem(sys.modules, "accesskit", None)
    monkeypatch.setattr(pygame.display, "get_driver", lambda: "x11")
    player.app.screen_reader._connect = link.connector(player.context.display.window)
    assert player.press("return", "h", "s").sees("You win $20")


def test_a_widget_with_no_name_fails_any_test_that_shows_it(sit):
    player = sit()
    nameless = Chooser(pygame.FRect(0, 0, 200, 50), {1: "One"}, 1, name="")
    player.context.stack.top.controls.widgets.append(nameless)
    with pytest.raises(AssertionError, match="no name"):
        player.frame()


def test_each_question_is_read_whole_even_where_its_words_are_the_last_ones(sit):
    listener = Listener(sit("", "vegas-shoe").click("Learn", "Index drill").think())
    for _ in range(12):
        heard = listener.heard()
        assert "true count: " in heard
        listener.press(next(iter(by_ear.keys_in(heard).values())))
        listener.heard()
        listener.press("return")
