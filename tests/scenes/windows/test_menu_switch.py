import sys

import pygame
import pytest

from game.store.applications_menu import HAS_MENU, MenuEntry, menu_entry
from scenes.core.jobs import Lane

SWITCH = "Show in the applications menu"
only_on_linux = pytest.mark.skipif(not HAS_MENU, reason="only Linux has the menu")


def open_settings(player):
    return player.click("View", "Settings...").think()


@only_on_linux
def test_the_switch_adds_the_game_and_later_takes_it_out(sit, data_home):
    player = open_settings(sit()).click(SWITCH).think()
    assert player.has_seen("now in the applications menu")
    (icon,) = data_home.rglob("*.png")
    assert pygame.image.load(icon).size == (256, 256)
    assert open_settings(sit()).click(SWITCH).think().has_seen("no longer in the applications menu")
    assert menu_entry() is MenuEntry.MISSING


@only_on_linux
def test_no_frame_writes_the_entry_and_the_last_press_wins(sit, data_home):
    player = open_settings(sit()).hold(Lane.FILES).click(SWITCH, SWITCH)
    assert not data_home.exists()
    player.think()
    assert data_home.exists() and menu_entry() is MenuEntry.MISSING


@only_on_linux
def test_the_switch_mends_an_entry_for_another_copy(sit, monkeypatch):
    player = open_settings(sit()).click(SWITCH).think()
    assert not player.sees("another copy")
    monkeypatch.setattr(sys, "argv", ["/elsewhere/blackjack"])
    assert open_settings(player.click("Close")).sees("The menu starts another copy")
    assert not player.click(SWITCH).think().sees("another copy")
    assert menu_entry() is MenuEntry.THIS_COPY


@only_on_linux
def test_after_a_failure_the_switch_is_off_and_can_be_tried_again(sit, data_home):
    data_home.touch()
    player = open_settings(sit()).click(SWITCH).think()
    assert player.has_seen("could not be changed")
    data_home.unlink()
    player.click(SWITCH).think()
    assert menu_entry() is MenuEntry.THIS_COPY


def test_other_systems_are_not_offered_the_menu(sit, mocker):
    mocker.patch("scenes.windows.settings.HAS_MENU", False)
    player = open_settings(sit())
    assert player.sees("Open folder") and not player.sees("applications menu")
