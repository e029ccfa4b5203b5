import subprocess
import sys

import numpy as np
import pygame
import pytest

from scenes.core.jobs import Lane
from scenes.core.playback import SILENCE_SECONDS
from sprites.audio.synthesis import takes
from tests.support import ROOT
from tests.support.player import playing


def test_sounds_are_short_quiet_and_end_in_silence():
    for takes_of_one in takes(44100).values():
        for take in takes_of_one:
            wave = np.frombuffer(take, np.int16) / 32768
            assert 0.05 < len(wave) / 44100 < 1.5
            assert 0.05 < np.abs(wave).max() < 0.3
            assert max(abs(wave[0]), abs(wave[-1])) < 0.001, "or it would click"


def test_no_two_cards_sound_alike():
    assert len(set(takes(44100)["deal"])) > 2


def test_a_round_is_heard_in_order(sit, mocker):
    player = sit("K 7 Q 10")
    play = mocker.spy(player.context.playback.speaker, "play")
    for key in ("return", "s"):
        player.tap(key)
        for _ in range(60):
            player.frame(0.05)
    heard = " ".join(call.args[0] for call in play.call_args_list)
    assert heard.replace("chips deal", "deal") == "deal deal deal deal flip win chips"


def test_sound_reaches_the_mixer(sit):
    sit().context.play_sound("shuffle")
    assert pygame.mixer.get_init() == (44100, -16, 1)
    assert pygame.mixer.Channel(0).get_sound().get_length() > 0.5


@pytest.fixture
def fall_silent(mocker):
    """Let so many seconds pass on the clock that sound goes by."""
    clock = mocker.patch("scenes.core.playback.monotonic", return_value=0)

    def wait(player, seconds=SILENCE_SECONDS):
        clock.return_value += seconds
        player.frame()

    return wait


def test_the_device_is_closed_in_a_silence_and_the_next_sound_is_heard(sit, fall_silent):
    player = sit()
    for _ in range(2):
        player.context.play_sound("blackjack")
        assert pygame.mixer.get_busy()
        fall_silent(player, SILENCE_SECONDS - 1)
        assert pygame.mixer.get_init()
        fall_silent(player, 1)
        assert not pygame.mixer.get_init()


def test_muting_closes_the_device(sit):
    player = sit()
    player.context.play_sound("shuffle")
    player.context.change(mute=True)
    player.frame()
    assert not pygame.mixer.get_init()


def test_no_frame_waits_for_the_device_and_a_sound_outlasts_its_closing(sit, fall_silent):
    player = sit()
    player.context.play_sound("deal")
    fall_silent(player.hold(Lane.SOUND))
    player.context.play_sound("shuffle")
    assert pygame.mixer.get_init()
    player.finish_jobs()
    assert pygame.mixer.Channel(0).get_sound().get_length() > 0.5
    player.hold(Lane.SOUND, holds=False)


def test_a_device_that_refuses_is_asked_again_after_a_silence(sit, mocker, fall_silent):
    player = sit()
    fall_silent(player)
    start = mocker.patch("pygame.mixer.init", side_effect=pygame.error)
    for name in ("deal", "flip"):
        player.context.play_sound(name)
    assert start.call_count == 1
    mocker.stop(start)
    fall_silent(player)
    player.context.play_sound("shuffle")
    assert pygame.mixer.get_busy()


def test_the_device_is_closed_before_pygame_can_hang_on_it(mocker):
    is_open, quit = [], pygame.quit
    mocker.patch("pygame.quit", lambda: (is_open.append(pygame.mixer.get_init()), quit()))
    with playing("--name", "Ada", threads=True) as player:
        player.context.playback.prepare()
        player.context.jobs.finish(Lane.SOUND)
        player.context.play_sound("shuffle")
    assert is_open == [None]


def test_volume_and_mute(sit, mocker):
    player = sit("K 7 Q 10")
    sound = mocker.patch("pygame.mixer.Sound")
    player.click("View", "Settings...").press("tab", "tab", "left")
    sound.return_value.set_volume.assert_called_once_with(0.3)
    player.press("left", "escape", "return", "s")
    assert sound.call_count == 1


@pytest.mark.parametrize("devices", [{"return_value": []}, {"side_effect": RuntimeError}])
def test_with_no_device_the_mixer_is_never_started(sit, mocker, devices):
    mocker.patch("pygame._sdl2.audio.get_audio_device_names", **devices)
    start = mocker.patch("pygame.mixer.init")
    assert sit("K 7 Q 10").press("return", "s").sees("You win $20")
    start.assert_not_called()


def test_numpy_is_not_on_the_way_to_the_first_frame():
    code = (
        "import sys, main, scenes.shell.loop;"
        "scenes.shell.loop.Loop.run = lambda loop: loop.frame(0);"
        "main.main([]); sys.exit('numpy' in sys.modules)"
    )
    assert subprocess.run([sys.executable, "-c", code], cwd=ROOT, check=False).returncode == 0


def spectrum(take):
    power = np.abs(np.fft.rfft(np.frombuffer(take, np.int16), 44100)) ** 2
    return power / power.sum()  # by the hertz


def test_a_laptop_speaker_can_play_every_sound():
    assert all(
        spectrum(take)[300:10000].sum() > 0.75 for each in takes(44100).values() for take in each
    )


def test_chips_click_and_do_not_beep():
    for take in takes(44100)["chips"]:
        bands = np.sort(spectrum(take)[:20000].reshape(-1, 100).sum(axis=1))
        assert bands[-3:].sum() < 0.4


@pytest.mark.slow
@pytest.mark.parametrize(
    ("cards", "keys", "last"),
    [("A 9 K 7", "", "blackjack"), ("10 9 6 7 K", "h", "bust"), ("10 10 8 8", "s", "push")],
)
def test_each_ending_has_its_own_sound(sit, mocker, cards, keys, last):
    player = sit(cards, "vegas-strip")
    play = mocker.spy(player.context.playback.speaker, "play")
    for key in ("return", *keys):
        player.tap(key)
        player.watch(3.5, step=0.1)
    heard = [call.args[0] for call in play.call_args_list]
    assert [name for name in heard if name not in ("chips", "deal", "flip")] == [last]
