"""Telling of an error when there is no console, and perhaps no working pygame."""

import ctypes
import subprocess
import sys
import textwrap
from contextlib import suppress

TITLE = "Blackjack cannot go on"
MB_ICONERROR = 0x10


def show_error(message: str) -> None:
    if sys.platform == "win32":
        ctypes.windll.user32.MessageBoxW(None, message, TITLE, MB_ICONERROR)
        return
    wrapped = "\n".join(textwrap.fill(line, 100) for line in message.splitlines())
    try:
        import pygame

        pygame.display.message_box(TITLE, wrapped, message_type="error")
    except Exception:
        _ask_the_desktop(wrapped)


def _ask_the_desktop(message: str) -> None:
    for command in (
        ["zenity", "--error", "--no-markup", "--title", TITLE, "--text", message],
        ["kdialog", "--title", TITLE, "--error", message],
        ["xmessage", "-center", "-default", "okay", "-title", TITLE, message],
    ):
        with suppress(OSError):
            subprocess.run(command, stderr=subprocess.DEVNULL, check=False)
            return
