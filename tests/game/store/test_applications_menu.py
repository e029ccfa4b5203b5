import os
import shutil
import subprocess
import sys

import pytest

from game.store.applications_menu import (
    HAS_MENU,
    MenuEntry,
    add_to_menu,
    menu_entry,
    remove_from_menu,
)
from tests.support import ROOT

pytestmark = pytest.mark.skipif(not HAS_MENU, reason="only Linux has the menu")

ENTRY = "applications/no-dice-blackjack.desktop"
ICON = "icons/hicolor/256x256/apps/no-dice-blackjack.png"
START = "env SDL_VIDEO_X11_WMCLASS=no-dice-blackjack"
ODD_FOLDERS = [
    "my games",
    "100% %f %%",
    "$HOME `id` $(id)",
    'Ada\'s "own"',
    "back\\slash\\n",
    "Мои игры ♠",
    "line\u2028end",
    "a=b",
    "~#;&|<>*?",
]


def add():
    """Return what the player is told."""
    told = []
    add_to_menu(b"picture", told.append)
    return told


def files_in(folder):
    return {str(path.relative_to(folder)) for path in folder.rglob("*") if path.is_file()}


@pytest.fixture
def field(data_home):
    def read(key):
        lines = (data_home / ENTRY).read_text("utf-8").split("\n")
        return dict(line.split("=", 1) for line in lines if "=" in line)[key]

    return read


@pytest.fixture
def bundle_in(monkeypatch):
    """Makes the game believe that it is a bundle in some folder."""

    def move(folder, program="Blackjack"):
        monkeypatch.setattr(sys, "frozen", True, raising=False)
        monkeypatch.setattr(sys, "executable", f"{folder}/{program}")

    return move


def test_the_game_is_added_with_its_icon_and_taken_out_again(data_home, field):
    assert menu_entry() is MenuEntry.MISSING
    assert add() == ["Blackjack is now in the applications menu, under Games."]
    assert menu_entry() is MenuEntry.THIS_COPY
    assert files_in(data_home) == {ENTRY, ICON}
    assert field("Icon") == str(data_home / ICON)
    assert f"WMCLASS={field('StartupWMClass')} " in field("Exec")
    told = []
    remove_from_menu(told.append)
    assert told == ["Blackjack is no longer in the applications menu."]
    assert (menu_entry(), files_in(data_home)) == (MenuEntry.MISSING, set())


def test_the_source_is_started_by_the_venvs_own_python(tmp_path, monkeypatch, field):
    python = tmp_path / "python"
    python.symlink_to(sys.executable)
    monkeypatch.setattr(sys, "executable", str(python))
    monkeypatch.setattr(sys, "argv", ["main.py", "--cards", "A K"])
    add()
    assert field("TryExec") == str(python)
    assert field("Exec").replace('"', "").endswith(f" {python} {ROOT / 'main.py'}")


def test_the_installed_command_is_started_from_anywhere(tmp_path, monkeypatch, field):
    monkeypatch.chdir(tmp_path)
    monkeypatch.setattr(sys, "argv", ["venv/bin/blackjack"])
    add()
    assert field("TryExec") == str(tmp_path / "venv/bin/blackjack")


@pytest.mark.parametrize("program", ["Blackjack", "blackjack-cli"])
def test_a_bundle_is_started_with_no_console(bundle_in, monkeypatch, field, program):
    monkeypatch.delenv("BLACKJACK_HOME")
    bundle_in("/opt/game", program)
    add()
    assert field("Exec") == f"{START} /opt/game/Blackjack"


def test_a_folder_is_quoted_as_the_format_asks(bundle_in, monkeypatch, field):
    monkeypatch.setenv("BLACKJACK_HOME", "/my files")
    bundle_in('/é 5% $a "b" \\')
    add()
    program = r'"/é 5%% \\$a \\"b\\" \\\\/Blackjack"'
    assert field("Exec") == f'{START} "BLACKJACK_HOME=/my files" {program}'


@pytest.mark.skipif(not shutil.which("desktop-file-validate"), reason="needs desktop-file-utils")
@pytest.mark.parametrize("name", ODD_FOLDERS)
def test_the_entry_is_valid(bundle_in, data_home, name):
    bundle_in(f"/{name}")
    add()
    check = subprocess.run(["desktop-file-validate", data_home / ENTRY], capture_output=True)
    assert (check.returncode, check.stdout) == (0, b"")


@pytest.mark.skipif(not shutil.which("gio"), reason="needs GLib's gio")
@pytest.mark.parametrize("name", ODD_FOLDERS)
def test_the_desktop_starts_the_game_in_any_folder(
    bundle_in, tmp_path, data_home, monkeypatch, name
):
    program = tmp_path / name / "Blackjack"
    program.parent.mkdir()
    program.write_text('#!/bin/sh\nprintf "%s\\n" "$0" "$#" "$BLACKJACK_HOME"')
    program.chmod(0o755)
    bundle_in(program.parent)
    monkeypatch.setenv("BLACKJACK_HOME", str(program.parent))
    add()
    assert menu_entry() is MenuEntry.THIS_COPY
    desktop = {"PATH": os.environ["PATH"], "HOME": str(tmp_path), "LC_ALL": "C.UTF-8"}
    said = subprocess.check_output(["gio", "launch", data_home / ENTRY], env=desktop, timeout=60)
    assert said.decode() == f"{program}\n0\n{program.parent}\n"


@pytest.mark.parametrize("name", ["two\nlines", os.fsdecode(b"latin-\xe9")])
def test_a_folder_that_no_entry_can_name_is_refused(bundle_in, data_home, name):
    bundle_in(f"/{name}")
    assert "cannot hold one of the characters" in add()[0]
    assert not data_home.exists()


def test_an_entry_for_a_copy_that_has_moved_is_mended(bundle_in, field):
    bundle_in("/old")
    add()
    bundle_in("/new")
    assert menu_entry() is MenuEntry.OTHER_COPY
    add()
    assert (menu_entry(), field("TryExec")) == (MenuEntry.THIS_COPY, "/new/Blackjack")


@pytest.mark.parametrize(
    ("edit", "entry"),
    [(b"Hidden=true\n", MenuEntry.MISSING), (b"Name[fr]=\xe9\n", MenuEntry.THIS_COPY)],
)
def test_an_entry_that_was_edited_is_still_understood(data_home, edit, entry):
    add()
    with (data_home / ENTRY).open("ab") as file:
        file.write(edit)
    assert menu_entry() is entry


def test_a_failure_to_add_is_told_and_leaves_no_icon(data_home):
    data_home.mkdir()
    (data_home / "applications").touch()
    assert "could not be changed" in add()[0]
    assert files_in(data_home) == {"applications"}


def test_a_failure_to_remove_is_told(mocker):
    add()
    mocker.patch("pathlib.Path.unlink", side_effect=PermissionError(13, "Permission denied"))
    told = []
    remove_from_menu(told.append)
    assert "could not be changed" in told[0] and menu_entry() is MenuEntry.THIS_COPY
