"""Nothing that a player did is lost to a disk that refuses for a while."""

import errno
from contextlib import contextmanager
from datetime import date
from pathlib import Path
from unittest.mock import patch

import pytest

from game import built_in
from game.store import daily, drill_answers
from game.store.settings import SettingsFile
from tests.support.journals import history
from tests.support.player import playing

ADA = "--name", "Ada", "--mute", "--speed", "instant", "--table", "classic"


@contextmanager
def full_disk():
    """Refuse to open any file for writing."""
    usual = Path.open

    def refuse(path, mode="r", *more, **options):
        if "r" not in mode:
            raise OSError(errno.ENOSPC, "No space left on device")
        return usual(path, mode, *more, **options)

    with patch.object(Path, "open", refuse):
        yield


@pytest.mark.slow
@pytest.mark.parametrize("threads", [False, True])
def test_everything_is_written_if_a_full_disk_has_room_at_quitting(cli, home, shared_art, threads):
    with playing(*ADA, "--cards", "A 9 K 7", threads=threads) as player, full_disk():
        player.press("return").think()
        player.context.change(volume=30)
        player.context.change(four_colour=True)
        player.click("Learn", "Today’s Ten").press("s", "escape")
        player.click("Learn", "Strategy drill").think().press("s").think()
        assert player.has_seen("the disk is full")
        assert not [*home.glob("practice-*"), *home.glob("waiting-*"), *history(cli)]
    settings = SettingsFile(pytest.fail).load()
    assert (settings.volume, settings.four_colour) == (30, True)
    assert len(history(cli)) == 1
    assert list(daily.kept("Ada")) == [(date.today(), 0)]
    assert len(drill_answers.kept("Ada", built_in("classic"))) == 1


@pytest.mark.parametrize("refused", ["pathlib.Path.replace", "game.store.settings.read_document"])
def test_a_setting_is_saved_when_another_program_lets_go_of_the_file(launch, mocker, refused):
    mocker.patch("game.store.home.time")
    SettingsFile(pytest.fail).save(volume=10)
    player = launch(*ADA)
    with patch(refused, side_effect=PermissionError(errno.EACCES, "Access is denied")):
        player.context.change(volume=30)
        assert player.wait().has_seen("The settings cannot be saved: the file is in use")
    player.wait()
    assert SettingsFile(pytest.fail).load().volume == 30
