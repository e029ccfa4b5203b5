"""This module marks a table as practice, which lies over the game and leaves it alone."""

from collections.abc import Callable

from scenes.core.current_game import CurrentGame
from sprites.table.stage import Stage
from sprites.widgets import Action, Button, QuietButton


def back_button(stage: Stage, leave: Callable[[], None]) -> Button:
    """Return the Back button for the corner of a practice table."""
    return QuietButton("Back", stage.back_box, leave, Action.BACK)


def set_apart(stage: Stage, current: CurrentGame, purpose: str) -> None:
    """Say in the banner what the table is for. The cash there stays that of the real game."""
    stage.banner.title = f"{purpose} · {stage.view.rules.name}"
    stage.banner.frozen_cash = current.cash
