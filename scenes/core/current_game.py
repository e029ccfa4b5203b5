"""This module has the little that practice tables and windows know of the game in progress."""

from typing import NamedTuple

from game import Rules


class CurrentGame(NamedTuple):
    """The current game is known by its player's name, its table and its cash in cents."""

    name: str
    rules: Rules
    cash: int
