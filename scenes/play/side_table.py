"""This module has the base of the practice tables, which lie over the game and leave it alone."""

from collections.abc import Callable

from pygame import FRect

from game import View
from scenes.core.context import Context
from scenes.core.current_game import CurrentGame
from scenes.play.table_scene import TableScene
from sprites.table.stage import Stage
from sprites.widgets import Action, Button, QuietButton

_BACK = FRect(60, 149, 140, 42)


def back_button(leave: Callable[[], None]) -> Button:
    """Return the Back button for the corner of a practice table."""
    return QuietButton("Back", _BACK, leave, Action.BACK)


def set_apart(stage: Stage, current: CurrentGame, purpose: str) -> None:
    """Say in the banner what the table is for. The cash there stays that of the real game."""
    stage.banner.title = f"{purpose} · {stage.view.rules.name}"
    stage.banner.frozen_cash = current.cash


class SideTable(TableScene):
    """A side table shows `view` with no cash at stake. The banner names its `purpose`."""

    def __init__(self, context: Context, current: CurrentGame, purpose: str, view: View) -> None:
        super().__init__(context, Stage(current.name, view))
        set_apart(self.stage, current, purpose)
        self.current, self.back = current, back_button(self.leave)

    def update(self, seconds: float) -> bool:
        self.stage.advance(self.context.paced(seconds))
        return self.stage.moving
