"""This module shows an error when there is no console, and perhaps no working pygame."""

import ctypes
import subprocess
import sys
import textwrap
from contextlib import suppress

TITLE = "Blackjack cannot go on"
#: The Windows flag that gives a message box its error icon.
MB_ICONERROR = 0x10


def show_error(message: str) -> None:
    """Show `message` in an error box, and wait until the user closes it."""
    if sys.platform == "win32":
        ctypes.windll.user32.MessageBoxW(None, message, TITLE, MB_ICONERROR)
        return
    wrapped = "\n".join(textwrap.fill(line, 100) for line in message.splitlines())
    try:
        import pygame

        pygame.display.message_box(TITLE, wrapped, message_type="error")
    except Exception:
        _show_with_desktop_tool(wrapped)


def _show_with_desktop_tool(message: str) -> None:
    """Show `message` with the first of zenity, kdialog and xmessage that is installed, if any."""
    for command in (
        ["zenity", "--error", "--no-markup", "--title", TITLE, "--text", message],
        ["kdialog", "--title", TITLE, "--error", message],
        ["xmessage", "-center", "-default", "okay", "-title", TITLE, message],
    ):
        with suppress(OSError):
            subprocess.run(command, stderr=subprocess.DEVNULL, check=False)
            return
