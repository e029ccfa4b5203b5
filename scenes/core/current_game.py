"""This module has the little that practice tables and windows know of the game in progress."""

from typing import NamedTuple, Protocol

from game import Rules


class CurrentGame(NamedTuple):
    """The current game is known by its player's name, its table and its cash in cents."""

    name: str
    rules: Rules
    cash: int


class GameUnderWay(Protocol):
    """This is what the menus ask of a game, without loading the code that plays one."""

    @property
    def current(self) -> CurrentGame:
        """Return who is playing where, with the cash that is on the screen."""

    @property
    def everyone(self) -> list[CurrentGame]:
        """Return the name, table and cash of each person who is playing."""

    @property
    def in_progress(self) -> bool:
        """Return whether leaving would give anything up."""

    def farewell(self) -> str:
        """Return what to print when the game is left."""
