"""What the scenes of a round share."""

import pygame
from pygame import Event

from scenes.core.context import Context
from scenes.core.stack import Scene
from scenes.play.session import Session
from sprites.widgets import pressed


class PhaseScene(Scene):
    """While cards fly it takes no move, and a click or Space only hurries them."""

    def __init__(self, context: Context, session: Session) -> None:
        super().__init__()
        self.context, self.session, self.director = context, session, session.director

    def handle(self, event: Event) -> None:
        if pressed(event, pygame.K_c) and not self.typing:
            self.context.cycle_coach()
            self.context.input.mute_held_key()
        elif not self.director.busy:
            self.take(event)
        elif event.type == pygame.MOUSEBUTTONDOWN or pressed(event, pygame.K_SPACE):
            self.context.drop_input()
            self.director.skip()

    @property
    def typing(self) -> bool:
        """Whether a letter is part of a word just now, and so no command."""
        return False

    def take(self, event: Event) -> None:
        """Input that came while the table was still."""
        self.controls.handle(event)

    def update(self, seconds: float) -> bool:
        moving = self.director.advance(self.context.paced(seconds))
        if self.context.stack.top is self:  # or the director has moved on to another phase
            self.refresh()
        return moving

    def refresh(self) -> None:
        """Catch up with the table, and with the coach."""
