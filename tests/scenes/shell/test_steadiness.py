import subprocess
import sys

import pygame
import pytest
from pygame.event import Event, post

from scenes.core.display import Display
from tests.support import ROOT
from tests.support.monkey import SEATINGS, rampage


@pytest.mark.slow
@pytest.mark.parametrize(("seed", "seating"), [(1, "alone"), *enumerate(SEATINGS, start=2)])
def test_random_input_breaks_nothing(seed, seating):
    visits = rampage(800, seed, seating)
    assert {"Betting", "Dealing", "PlayerTurn", "Result"} <= set(visits)


def minimise(player):
    post(Event(pygame.WINDOWMINIMIZED))
    player.frame(0.3)
    post(Event(pygame.WINDOWRESTORED))


@pytest.mark.slow
@pytest.mark.parametrize(
    "upset",
    [
        minimise,
        lambda player: player.frame(5),
        lambda player: player.tap("f11"),
        lambda player: player.tap("return", pygame.KMOD_LALT),
        lambda player: setattr(player.context.display.window, "size", (1280, 960)),
    ],
)
def test_nothing_is_lost_in_mid_deal(sit, upset):
    player = sit("K 7 Q 2 J")
    player.tap("return")
    player.frame(0.7)
    upset(player)
    assert player.wait().sees("20 Your move 7 Showing")
    assert player.context.canvas.size == player.context.display.surface.size
    assert player.click("Stand").after("Cash") == "$520"


@pytest.mark.parametrize("hurry", ["space", "click"])
def test_a_click_or_space_finishes_the_motion_and_does_nothing_else(sit, hurry):
    player = sit("2 10 3 7 2 2").bet(20).press("tab")
    hit = player.where("Hit")
    player.tap("h")
    player.frame(0.01)
    player.tap("space") if hurry == "space" else player.poke(hit)
    assert player.sees("7 Your move")
    assert player.wait().sees("7 Your move")


@pytest.mark.parametrize(
    ("speed", "least", "most"), [("slow", 2, 3), ("fast", 0.5, 0.8), ("instant", 0, 0)]
)
def test_each_speed(sit, speed, least, most):
    player = sit("K 7 Q 2", "classic", "--speed", speed)
    player.tap("return")
    seconds = 0
    while player.scene != "PlayerTurn" and seconds < 9:
        player.frame(0.05)
        seconds += 0.05
    assert least <= seconds <= most


def test_a_still_table_is_not_drawn_again(sit, mocker):
    player = sit("K 7 Q 2").bet(20).think()
    draw = mocker.spy(player.app, "draw")
    player.wait()
    assert draw.call_count == 0


def test_no_display_is_an_error_and_not_an_unseen_game(cli, mocker, monkeypatch):
    mocker.patch("pygame.display.get_driver", return_value="offscreen")
    status, out, err = cli()
    assert (status, out) == (2, "")
    assert "no display" in err


def test_the_mouse_is_scaled_on_a_hidpi_screen(sit, mocker):
    player = sit()
    surface = player.context.display.surface
    player.context.display.window, real = (
        mocker.Mock(size=(480, 270)),
        player.context.display.window,
    )
    player.context.display.window.get_surface.return_value = surface
    x, y = player.where("All in")
    player.poke((x / 2, y / 2))
    player.context.display.window = real
    assert player.press("return").has_seen("Current bet $500")


@pytest.mark.parametrize(
    ("saved", "opened"),
    [((1920, 1080), (1888, 952)), ((1280, 1050), (1280, 952)), ((1280, 720), (1280, 720))],
)
def test_a_saved_window_opens_wholly_on_the_screen(launch, mocker, saved, opened):
    launch()
    mocker.patch("pygame.display.get_desktop_sizes", return_value=[(1920, 1080)])
    assert Display(None, saved).window.size == opened


@pytest.mark.slow
def test_the_game_plays_with_no_mixer_and_no_console():
    code = (
        "import sys; sys.modules['pygame.mixer'] = sys.stdout = sys.stderr = None\n"
        "import main, scenes.shell.loop as loop\n"
        "loop.Loop.run = lambda self: [self.frame(1) for _ in range(5)]\n"
        "sys.exit(main.main(['--name', 'Ada', '--size', '960x540']))"
    )
    assert subprocess.run([sys.executable, "-c", code], cwd=ROOT, check=False).returncode == 0
