"""A past round played again: the same bet and the same cards, in the same order."""

from __future__ import annotations

from typing import TYPE_CHECKING

import pygame

from game.money import signed
from game.record import Round
from game.view import Phase
from scenes.practice.side_table import back_button, set_apart
from scenes.result import RoundWindow
from scenes.sitting import Sitting
from scenes.stack import Scene

if TYPE_CHECKING:
    from scenes.app import App


class Retry(Sitting):
    def __init__(self, app: App, played: Round) -> None:
        super().__init__(app, app.host.name, played.table())
        self.played = played
        set_apart(self, "Practice")
        self.stage.banner.score = "For real", signed(played.net)
        self.exits = [back_button(self.leave)]

    @property
    def coach_mode(self) -> str:
        return "advise" if super().coach_mode == "advise" else "check"

    def begin(self) -> None:
        self.app.stack.push(self)
        self.make(self.played.moves[0])

    def again(self) -> None:
        self.leave()
        Retry(self.app, self.played).begin()

    def leave(self) -> None:
        self.app.stack.remove(self)

    def scene_for(self, phase: Phase) -> Scene:
        if phase in (Phase.RESULT, Phase.GAME_OVER):
            return RetryResult(self)
        return super().scene_for(phase)


class RetryResult(RoundWindow):
    def __init__(self, retry: Retry) -> None:
        super().__init__(retry, "No cash was at stake. Again?")
        self.ask("Yes", retry.again, "Back", retry.leave)
        self.controls.widgets[-1].keys += (pygame.K_ESCAPE,)
