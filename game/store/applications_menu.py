"""This module adds the game to the applications menu of a Linux desktop, and takes it out.

The menu is made from files in freedesktop.org's "desktop entry" format.
"""

import os
import re
import sys
from collections.abc import Callable
from contextlib import suppress
from enum import Enum, auto
from pathlib import Path

from game.store.home import home, write_whole
from game.text import printable

#: Whether this system has such a menu.
HAS_MENU = sys.platform == "linux"
#: The name of the entry and of its icon, and the class by which the desktop knows the window.
DESKTOP_NAME = "no-dice-blackjack"
#: The side of the icon, in pixels.
ICON_SIZE = 256

#: This matches what an entry cannot hold: a control character, or a byte that is not UTF-8.
_UNWRITABLE = re.compile("[\x00-\x1f\x7f\ud800-\udfff]")
#: This matches an argument that needs no quotes.
_PLAIN_WORD = re.compile(r"[\w/.=-]+", re.ASCII)


class MenuEntry(Enum):
    """A menu entry is missing, or it starts this copy of the game, or it starts something else."""

    MISSING = auto()
    THIS_COPY = auto()
    #: Another copy, this one before it was moved, or this one with a different `BLACKJACK_HOME`.
    OTHER_COPY = auto()


def menu_entry() -> MenuEntry:
    """Return what the menu has just now."""
    try:
        lines = _entry_path().read_text("utf-8", errors="replace").split("\n")
    except OSError:
        return MenuEntry.MISSING
    if "Hidden=true" in lines:  # which is how a menu editor deletes an entry
        return MenuEntry.MISSING
    return MenuEntry.THIS_COPY if _exec_line() in lines else MenuEntry.OTHER_COPY


def add_to_menu(icon: bytes, tell: Callable[[str], None]) -> None:
    """Make the menu start this copy of the game, and show the PNG file `icon` for it.

    `tell` is called with a sentence for the player, which says how it went.
    """
    lines = _entry_lines()
    if any(map(_UNWRITABLE.search, lines)):
        tell("The applications menu cannot hold one of the characters in a folder’s name.")
        return
    try:
        _icon_path().parent.mkdir(parents=True, exist_ok=True)
        _icon_path().write_bytes(icon)
        write_whole(_entry_path(), "".join(f"{line}\n" for line in lines))
    except OSError as error:
        if menu_entry() is MenuEntry.MISSING:
            with suppress(OSError):
                _icon_path().unlink()
        tell(_failure(error))
    else:
        tell("Blackjack is now in the applications menu, under Games.")


def remove_from_menu(tell: Callable[[str], None]) -> None:
    """Delete the entry and its icon. `tell` is called with a sentence that says how it went."""
    try:
        _entry_path().unlink(missing_ok=True)
        _icon_path().unlink(missing_ok=True)
    except OSError as error:
        tell(_failure(error))
    else:
        tell("Blackjack is no longer in the applications menu.")


def _failure(error: OSError) -> str:
    menu = printable(str(_entry_path().parent))
    return f"The applications menu in {menu} could not be changed: {error.strerror}."


def _data_folder() -> Path:
    """Return the folder where the desktop looks for the user's own entries and icons."""
    from platformdirs import user_data_path  # slow to load

    return user_data_path().absolute()


def _entry_path() -> Path:
    return _data_folder() / "applications" / f"{DESKTOP_NAME}.desktop"


def _icon_path() -> Path:
    return _data_folder() / f"icons/hicolor/{ICON_SIZE}x{ICON_SIZE}/apps/{DESKTOP_NAME}.png"


def _entry_lines() -> list[str]:
    return [
        "[Desktop Entry]",
        "Type=Application",
        "Name=Blackjack",
        "Comment=Play blackjack, with a coach that knows the exact odds",
        "Categories=Game;CardGame;",
        "Keywords=cards;casino;21;",
        "Terminal=false",
        f"StartupWMClass={DESKTOP_NAME}",
        # By its path, since a name would not be found until the desktop's cache was made again.
        _line("Icon", str(_icon_path())),
        # The desktop hides the entry once this program has gone.
        _line("TryExec", _command()[0]),
        _exec_line(),
    ]


def _command() -> list[str]:
    """Return the program that starts this copy of the game, and its arguments."""
    if getattr(sys, "frozen", False):  # a bundle, even if it was started as blackjack-cli
        return [str(Path(sys.executable).with_name("Blackjack"))]
    script = Path(sys.argv[0])
    if script.name == "blackjack":
        return [str(script.resolve())]
    # Python's own path is not resolved: a venv's is a link to one that lacks our packages.
    return [sys.executable, str(Path(__file__).resolve().parents[2] / "main.py")]


def _exec_line() -> str:
    """Return the line that starts this copy of the game, with the user's folder that it has now.

    It always goes through `env`, because GLib drops an entry whose first word has a "%".
    """
    variables = [f"SDL_VIDEO_X11_WMCLASS={DESKTOP_NAME}"]  # Wayland's windows take it too
    if os.environ.get("BLACKJACK_HOME"):
        variables.append(f"BLACKJACK_HOME={home().absolute()}")
    command = _command()
    if "=" in command[0]:  # `env` would take it for one more variable
        command = ["sh", "-c", 'exec "$0" "$@"', *command]
    return _line("Exec", " ".join(map(_argument, ["env", *variables, *command])))


def _argument(word: str) -> str:
    """Return a word as one argument of an Exec line."""
    if _PLAIN_WORD.fullmatch(word):
        return word
    escaped = re.sub(r'["`$\\]', r"\\\g<0>", word).replace("%", "%%")
    return f'"{escaped}"'


def _line(key: str, value: str) -> str:
    """Return a line of an entry. Every value has its backslashes doubled, even inside quotes."""
    return key + "=" + value.replace("\\", "\\\\")
