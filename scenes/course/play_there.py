"""This module takes a student from the course to real play at its table."""

from collections.abc import Callable
from functools import partial
from typing import Protocol

from game import Rules
from game.course import words
from scenes.core.confirm import Confirm
from scenes.core.context import Context
from scenes.core.current_game import GameUnderWay


class TableChanger(Protocol):
    """This is what the course asks of the shell, which knows where the player sits."""

    @property
    def session(self) -> GameUnderWay | None:
        """Return the game that is being played, or None at the welcome screen."""

    def move_to(self, rules: Rules) -> None:
        """Start a game at a table. At the welcome screen, only choose that table."""


def play_at(
    context: Context, changer: TableChanger, rules: Rules, go_back: Callable[[], None]
) -> None:
    """Move to a table, asking first if that ends a game. For a game already there, `go_back`."""
    game, move = changer.session, partial(changer.move_to, rules)
    if game and game.current.rules == rules:
        go_back()
    elif game and game.in_progress:
        context.stack.push(Confirm(context, *words.moving(game.current.rules, rules), move))
    else:
        move()
