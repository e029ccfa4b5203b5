"""Where both programs of a bundle start: `Blackjack` and `blackjack-cli`."""

import io
import multiprocessing
import os
import sys
import traceback
from contextlib import redirect_stderr
from pathlib import Path

from message_box import show_error

FAILED, BAD_INPUT = 1, 2


def play() -> int:
    from main import main  # late, so that a broken bundle is reported like any other error

    return main()


def play_with_no_console() -> int:
    """What would have gone to the console is shown in a box, if the game fails."""
    with redirect_stderr(io.StringIO()) as complaints:
        try:
            status = play()
        except Exception:
            traceback.print_exc(limit=-5)
            status = FAILED
    if sys.stderr:
        sys.stderr.write(complaints.getvalue())
    if status in (FAILED, BAD_INPUT):
        show_error(complaints.getvalue().removeprefix("blackjack: ").strip())
    return status


def has_console() -> bool:
    if Path(sys.executable).stem.lower() == "blackjack-cli":
        return True
    return sys.platform != "win32" and sys.stderr is not None and sys.stderr.isatty()


def restore_library_path() -> None:
    """Programs that we start, such as xdg-open and fc-list, must not load the bundle's libraries.

    This process keeps them, because the loader reads the path only once.
    """
    os.environ.pop("LD_LIBRARY_PATH", None)
    if (usual := os.environ.pop("LD_LIBRARY_PATH_ORIG", None)) is not None:
        os.environ["LD_LIBRARY_PATH"] = usual


if __name__ == "__main__":
    multiprocessing.freeze_support()  # or each worker of `simulate` would start `simulate` again
    if sys.platform == "linux":
        restore_library_path()
        multiprocessing.set_start_method("fork")  # a fresh process would need that path
    sys.exit(play() if has_console() else play_with_no_console())
