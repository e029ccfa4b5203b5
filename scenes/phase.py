"""What the scenes of a round share."""

from __future__ import annotations

from typing import TYPE_CHECKING

import pygame
from pygame.event import Event

from scenes.stack import Scene
from sprites.widgets.controls import pressed

if TYPE_CHECKING:
    from scenes.sitting import Sitting


class PhaseScene(Scene):
    """While cards fly it takes no move, and a click or Space only hurries them."""

    def __init__(self, sitting: Sitting) -> None:
        super().__init__(sitting.app)
        self.sitting = sitting

    def handle(self, event: Event) -> None:
        if pressed(event, pygame.K_c) and not self.typing:
            self.app.cycle_coach()
            self.app.input.mute_held_key()
        elif not self.sitting.director.busy:
            self.take(event)
        elif event.type == pygame.MOUSEBUTTONDOWN or pressed(event, pygame.K_SPACE):
            self.app.drop_input()
            self.sitting.director.finish()

    @property
    def typing(self) -> bool:
        """Whether a letter is part of a word just now, and so no command."""
        return False

    def take(self, event: Event) -> None:
        """Input that came while the table was still."""
        self.controls.handle(event)

    def update(self, seconds: float) -> bool:
        return self.sitting.director.advance(self.app.paced(seconds))
