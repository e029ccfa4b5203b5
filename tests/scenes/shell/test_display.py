"""The window works on systems that differ from the one that runs the tests."""

import locale

import pygame
import pytest

from scenes.core.display import Display


def test_the_locale_is_left_alone_except_under_x11(launch, mocker):
    mocker.patch("locale.setlocale", side_effect=locale.Error("unsupported locale setting"))
    assert launch().context.display.window.title == "Blackjack, by No Dice!"


def test_the_input_method_is_told_of_the_field_in_window_points(launch, mocker):
    told = mocker.patch("pygame.key.set_text_input_rect")
    player = launch()
    plain = told.call_args.args[0]
    mocker.patch.object(Display, "surface", pygame.Surface((1920, 1080)))
    assert player.wait().context.canvas.size == (1920, 1080)
    assert tuple(told.call_args.args[0]) == pytest.approx(tuple(plain), abs=1)
