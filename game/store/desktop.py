"""This module opens a file or a folder in the program that the desktop has for it."""

import os
import subprocess
import sys
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path

from game.text import printable


def open_outside(path: Path, tell: Callable[[str], None]) -> None:
    """Open `path` in the desktop's browser, editor or file manager. It can take a second.

    A path that does not exist is first made as a folder. On failure, nothing is raised, and `tell`
    is called with a sentence for the player.
    """
    try:
        if not path.exists():
            path.mkdir(parents=True)
        if sys.platform == "win32":
            _start_on_windows(path)
        else:
            _run("open" if sys.platform == "darwin" else "xdg-open", path)
    except (OSError, subprocess.CalledProcessError):
        tell(f"No program here could open {printable(str(path))}.")


if sys.platform == "win32":

    def _start_on_windows(path: Path) -> None:
        """Open `path`, in a program that does not inherit a bundle's folder of DLLs."""
        import ctypes  # slow to load

        set_dll_folder = ctypes.windll.kernel32.SetDllDirectoryW
        set_dll_folder(None)
        try:
            os.startfile(path)
        finally:
            set_dll_folder(getattr(sys, "_MEIPASS", None))  # PyInstaller's name for that folder


def _run(opener: str, path: Path) -> None:
    """Start the program `opener` on `path`. Raise CalledProcessError if it fails in a second."""
    quiet = subprocess.DEVNULL
    child = subprocess.Popen(
        [opener, path.absolute()], stdin=quiet, stdout=quiet, stderr=quiet, start_new_session=True
    )
    with suppress(subprocess.TimeoutExpired):  # some openers run until their window closes
        if status := child.wait(1):
            raise subprocess.CalledProcessError(status, opener)
