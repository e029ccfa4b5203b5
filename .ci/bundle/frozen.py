"""This module is the entry point of both programs in a bundle: `Blackjack` and `blackjack-cli`."""

import io
import multiprocessing
import os
import sys
import traceback
from contextlib import redirect_stderr
from pathlib import Path

from message_box import show_error

#: The exit status after an error.
FAILED = 1
#: The exit status after a refused argument or file.
BAD_INPUT = 2


def play() -> int:
    """Run the game, or the command on the command line, and return its exit status."""
    from main import main  # late, so that a broken bundle is reported like any other error

    return main()


def play_with_no_console() -> int:
    """Run the game and return its exit status, showing its error output in a box if it fails."""
    with redirect_stderr(io.StringIO()) as errors:
        try:
            status = play()
        except Exception:
            traceback.print_exc(limit=-5)
            status = FAILED
    if sys.stderr:
        sys.stderr.write(errors.getvalue())
    if status in (FAILED, BAD_INPUT):
        show_error(errors.getvalue().removeprefix("blackjack: ").strip())
    return status


def has_console() -> bool:
    """Return whether the user can read standard error.

    That is so for `blackjack-cli`, and for `Blackjack` in a terminal anywhere but on Windows.
    """
    if Path(sys.executable).stem.lower() == "blackjack-cli":
        return True
    return sys.platform != "win32" and sys.stderr is not None and sys.stderr.isatty()


def restore_library_path() -> None:
    """Put LD_LIBRARY_PATH back as it was before PyInstaller changed it.

    Programs that we start, such as xdg-open and fc-list, must not load the bundle's libraries. This
    process keeps them, because the loader reads the path only once.
    """
    os.environ.pop("LD_LIBRARY_PATH", None)
    if (original := os.environ.pop("LD_LIBRARY_PATH_ORIG", None)) is not None:
        os.environ["LD_LIBRARY_PATH"] = original


if __name__ == "__main__":
    multiprocessing.freeze_support()  # or each worker of `simulate` would start `simulate` again
    if sys.platform == "linux":
        restore_library_path()
        multiprocessing.set_start_method("fork")  # a fresh process would need that path
    sys.exit(play() if has_console() else play_with_no_console())
