"""This module names a controller's buttons, and knows whether a controller was used last."""

from enum import StrEnum


class Pad(StrEnum):
    """Each button of a controller has the name that the screen shows, as on an Xbox controller."""

    A = "A"
    B = "B"
    X = "X"
    Y = "Y"
    LEFT_BUMPER = "LB"
    RIGHT_BUMPER = "RB"
    LEFT_TRIGGER = "LT"
    RIGHT_TRIGGER = "RT"
    LEFT_STICK = "L3"
    RIGHT_STICK = "R3"
    SELECT = "Select"
    START = "Start"
    LEFT = "Left"
    RIGHT = "Right"
    UP = "Up"
    DOWN = "Down"


class LastUsed:
    """This says what the player last touched. `Input` sets it, and the hints follow it."""

    is_controller = False


last_used = LastUsed()


def worded(for_keys: str, for_controller: str) -> str:
    """Return the words that suit what the player last touched."""
    return for_controller if last_used.is_controller else for_keys
