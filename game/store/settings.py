"""The player's preferences."""

from dataclasses import dataclass

from game.tables import DEFAULT

COACH_MODES = ("off", "advise", "check")


@dataclass(frozen=True)
class Settings:
    name: str = ""
    table: str = DEFAULT
    size: tuple[int, int] | None = None
    fullscreen: bool = False
    speed: str = "normal"
    mute: bool = False
    #: In percent.
    volume: int = 60
    four_colour: bool = False
    coach: str = "off"
    count: bool = False
