"""This module finds the user's folder, and writes files there safely."""

import errno
import os
import sys
import time
from collections.abc import Callable
from functools import partial
from itertools import count
from pathlib import Path
from typing import TypeVar

Result = TypeVar("Result")

_HOME_VARIABLE = "BLACKJACK_HOME"
_FOLDER_NAME = "no-dice-blackjack"
#: Why a write failed, as a clause, when there is no room.
FULL = "the disk is full"
#: Why a write failed, as a clause, when it is not permitted.
READ_ONLY = "the game may not write to its folder"
#: Why a write failed, as a clause, when the file is open elsewhere. Only Windows minds that.
IN_USE = "the file is in use by another program"
#: The clause for each error number that a player can do something about.
_CAUSES = {
    **dict.fromkeys((errno.ENOSPC, errno.EDQUOT), FULL),
    **dict.fromkeys((errno.EACCES, errno.EPERM, errno.EROFS), READ_ONLY),
    errno.EBUSY: IN_USE,
    **dict.fromkeys((errno.ENOTDIR, errno.EEXIST), "a file is in the place of the game’s folder"),
}
#: Windows' own error numbers for a file, or a part of one, that another program holds.
_WINDOWS_IN_USE = (32, 33)
#: The seconds to wait before each further try at a file that is in use.
_PAUSES = (0.002, 0.005, 0.01, 0.02, 0.05, 0.1, 0.1)


def trouble(error: OSError) -> str:
    """Return why a file could not be written, as a clause such as "the disk is full"."""
    if getattr(error, "winerror", None) in _WINDOWS_IN_USE:
        return IN_USE
    return _CAUSES.get(error.errno or 0, f"the system says “{error.strerror or error}”")


def when_free(path: Path, action: Callable[[], Result]) -> Result:
    """Return what `action` does to a file, waiting a moment if another program has it open.

    Windows then denies permission, though the file's own permissions allow us. If that lasts, the
    OSError that is raised says that the file is in use.
    """
    for pause in (*_PAUSES, 0):
        try:
            return action()
        except PermissionError:
            if not (os.access(path, os.R_OK | os.W_OK) and os.access(path.parent, os.W_OK)):
                raise
        time.sleep(pause)
    raise OSError(errno.EBUSY, IN_USE, str(path))


def home() -> Path:
    """Return the folder for settings, tables and the journal, which may not exist yet.

    It is `BLACKJACK_HOME` if that is set, and otherwise the platform's place for a user's data.
    """
    if moved := os.environ.get(_HOME_VARIABLE):
        return Path(os.path.expanduser(moved))  # noqa: PTH111 (Path.expanduser can raise)
    from platformdirs import user_data_path  # slow to load

    usual = user_data_path(_FOLDER_NAME, appauthor=False)
    if sys.platform == "darwin" and (xdg_data := os.environ.get("XDG_DATA_HOME")):
        # Only newer versions of platformdirs obey that variable, so the folder may be in either.
        places = usual.parent, Path.home() / "Library" / "Application Support", Path(xdg_data)
        return next(filter(Path.is_dir, (place / _FOLDER_NAME for place in places)), usual)
    return usual


def downloads() -> Path | None:
    """Return the user's Downloads folder, or None if `BLACKJACK_HOME` is to hold all our files."""
    from platformdirs import user_downloads_path  # slow to load

    return None if os.environ.get(_HOME_VARIABLE) else user_downloads_path()


def write_whole(path: Path, text: str) -> None:
    """Write `text` to `path` atomically, so that a crash or a full disk leaves the old file."""
    path.parent.mkdir(parents=True, exist_ok=True)
    draft = path.with_name(f".{path.name}.{os.getpid()}.tmp")
    try:
        with draft.open("w", encoding="utf-8") as file:
            file.write(text)
            file.flush()
            os.fsync(file.fileno())
        when_free(path, partial(draft.replace, path))
    finally:
        draft.unlink(missing_ok=True)


def unused(path: Path) -> Path:
    """Return `path` if no file has it, or else the first free one of "name-2", "name-3"..."""
    numbered = (path.with_stem(f"{path.stem}-{number}") for number in count(2))
    return next(each for each in numbered if not each.exists()) if path.exists() else path


def set_aside(path: Path) -> Path:
    """Rename a damaged file to "name-damaged", overwriting nothing, and return its new path."""
    return when_free(path, partial(path.rename, unused(path.with_stem(f"{path.stem}-damaged"))))
