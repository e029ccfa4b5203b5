"""Where the user's files live, and how they are written."""

import errno
import os
from itertools import count
from pathlib import Path

FULL = "the disk is full"
READ_ONLY = "the game may not write to its folder"
_CAUSES = {
    **dict.fromkeys((errno.ENOSPC, errno.EDQUOT), FULL),
    **dict.fromkeys((errno.EACCES, errno.EPERM, errno.EROFS), READ_ONLY),
    **dict.fromkeys((errno.ENOTDIR, errno.EEXIST), "a file is in the place of the game’s folder"),
}


def trouble(error: OSError) -> str:
    """Why a file could not be written, as a clause."""
    return _CAUSES.get(error.errno or 0, f"the system says “{error.strerror or error}”")


def home() -> Path:
    """The folder for settings, tables and the journal. It may not exist yet."""
    if moved := os.environ.get("BLACKJACK_HOME"):
        return Path(os.path.expanduser(moved))  # noqa: PTH111 (Path.expanduser can raise)
    from platformdirs import user_data_path

    return user_data_path("no-dice-blackjack", appauthor=False)


def write_whole(path: Path, text: str) -> None:
    """Replace a file all at once, so that a crash or a full disk leaves the old one."""
    path.parent.mkdir(parents=True, exist_ok=True)
    draft = path.with_name(f".{path.name}.{os.getpid()}.tmp")
    try:
        with draft.open("w", encoding="utf-8") as file:
            file.write(text)
            file.flush()
            os.fsync(file.fileno())
        draft.replace(path)
    finally:
        draft.unlink(missing_ok=True)


def unused(path: Path) -> Path:
    """`path`, or the first of "name-2", "name-3"... that no file has."""
    numbered = (path.with_stem(f"{path.stem}-{number}") for number in count(2))
    return next(each for each in numbered if not each.exists()) if path.exists() else path


def set_aside(path: Path) -> Path:
    """Move a damaged file out of the way, to a name that nothing has. Returns where it went."""
    return path.rename(unused(path.with_stem(f"{path.stem}-damaged")))
