"""The game finds the user's folder, waits for a file in use, and saves pages for a browser."""

import errno
import sys

import pytest

from game import built_in
from game.store.home import IN_USE, READ_ONLY, trouble, when_free
from game.store.home import home as users_folder
from game.store.tables import save_chart_page


@pytest.fixture
def user(tmp_path, monkeypatch, mocker):
    """Return the home directory of a user who has not set BLACKJACK_HOME."""
    monkeypatch.delenv("BLACKJACK_HOME")
    mocker.patch("pathlib.Path.home", return_value=tmp_path)
    mocker.patch("platformdirs.user_data_path", return_value=tmp_path / ".data")
    mocker.patch("platformdirs.user_downloads_path", return_value=tmp_path / "Downloads")
    return tmp_path


def test_a_chart_is_saved_in_downloads(user):
    path = save_chart_page(built_in("classic"), "page")
    assert (path, path.read_text()) == (user / "Downloads/blackjack-chart-classic.html", "page")


def test_a_chart_goes_to_the_users_folder_if_downloads_cannot_be_written(user):
    (user / "Downloads").touch()
    assert save_chart_page(built_in("classic"), "page") == user / ".data/chart-classic.html"


def test_a_chart_stays_in_a_folder_that_the_user_chose(home):
    assert save_chart_page(built_in("classic"), "page") == home / "chart-classic.html"


MAC_FOLDERS = "Library/Application Support/no-dice-blackjack", "xdg/no-dice-blackjack"


@pytest.mark.parametrize("suggested", MAC_FOLDERS)
@pytest.mark.parametrize("existing", MAC_FOLDERS)
def test_no_version_of_platformdirs_loses_a_mac_users_folder(
    user, monkeypatch, mocker, suggested, existing
):
    monkeypatch.setenv("XDG_DATA_HOME", str(user / "xdg"))
    monkeypatch.setattr(sys, "platform", "darwin")
    mocker.patch("platformdirs.user_data_path", return_value=user / suggested)
    assert users_folder() == user / suggested
    (user / existing).mkdir(parents=True)
    assert users_folder() == user / existing


DENIED = PermissionError(errno.EACCES, "Access is denied")


def test_a_file_that_is_in_use_for_a_moment_is_waited_for(tmp_path, mocker):
    assert when_free(tmp_path, mocker.Mock(side_effect=[DENIED, DENIED, "done"])) == "done"


@pytest.mark.parametrize(("permitted", "cause"), [(True, IN_USE), (False, READ_ONLY)])
def test_a_file_in_use_is_told_from_a_read_only_one(tmp_path, mocker, permitted, cause):
    mocker.patch("game.store.home.time")
    mocker.patch("os.access", return_value=permitted)
    with pytest.raises(OSError) as raised:
        when_free(tmp_path, mocker.Mock(side_effect=DENIED))
    assert trouble(raised.value) == cause
