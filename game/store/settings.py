"""The player's preferences, and the file that keeps them."""

from collections.abc import Callable
from contextlib import suppress
from dataclasses import dataclass
from typing import Any

from game.errors import BadTable
from game.store.home import NOT_RECORDING, home, set_aside, write_whole
from game.tables import DEFAULT
from game.tables.document import read_document
from game.text import NAME_LENGTH, tidy

#: What turns the keys of each version into those of the next, from version 1 on.
MIGRATIONS: list[Callable[[dict[str, Any]], dict[str, Any]]] = []

SPEEDS = ("slow", "normal", "fast", "instant")
COACH_MODES = ("off", "advise", "check")
MIN_SIZE, MAX_SIDE = (960, 540), 8192


@dataclass(frozen=True)
class Settings:
    name: str = ""
    table: str = DEFAULT
    #: Of the window. (0, 0) fits it to the screen.
    size: tuple[int, int] = (0, 0)
    fullscreen: bool = False
    speed: str = "normal"
    mute: bool = False
    #: In percent.
    volume: int = 60
    four_colour: bool = False
    coach: str = "off"
    count: bool = False
    journal: bool = True


def is_size(size: Any) -> bool:
    return len(size) == len(MIN_SIZE) and all(
        type(side) is int and least <= side <= MAX_SIDE
        for side, least in zip(size, MIN_SIZE, strict=True)
    )


_KEYS = tuple(Settings.__annotations__)
_CHECKS: dict[str, Callable[[Any], bool]] = {
    "name": lambda name: name == tidy(name) and len(name) <= NAME_LENGTH,
    "size": is_size,
    "speed": SPEEDS.__contains__,
    "volume": range(101).__contains__,
    "coach": COACH_MODES.__contains__,
}


def _good(values: dict[str, Any]) -> dict[str, Any]:
    """A key that we do not know may be a later release's, so it is good."""
    values = {key: tuple(v) if isinstance(v, list) else v for key, v in values.items()}
    return {key: value for key, value in values.items() if key not in _KEYS or _fits(key, value)}


def _fits(key: str, value: Any) -> bool:
    return type(value) is type(getattr(Settings, key)) and _CHECKS.get(key, lambda _: True)(value)


class SettingsFile:
    """It never raises. What the player should know goes to `tell`."""

    def __init__(self, tell: Callable[[str], None]) -> None:
        self._path, self._tell = home() / "settings.toml", tell

    def load(self) -> Settings:
        stored = self._read() or {}
        return Settings(**{key: value for key, value in stored.items() if key in _KEYS})

    def save(self, **changes: Any) -> None:
        """Change only these keys, so that two games at once keep each other's changes."""
        stored = self._read()
        if stored is not None and stored | _good(changes) != stored:
            self._write(stored | _good(changes))

    def _read(self) -> dict[str, Any] | None:
        """The good values in the file, or None if the file must be left as it is."""
        try:
            self._path.open("rb").close()
            return self._mended()
        except (FileNotFoundError, NotADirectoryError):
            return {}
        except OSError:
            self._tell(NOT_RECORDING)
            return None

    def _mended(self) -> dict[str, Any] | None:
        document = {}
        with suppress(BadTable):
            document = read_document(self._path)
        version = document.pop("version", None)
        known = type(version) is int and version > 0
        if known and version > len(MIGRATIONS) + 1:
            self._tell("The settings are from a newer version of the game, and are left alone.")
            return None
        for migrate in MIGRATIONS[version - 1 :] if known else ():
            document = migrate(document)
        good = _good(document)
        if not known or good.keys() != document.keys():
            kept = set_aside(self._path)
            self._tell(f"The settings were damaged. The old file is kept as {kept.name}.")
            self._write(good)
        return good

    def _write(self, values: dict[str, Any]) -> None:
        import tomli_w

        try:
            write_whole(self._path, tomli_w.dumps({"version": len(MIGRATIONS) + 1, **values}))
        except OSError:
            self._tell(NOT_RECORDING)
